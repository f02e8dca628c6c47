"""Questions of the built-in elements, whose problems have the classes that a test imports from `elements`."""

import importlib
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from autosteer.engine.catalog import Catalog
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import fresh_questions
from autosteer.engine.question import Question

_CATALOG = Catalog([])


class Drawn(NamedTuple):
    question: Question
    problem: Any
    key: Any  # its value; None on a consistency question
    values: tuple[Any, ...]  # of the options, in the order shown


@cache
def entry(name):
    """The engine imports a pack under a private name, which would make a second copy of every class."""
    found = _CATALOG.entry(name)
    filler = importlib.import_module(f"elements.{found.filler.parent.name}.{name}")
    found.element = getattr(filler, type(found.element).__name__)()
    return found


def element(name):
    return entry(name).element


def agreed_key(name, problem):
    """The key that both routes give."""
    key = element(name).solve(problem)
    assert element(name).check(problem) == key
    return key


@cache
def drawn(name, count, type=None, level=None, seed=0):
    """The questions that `autosteer.sample` gives."""
    return [
        Drawn(question, telling.problem, values[question.correct_index] if values else None, values)
        for question, telling, values, _ in islice(fresh_questions(entry(name), seed, Kinds.of(type, level)), count)
    ]
