from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb, prod
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, crossed


class Group(NamedTuple):
    size: int
    percent: int  # the chance of the mishap, for each member

    def clear(self) -> Fraction:
        """The chance that no member has the mishap."""
        return Fraction(100 - self.percent, 100) ** self.size


@dataclass(frozen=True)
class Outcomes:
    percents: tuple[int, ...]  # of three exclusive outcomes; other outcomes take the rest
    asked: tuple[int, ...]  # the outcomes that must not happen

    def chance(self) -> Fraction:
        return 1 - Fraction(sum(self.percents[place] for place in self.asked), 100)


@dataclass(frozen=True)
class Trials:
    groups: tuple[Group, ...]
    asked: tuple[int, ...]
    all_struck: bool  # whether the event is that every asked group has a mishap, or its complement

    def chance(self) -> Fraction:
        struck = prod((1 - self.groups[place].clear() for place in self.asked), start=Fraction(1))
        return struck if self.all_struck else 1 - struck


class ComplementRule(AnswerElement[Outcomes | Trials]):
    """Find a probability from that of the opposite event."""

    id = "1.3.b"
    title = "Complement Rule"
    module = "1.3"
    prerequisites = ("prob_basic",)
    types = {"default": "The probability of an event that is easiest to reach through its complement."}
    levels = (
        Level("Neither of two exclusive outcomes.", groups=0),
        Level("None, or at least one, in several independent trials.", groups=1, percents=(4, 28)),
        Level("At least one in each of two groups of trials, or the opposite.", groups=2, percents=(10, 34)),
    )
    mistakes = {
        "not_complemented": "Gives the probability of the opposite event.",
        "wrong_group": "Uses the figures of another outcome or group.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Outcomes | Trials:
        if not brief.sizes["groups"]:
            return Outcomes(rng.split(100, 4, 4)[:3], rng.sample(range(3), 2))
        groups = tuple(Group(rng.between(2, 7), rng.between(*brief.sizes["percents"])) for _ in range(3))
        return Trials(groups, rng.sample(range(3), brief.sizes["groups"]), rng.coin())

    def solve(self, problem: Outcomes | Trials) -> Fraction:
        """Subtracts the probability of the opposite event from 1."""
        return problem.chance()

    def check(self, problem: Outcomes | Trials) -> Fraction:
        """Adds up the cases in which the event happens, by the binomial distribution for trials."""
        if isinstance(problem, Outcomes):
            tickets = [place for place, percent in enumerate(problem.percents) for _ in range(percent)]
            return Fraction(sum(n >= len(tickets) or tickets[n] not in problem.asked for n in range(100)), 100)
        cases = [(True, 1)]
        for size, percent in (problem.groups[place] for place in problem.asked):
            weights = [comb(size, k) * percent**k * (100 - percent) ** (size - k) for k in range(size + 1)]
            cases = [(struck and k > 0, mass * weight) for struck, mass in cases for k, weight in enumerate(weights)]
        favorable = sum(mass for struck, mass in cases if struck == problem.all_struck)
        return Fraction(favorable, sum(mass for _, mass in cases))

    def distractors(self, problem: Outcomes | Trials, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        other = rng.choice([place for place in range(3) if place not in problem.asked])
        chances = problem.chance(), replace(problem, asked=(*problem.asked[:-1], other)).chance()
        return crossed(
            "not_complemented",
            "wrong_group",
            lambda opposite, wrong: 1 - chances[wrong] if opposite else chances[wrong],
        )

    def view(self, problem: Outcomes | Trials, part: int) -> Mapping[str, Any]:
        return {"exclusive": isinstance(problem, Outcomes)}
