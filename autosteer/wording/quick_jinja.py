"""A Jinja environment that gives up features which templates here never use, for speed.

It has no inheritance, no async and no functions that take the context. A test compares it with stock Jinja.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, filters, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.utils import missing


class _Turn(NamedTuple):
    """The parts of Jinja's `loop` that depend only on the length, and so can be made once."""

    index: int  # type: ignore[assignment]
    index0: int
    revindex: int
    first: bool
    last: bool
    length: int


_OTHER_USE_OF_LOOP = re.compile(rf"\bloop\b(?!\.({'|'.join(_Turn._fields)})\b)")


@cache
def _turns(length: int) -> list[_Turn]:
    return [_Turn(i + 1, i, length - i, i == 0, i == length - 1, length) for i in range(length)]


def _loop(iterable: Iterable[Any], undefined: object) -> Iterator[tuple[Any, _Turn]]:
    items = list(iterable)
    return zip(items, _turns(len(items)), strict=True)


class _DirectCode(CodeGenerator):
    """Calls and prints without going through the context, and reads `loop` without a lookup."""

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call(")
        if isinstance(node.node, nodes.Getattr) and node.node.attr == "format":
            self.write("(text.format if type(text := ")
            self.visit(node.node.node, frame)
            self.write(") is str else environment.getattr(text, 'format'))")
        else:
            self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if isinstance(node.node, nodes.Name) and node.node.name == "loop":
            self.visit(node.node, frame)
            self.write(f".{node.attr}")
        else:
            super().visit_Getattr(node, frame)

    def pop_assign_tracking(self, frame: Frame) -> None:
        """Stock Jinja records what a template sets, for those that import it or take the context."""
        self._assign_stack.pop()

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("(text if type(text := ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(") is str else finalize(text))")


class QuickEnvironment(Environment):
    """Its `finalize` must return text, and is not called on plain text."""

    code_generator_class = _DirectCode

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters.update(list=list, join=filters.sync_do_join, map=self._map, sum=filters.sync_do_sum)

    def _map(self, items: Iterable[Any], *arguments: Any, **options: Any) -> Iterable[Any]:
        if len(arguments) == 1 and not options and not hasattr(self.filters.get(arguments[0]), "jinja_pass_arg"):
            return map(self.filters[arguments[0]], items)
        context: Any = Names()
        return filters.sync_do_map(context, items, *arguments, **options)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Looks in a dictionary first, where stock Jinja would raise and catch an exception."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)

    def renderer(self, source: str) -> Callable[["Names"], Iterable[str]]:
        render: Any = self.from_string(source).root_render_func
        render.__globals__.update(call=operator.call, finalize=self.finalize)
        if not _OTHER_USE_OF_LOOP.search(source):
            render.__globals__["LoopContext"] = _loop
        return render  # type: ignore[no-any-return]


class Names(dict[str, Any]):
    """What a template can see. It stands in for Jinja's `Context`, which is slow to make."""

    __slots__ = ()
    environment: Environment
    eval_ctx: nodes.EvalContext
    resolve_or_missing = dict.__getitem__

    def __missing__(self, name: str) -> Any:
        return self.environment.globals.get(name, missing)

    # Templates record their macros for templates that import them, and none does.
    @property
    def vars(self) -> dict[str, Any]:
        return {}

    @property
    def exported_vars(self) -> set[str]:
        return set()
