from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, only, require
from autosteer.scenarios.close_calls import margins

VERDICTS = ("sooner", "later", "undetermined")
GRID = 100_000  # the second route tries discount factors that are multiples of 1/GRID


class Wait(NamedTuple):
    """`small` after `start` periods, or `large` a further `gap` periods on."""

    small: int
    large: int
    start: int
    gap: int

    def pays_at_least(self, other: "Wait") -> bool:
        """Whether waiting earns at least as high a compound rate here as in `other`."""
        ours: int = self.large**other.gap * other.small**self.gap
        theirs: int = other.large**self.gap * self.small**other.gap
        return ours >= theirs


class Schedule(NamedTuple):
    """`payments` equal amounts in successive periods."""

    amount: int
    start: int
    payments: int


@dataclass(frozen=True)
class StatedChoices:
    accepted: Wait  # the later payment was preferred
    refused: Wait  # the sooner one was
    accepted_first: bool  # in the telling
    asked: Wait


@dataclass(frozen=True)
class KnownFactor:
    factor: Fraction
    schedules: tuple[Schedule, ...]


Problem = StatedChoices | KnownFactor


def present_value(schedule: Schedule, factor: Fraction) -> Fraction:
    top, bottom = factor.numerator, factor.denominator
    last = schedule.start + schedule.payments - 1
    weights = sum(top**date * bottom ** (last - date) for date in range(schedule.start, last + 1))
    return Fraction(schedule.amount * weights, bottom**last)


class TimeInconsistency(AnswerElement[Problem]):
    """Discount at one constant rate, so that a trade-off doesn't change as its dates draw near."""

    id = "2.2.c"
    title = "Avoidance of Time Inconsistency"
    module = "2.2"
    prerequisites = ("mult_div", "micro_utility")
    types = {
        "stated_choices": "Given one wait accepted and one refused, say what follows for a choice at other dates.",
        "discount_factor": "Given the discount factor, choose among dated payments.",
    }
    levels = (
        "The wait is as long as an earlier one; or there are two payments.",
        "The wait has a new length, which may leave the choice open; or there are three payments.",
        "The amounts differ too, so that rates must be compared; or there are four streams of payments.",
    )
    mistakes = {
        "present_bias": "Takes earlier money although waiting is worth more.",
        "delay_underweighted": "Waits for later money although the wait costs more than it brings.",
        "implication_missed": "Sees no link between choices at different dates.",
        "implication_assumed": "Takes a side that some discount factors allowed by the earlier choices reject.",
    }

    def option_count(self, type: str, level: int) -> int:
        return level + 1 if type == "discount_factor" else min(level + 1, len(VERDICTS))

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        return self._known_factor(rng, brief) if brief.type == "discount_factor" else self._stated(rng, brief)

    def _stated(self, rng: Rng, brief: Brief) -> StatedChoices:
        verdict = brief.evenly(VERDICTS[: brief.options])
        # The earlier choices are distant if the new one is immediate and the reverse, whatever the verdict.
        immediate = brief.evenly((True, False))
        span = brief.ranges["amount"]
        # Three sets of terms, from the least to the most rewarding wait.
        if brief.level == 3:
            terms, percent = [], rng.between(1, 6)
            for gap in rng.sample(range(1, 5), 3):
                percent += rng.between(2, 4)
                small = rng.whole(span)
                terms.append((small, small * (100 + percent) ** gap // 100**gap, gap))
        else:
            small = rng.whole(span)
            large = small + int(span.step) * (small * rng.between(15, 60) // 100 // span.step)
            terms = [(small, large, gap) for gap in sorted(rng.sample(range(1, 9), 3), reverse=True)]
        place = {"sooner": 0, "undetermined": 1, "later": 2}[verdict]
        refused, accepted = terms[:place] + terms[place + 1 :]
        asked = terms[place] if brief.level > 1 else refused if verdict == "sooner" else accepted

        def dated(term: tuple[int, int, int], now: bool) -> Wait:
            return Wait(term[0], term[1], 0 if now else rng.whole(brief.ranges["distant"]), term[2])

        return StatedChoices(
            dated(accepted, not immediate), dated(refused, not immediate), rng.coin(), dated(asked, immediate)
        )

    def _known_factor(self, rng: Rng, brief: Brief) -> KnownFactor:
        percent, span = rng.whole(brief.ranges["factor_percent"]), brief.ranges["amount"]
        worth = rng.between(int(span.low), int(span.high))  # unround, or the best immediate payment would stand out
        start = brief.evenly((0, 0, 0, 2))
        schedules = []
        for shortfall in margins(rng, brief.options, brief.evenly(range(brief.options))):
            payments = rng.between(2, 4) if brief.level == 3 else 1
            each = present_value(Schedule(1, start, payments), Fraction(percent, 100))
            amount = worth * (100 - shortfall) * each.denominator // (100 * each.numerator)
            schedules.append(Schedule(amount, start, payments))
            start += rng.between(1, 2) if brief.level == 3 else rng.between(2, 3)
        if brief.level < 3:
            amounts = [schedule.amount for schedule in schedules]
            require(amounts == sorted(set(amounts)), "a later payment is no larger")
        return KnownFactor(Fraction(percent, 100), rng.shuffled(schedules))

    def solve(self, problem: Problem) -> str | Schedule:
        """Compares present values, or the compound rate that the wait earns with those accepted and refused."""
        if isinstance(problem, KnownFactor):
            return max(problem.schedules, key=lambda schedule: present_value(schedule, problem.factor))
        if problem.asked.pays_at_least(problem.accepted):
            return "later"
        return "sooner" if problem.refused.pays_at_least(problem.asked) else "undetermined"

    def check(self, problem: Problem) -> str | Schedule:
        """Carries all payments forward to one date, or asks the least and most patient agents who fit the text."""
        if isinstance(problem, KnownFactor):
            balances = dict.fromkeys(problem.schedules, Fraction(0))
            for date in range(max(start + payments for _, start, payments in problem.schedules)):
                for plan, balance in balances.items():
                    due = plan.amount if 0 <= date - plan.start < plan.payments else 0
                    balances[plan] = balance / problem.factor + due
            return only(plan for plan, balance in balances.items() if balance == max(balances.values()))

        def gain(wait: Wait, factor: int) -> int:
            later, sooner = wait.large * factor ** (wait.start + wait.gap), wait.small * factor**wait.start
            return int(later - sooner * GRID**wait.gap)

        least = bisect_left(range(GRID), True, 1, key=lambda factor: gain(problem.accepted, factor) > 0)
        most = bisect_left(range(GRID), True, 1, key=lambda factor: gain(problem.refused, factor) >= 0) - 1
        require(least <= most, "no discount factor fits the earlier choices")
        choices = {"later" if gain(problem.asked, factor) > 0 else "sooner" for factor in (least, most)}
        return choices.pop() if len(choices) == 1 else "undetermined"

    def distractors(self, problem: Problem, rng: Rng) -> Iterator[tuple[str, str | Schedule]]:
        key = self.solve(problem)
        if isinstance(problem, KnownFactor):
            assert isinstance(key, Schedule)
            for other in problem.schedules:
                if other != key:
                    yield "present_bias" if other.start < key.start else "delay_underweighted", other
        elif key == "undetermined":
            yield from (("implication_assumed", side) for side in ("sooner", "later"))
        else:
            yield ("present_bias", "sooner") if key == "later" else ("delay_underweighted", "later")
            if problem.asked.gap not in (problem.accepted.gap, problem.refused.gap):
                yield "implication_missed", "undetermined"

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, KnownFactor):
            return {"worth": [present_value(schedule, problem.factor) for schedule in problem.schedules]}
        waits = problem.accepted, problem.refused, problem.asked
        return {"break_even": [Fraction((wait.small / wait.large) ** (1 / wait.gap)) for wait in waits]}
