"""Finds values that the key depends on but the text leaves out or rounds.

Each value of the problem is changed in turn, or a sample of those in a very large table. If the key changes, the text
must too.
"""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from fractions import Fraction
from typing import Any

from autosteer.engine.bases import AnswerElement
from autosteer.engine.draws import Rng
from autosteer.engine.filling import Filled
from autosteer.engine.telling import Telling

Path = tuple[str | int, ...]
_NUDGE = Fraction(1, 10**6)
# Each is worded several times, so the time grows with the square of a problem's size.
_MOST_PER_FIELD = 60


def hidden_values(filled: Filled, others: Sequence[Filled]) -> Iterator[str]:
    """`others` are questions from the same template, which lend further values to try."""
    element, problem = filled.telling.entry.element, filled.telling.problem
    if filled.question.correct_index is None or not isinstance(element, AnswerElement):
        return
    lent = [dict(_leaves(other.telling.problem)) for other in others]
    for path, value in _sampled(problem, Rng(filled.telling.seed)):
        tried = dict.fromkeys([*_variations(value), *(leaves[path] for leaves in lent if path in leaves)])
        nudge_is_unseen = isinstance(value, Fraction) and _reads_the_same(filled, path, value + _NUDGE)
        for new in tried:
            if (nudge_is_unseen or _reads_the_same(filled, path, new)) and _moves_key(element, problem, path, new):
                yield f"the key depends on `{'.'.join(map(str, path))}`, which the text leaves out or rounds"
                break


def _sampled(problem: Any, rng: Rng) -> Iterator[tuple[Path, Any]]:
    """Values whose paths differ only in their indices are of one field."""
    fields = defaultdict(list)
    for path, value in _leaves(problem):
        fields[tuple(step if isinstance(step, str) else 0 for step in path)].append((path, value))
    for leaves in fields.values():
        yield from rng.sample(leaves, _MOST_PER_FIELD) if len(leaves) > _MOST_PER_FIELD else leaves


def _variations(value: Any) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, Enum):
        return list(type(value))
    if isinstance(value, Fraction):
        return [value / 2, value * 2]
    return [value + 1, value - 1] if isinstance(value, int) else []


def _leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from _leaves(getattr(value, field.name), (*path, field.name))
    elif isinstance(value, tuple):
        for place, item in enumerate(value):
            yield from _leaves(item, (*path, place))
    else:
        yield path, value


def _changed(value: Any, path: Path, new: Any) -> Any:
    if not path:
        return new
    step = path[0]
    if isinstance(step, str):
        return dataclasses.replace(value, **{step: _changed(getattr(value, step), path[1:], new)})
    items = [_changed(item, path[1:], new) if place == step else item for place, item in enumerate(value)]
    return value._make(items) if hasattr(value, "_make") else tuple(items)


# A changed problem may make no sense. Failing to word or to solve it is then no fault.
def _reads_the_same(filled: Filled, path: Path, new: Any) -> bool:
    telling = filled.telling
    try:
        changed = Telling(telling.entry, telling.template, telling.seed, _changed(telling.problem, path, new))
        return changed.part(0, filled.values) == filled.question.parts[0][:2]
    except Exception:
        return False


def _moves_key(element: AnswerElement[Any], problem: Any, path: Path, new: Any) -> bool:
    try:
        return bool(element.solve(_changed(problem, path, new)) != element.solve(problem))
    except Exception:
        return False
