"""Measures how a draw would reward guessing. Over a fair set of questions, every tell averages zero."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from autosteer.engine.filling import Draw
from autosteer.engine.rules_of_thumb import Rule
from autosteer.engine.seeds.measures import Measures, measures_of
from autosteer.engine.telling import filler_error

# The share of questions that should offer the classic mistake, at the least.
CLASSIC_SHARE = 0.4


class Glance:
    """What can be seen of a draw without solving it."""

    def __init__(self, draw: Draw, rules: Sequence[Rule]) -> None:
        self.draw = draw
        self.roles, self.values = zip(*draw.offered, strict=True)
        try:
            self.picks = {rule.name: rule.shares(draw.problem, self.values) for rule in rules}
        except Exception as error:
            raise filler_error(error, draw.entry, draw.template, draw.seed) from error

    @cached_property
    def measures(self) -> Measures:
        return measures_of(self.values, self.picks, self.draw.template.story.number)


class _Tell(Struct, frozen=True, array_like=True):
    """Stored as a list that starts with its tag."""


class RuleHit(_Tell, frozen=True, tag="rule"):
    """A rule of thumb finds the key."""

    rule: str

    def __call__(self, glance: Glance) -> float:
        return glance.picks[self.rule][glance.draw.key_at] - 1 / len(glance.values)


class ClassTaken(_Tell, frozen=True, tag="class"):
    """A call of `brief.evenly` takes one of its classes. These must stay even, though seeds are passed over."""

    call: int
    place: int
    among: int

    def __call__(self, glance: Glance) -> float:
        taken = glance.draw.brief.classes_taken
        if self.call >= len(taken) or taken[self.call][1] != self.among:
            return 0
        return (taken[self.call][0] == self.place) - 1 / self.among


class ClassicLacking(_Tell, frozen=True, tag="classic"):
    """The classic mistake is not on offer. Only this tell may average less than zero."""

    def __call__(self, glance: Glance) -> float:
        element: Any = glance.draw.entry.element
        return CLASSIC_SHARE - (next(iter(element.mistakes)) in glance.roles)


# A measure, whether it is to be above the threshold, and the threshold. A measure that a draw lacks is zero.
Condition = tuple[str, bool, float]


class Pattern(_Tell, frozen=True, tag="pattern"):
    """The key is among the options that meet some conditions."""

    conditions: tuple[Condition, ...]

    def __call__(self, glance: Glance) -> float:
        count = len(glance.values)
        places: Sequence[int] = range(count)
        for name, above, threshold in self.conditions:
            measured = glance.measures.get(name) or [0] * count
            places = [place for place in places if (measured[place] > threshold) == above]
        return (glance.draw.key_at in places) - len(places) / count


Tell = RuleHit | ClassTaken | ClassicLacking | Pattern
