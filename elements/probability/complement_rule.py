from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb, prod
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, RuleOfThumb, crossed, nearest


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


def first_cause_only(problem: Outcomes, options: Sequence[Fraction]) -> list[Fraction]:
    """Subtracts only the first of the two causes asked about."""
    return nearest(options, 1 - problem.percents[problem.asked[0]] / 100)


def larger_cause_only(problem: Outcomes, options: Sequence[Fraction]) -> list[Fraction]:
    """Subtracts only the commoner of the two causes."""
    return nearest(options, 1 - max(problem.percents[place] for place in problem.asked) / 100)


def third_cause(problem: Outcomes, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the share of the one listed cause that is not asked about."""
    return nearest(options, (sum(problem.percents) - sum(problem.percents[place] for place in problem.asked)) / 100)


def causes_multiplied(problem: Outcomes, options: Sequence[Fraction]) -> list[Fraction]:
    """Treats the two causes as independent."""
    return nearest(options, prod(1 - problem.percents[place] / 100 for place in problem.asked))


def _nearest_to_event(problem: Trials, options: Sequence[Fraction], struck: float) -> list[Fraction]:
    return nearest(options, struck if problem.all_struck else 1 - struck)


def one_trial(problem: Trials, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes each group to have a single member."""
    return _nearest_to_event(problem, options, prod(problem.groups[place].percent / 100 for place in problem.asked))


def chances_added(problem: Trials, options: Sequence[Fraction]) -> list[Fraction]:
    """Adds up the members' chances to get the chance of at least one."""
    groups = (problem.groups[place] for place in problem.asked)
    return _nearest_to_event(problem, options, prod(min(1, size * percent / 100) for size, percent in groups))


def safer_group_only(problem: Trials, options: Sequence[Fraction]) -> list[Fraction]:
    """Counts only the group that is less likely to have a mishap."""
    return _nearest_to_event(problem, options, 1 - float(max(problem.groups[place].clear() for place in problem.asked)))


def first_group_only(problem: Trials, options: Sequence[Fraction]) -> list[Fraction]:
    """Counts only the first group asked about."""
    return _nearest_to_event(problem, options, 1 - float(problem.groups[problem.asked[0]].clear()))


def side_of_half(problem: Trials, options: Sequence[Fraction]) -> list[Fraction]:
    """Guesses among the options above a half for "at least one", and among those below it otherwise."""
    return [option for option in options if (2 * option > 1) == problem.all_struck]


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

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if level == 1:
            return first_cause_only, larger_cause_only, third_cause, causes_multiplied
        # One group is the whole solution at level 2.
        return one_trial, chances_added, side_of_half, *((safer_group_only, first_group_only) if level == 3 else ())

    def view(self, problem: Outcomes | Trials, part: int) -> Mapping[str, Any]:
        return {"exclusive": isinstance(problem, Outcomes)}
