"""Finds functions of a pack that both routes to a key run. A bug in one of those would get past both."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from inspect import isclass
from pathlib import Path
from types import CodeType, FrameType

from autosteer.engine.bases import PairwiseElement
from autosteer.engine.entries import Entry, Template
from autosteer.engine.filling import Filled
from autosteer.engine.plan import Plan
from autosteer.engine.problems import from_json
from autosteer.engine.sparseness import thinning
from autosteer.engine.telling import filler_error

_TRACED_PER_LEVEL = 8
_ROUTES = {"answer": ("solve", "check"), "consistency": ("allowed", "rational_choices")}


def shared_route_faults(entry: Entry, seed: int = 0) -> Iterator[str]:
    if isinstance(entry.element, PairwiseElement):
        return
    for type in entry.element.types:
        templates = [template for template in entry.templates.values() if template.type == type]
        drawn: list[Filled] = []
        for level in _levels(templates):
            plan = Plan(entry, seed, "routes", [template for template in templates if template.level == level])
            drawn += map(plan.fill, range(round(_TRACED_PER_LEVEL / thinning(entry.element, level))))
        first, second = _ROUTES[entry.element.grading(type)]
        shared = _functions_run(entry, first, drawn) & _functions_run(entry, second, drawn)
        # A comprehension or a lambda is shared only as part of a function that is listed anyway.
        named = [code for code in shared if "<locals>.<" not in code.co_qualname] or list(shared)
        if places := sorted(f"{code.co_qualname} ({Path(code.co_filename).name})" for code in named):
            yield f"`{first}` and `{second}` share code on type {type}: {', '.join(places)}"


def _levels(templates: Iterable[Template]) -> list[int]:
    return sorted({template.level for template in templates})


def _functions_run(entry: Entry, method: str, drawn: Sequence[Filled]) -> set[CodeType]:
    """On new copies of the problems and with empty caches, since a remembered result would hide its function."""
    run: set[CodeType] = set()

    def record(frame: FrameType, event: str, argument: object) -> None:
        if event == "call":
            run.add(frame.f_code)

    _clear_caches(entry)
    profiler = sys.getprofile()
    for question, telling, *_ in drawn:
        try:
            problem = from_json(entry.element, question.problem)
            sys.setprofile(record)
            result = getattr(entry.element, method)(problem)
            if isinstance(result, Iterator):
                list(result)
        except Exception as error:
            raise filler_error(error, entry, telling.template, telling.seed) from error
        finally:
            sys.setprofile(profiler)
    return {code for code in run if entry.home.code in Path(code.co_filename).parents}


def _clear_caches(entry: Entry) -> None:
    package = type(entry.element).__module__.partition(".")[0]
    modules = [module for name, module in sys.modules.items() if name.partition(".")[0] == package]
    members = [member for module in modules for member in vars(module).values()]
    methods = [method for member in members if isclass(member) for method in vars(member).values()]
    for member in members + methods:
        # A static or class method wraps the function that has the cache.
        function = getattr(member, "__func__", member)
        if not isclass(function) and hasattr(function, "cache_clear"):
            function.cache_clear()
