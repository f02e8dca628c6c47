from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, count, money, only, require

from ._payments import KnownFactor, Problem, Schedule, StatedChoices, Wait
from ._time_rules import BY_ONE_MEASURE, FOR_A_FACTOR, FOR_STATED_CHOICES, FOR_STREAMS

VERDICTS = ("sooner", "later", "undetermined")
GRID = 100_000  # the second route tries discount factors that are multiples of 1/GRID
PERIODS_A_YEAR = {"week": 52, "month": 12, "quarter": 4}


def when(date: int, unit: str = "month") -> str:
    return f"in {count(date, unit)}" if date else "immediately"


def on_the_calendar(date: int, unit: str) -> str:
    """Like `when`, but quarters are told as months, which the discounting is stated in."""
    return when(3 * date) if unit == "quarter" else when(date, unit)


def dated(wait: Wait, unit: str = "month") -> tuple[str, str]:
    """The sooner and the later payment: $100 immediately, and $120 in 6 months."""
    small, large, start, gap = wait
    return f"{money(small)} {on_the_calendar(start, unit)}", f"{money(large)} {on_the_calendar(start + gap, unit)}"


def yearly_percent(rate: float, unit: str) -> float:
    return 100 * ((1 + rate) ** PERIODS_A_YEAR.get(unit, 1) - 1)


def surrounding_steps(rng: Rng, verdict: str, on_a_bound: bool) -> tuple[int, int]:
    """How many steps less rewarding than the new wait the accepted and the refused one are. Negative is more."""
    width = rng.between(2, 3)  # whatever the verdict, so that it gives nothing away
    if verdict == "undetermined":
        accepted = -rng.between(1, width - 1)
    else:
        beyond = 0 if on_a_bound else rng.between(1, 2)
        accepted = beyond if verdict == "later" else -beyond - width
    return accepted, accepted + width


def draw_waits(rng: Rng, brief: Brief) -> StatedChoices:
    verdict = brief.evenly(VERDICTS[: brief.options])
    # The earlier choices are distant if the new one is immediate and the reverse, whatever the verdict.
    immediate = brief.evenly((True, False))
    span = brief.ranges["amount"]
    # The new offer is drawn without regard to the verdict, and the earlier ones are placed around it.
    steps = (*surrounding_steps(rng, verdict, on_a_bound=brief.sizes["verdicts"] == 2), 0)
    if brief.sizes["varied"]:
        terms, per_mille = [], rng.between(24, 60)
        for step, gap in zip(steps, rng.sample(range(3, 10), 3), strict=True):
            small = rng.whole(span)
            terms.append((small, small * (1000 + per_mille - 4 * step) ** gap // 1000**gap, gap))
    else:
        small, gap = rng.whole(span), rng.between(6, 24)
        large = small + int(span.step) * (small * rng.between(15, 45) // 100 // span.step)
        terms = [(small, large, gap + step) for step in steps]
    accepted, refused, asked = (
        Wait(small, large, 0 if now else rng.between(6, 18), gap)
        for (small, large, gap), now in zip(terms, (not immediate, not immediate, immediate), strict=True)
    )
    return StatedChoices(accepted, refused, rng.coin(), asked)


def draw_schedules(rng: Rng, brief: Brief) -> KnownFactor:
    """Each schedule is the best for some factor, so the amounts alone point to none of them."""
    factors, best = brief.ranges["factor_percent"], brief.evenly(range(brief.options))
    percent, start = rng.whole(factors), brief.evenly((0, 0, 0, 2))
    counts = rng.integers(2, 4, brief.options) if brief.sizes["varied"] else (1,) * brief.options
    schedules = [Schedule(rng.whole(brief.ranges["amount"]) // counts[0], start, counts[0])]
    for place, payments in enumerate(counts[1:], 1):
        # Neighbors break even halfway between two of the story's factors.
        even = Fraction(2 * percent + int(factors.step) * (2 * (place - best) - 1), 200)
        start += rng.whole(brief.ranges["spacing"])
        amount = schedules[-1].present_value(even) // Schedule(1, start, payments).present_value(even)
        schedules.append(Schedule(amount, start, payments))
    factor = Fraction(percent, 100)
    *_, second, first = sorted(plan.present_value(factor) for plan in schedules[max(best - 1, 0) : best + 2])
    require(second < first * Fraction(99, 100), "the best two nearly tie")
    return KnownFactor(factor, rng.shuffled(schedules))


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
        Level(
            "The wait is as long as an earlier one; or there are two payments.", verdicts=2, schedules=2, varied=False
        ),
        Level(
            "The wait has a new length, which may leave the choice open; or there are three payments.",
            verdicts=3,
            schedules=3,
            varied=False,
        ),
        Level(
            "The amounts differ too, so that rates must be compared; or there are four streams of payments.",
            verdicts=3,
            schedules=4,
            varied=True,
        ),
    )
    mistakes = {
        "present_bias": "Takes earlier money although waiting is worth more.",
        "delay_underweighted": "Waits for later money although the wait costs more than it brings.",
        "implication_missed": "Sees no link between choices at different dates.",
        "implication_assumed": "Takes a side that some discount factors allowed by the earlier choices reject.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["schedules" if type == "discount_factor" else "verdicts"])

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        return draw_schedules(rng, brief) if brief.type == "discount_factor" else draw_waits(rng, brief)

    def solve(self, problem: Problem) -> str | Schedule:
        """Compares present values, or the compound rate that the wait earns with those accepted and refused."""
        if isinstance(problem, KnownFactor):
            return max(problem.schedules, key=lambda plan: plan.present_value(problem.factor))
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

    def suits_story(self, problem: Problem, brief: Brief) -> bool:
        top = brief.words["top_yearly_percent"]
        if isinstance(problem, KnownFactor):
            return bool(yearly_percent(float(1 / problem.factor - 1), brief.words["unit"]) <= top)
        unit = "quarter" if brief.sizes["varied"] else "month"
        # The earlier offers get more room, or a generous new one could only be worth waiting for.
        limits = (problem.asked, top), (problem.accepted, 1.5 * top)
        return all(yearly_percent(wait.rate(), unit) <= limit for wait, limit in limits)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if type == "discount_factor":
            return *FOR_A_FACTOR, *(FOR_STREAMS if level == 3 else ())
        # Below level 3 the amounts are the same throughout, so comparing the waits is the whole solution.
        return *FOR_STATED_CHOICES, *(BY_ONE_MEASURE if level == 3 else ())

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"when": when, "dated": dated}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, KnownFactor):
            return {"worth": [plan.present_value(problem.factor) for plan in problem.schedules]}
        waits = problem.accepted, problem.refused, problem.asked
        return {"break_even": [Fraction((wait.small / wait.large) ** (1 / wait.gap)) for wait in waits]}
