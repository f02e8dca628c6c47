from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._reals import settled

_LEAST_NET_RATE = Fraction(1, 50)  # interest less growth
_AS_GOOD_AS_FOREVER = 1500  # years, at that net rate
_GUESSED_HORIZON = 40  # the years that a rough estimate takes for "forever"


@dataclass(frozen=True)
class Stream:
    """Yearly payments."""

    amount: int
    rate: Fraction
    first: int  # years from today
    payments: int | Literal["one", "endless"]
    growth: Fraction = Fraction(0)
    grows_from: Literal["today", "first_payment"] = "first_payment"  # the date to which `amount` refers

    @property
    def opening(self) -> Fraction:
        """The first payment."""
        return self.amount * (1 + self.growth) ** (self.first if self.grows_from == "today" else 0)

    @property
    def factor(self) -> Fraction:
        """The value a year before the first payment, for each dollar of that payment."""
        if self.payments == "endless":
            return 1 / (self.rate - self.growth)
        count = 1 if self.payments == "one" else self.payments
        return (1 - ((1 + self.growth) / (1 + self.rate)) ** count) / (self.rate - self.growth)

    @property
    def value(self) -> Fraction:
        return self.opening * self.factor * (1 + self.rate) ** (1 - self.first)


def _lumped(problem: Stream) -> tuple[int, float]:
    """The total of the payments without growth, and their middle date."""
    count = _GUESSED_HORIZON if problem.payments == "endless" else 1 if problem.payments == "one" else problem.payments
    return problem.amount * count, problem.first + (count - 1) / 2


def undiscounted(problem: Stream, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the stated amount times the number of payments."""
    return nearest(options, _lumped(problem)[0])


def simple_interest(problem: Stream, options: Sequence[Exact]) -> list[Exact]:
    """Discounts the total from the middle date, without compounding."""
    total, years = _lumped(problem)
    return nearest(options, total / (1 + problem.rate * years))


def rate_subtracted(problem: Stream, options: Sequence[Exact]) -> list[Exact]:
    """Takes the interest rate off the total once for each year to the middle date."""
    total, years = _lumped(problem)
    return nearest(options, total * (1 - problem.rate * years))


def amount_over_rate(problem: Stream, options: Sequence[Exact]) -> list[Exact]:
    """Divides the stated amount by the interest rate, whatever the dates, unless that is the right method."""
    is_plain_perpetuity = problem.payments == "endless" and not problem.growth
    return [] if is_plain_perpetuity else nearest(options, problem.amount / problem.rate)


class PresentValue(AnswerElement[Stream]):
    """Find what sure future payments are worth today, at a constant rate of interest."""

    title = "Exponential Discounting"
    module = "steer_me/2.5"
    prerequisites = ("mult_div", "exponents")
    types = {"default": "The sum today that is equivalent to the payments."}
    levels = (
        "One payment.",
        "An annuity or a perpetuity, which starts today or in a year.",
        "A deferred stream that grows or shrinks, whose dates and first payment follow from the story.",
    )
    mistakes = {
        "period_off": "Discounts everything by a year too many or too few.",
        "payments_miscounted": "Counts one payment too many or too few.",
        "growth_year_off": "Gives every payment a year's growth too many or too few.",
        "rate_misread": "Works with an interest rate that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Stream:
        ranges, rate = brief.ranges, rng.fraction(brief.ranges["rate"])
        if brief.level == 1:
            return Stream(rng.whole(ranges["lump"]), rate, rng.whole(ranges["wait"]), "one")
        is_endless = brief.words["may_be_endless"] and brief.evenly((True, False))
        stream = Stream(rng.whole(ranges["payment"]), rate, 0, "endless" if is_endless else rng.whole(ranges["term"]))
        if brief.level == 2:
            return replace(stream, first=brief.evenly((0, 1)))
        growth = rng.fraction(ranges["growth"])
        require(rate - growth >= _LEAST_NET_RATE, "growth is too near the interest rate")
        return replace(stream, first=rng.whole(ranges["delay"]), growth=growth, grows_from=brief.words["grows_from"])

    def solve(self, problem: Stream) -> Fraction:
        """The formula for a growing annuity, moved to today."""
        return settled(problem.value)

    def check(self, problem: Stream) -> Fraction:
        """Keeps a ledger year by year, and adds up what must be deposited today to meet each payment."""
        payments = problem.payments
        count = _AS_GOOD_AS_FOREVER if payments == "endless" else 1 if payments == "one" else payments
        interest, growth = float(problem.rate), float(problem.growth)
        due, dollar, deposit = float(problem.amount), 1.0, 0.0
        for year in range(problem.first + count):
            if year >= problem.first:
                deposit += due / dollar
            if year >= problem.first or problem.grows_from == "today":
                due += due * growth
            dollar += dollar * interest
        return _check.measured(deposit)

    def distractors(self, problem: Stream, rng: Rng) -> list[tuple[str, Fraction]]:
        """Coins give both mistakes their directions, so that nothing in the text says which corner is right."""
        shift, step, value = (1 + problem.rate) ** rng.choice((-1, 1)), rng.choice((-1, 1)), problem.value
        if problem.growth:
            name, other = "growth_year_off", value * (1 + problem.growth) ** step
        elif isinstance(problem.payments, int):
            name, other = "payments_miscounted", replace(problem, payments=problem.payments + step).value
        else:
            slip = Fraction(step * rng.between(1, 2), 1000)
            name, other = "rate_misread", replace(problem, rate=problem.rate + slip).value
        return crossed("period_off", name, lambda off, too: (other if too else value) * shift**off, percent=1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Stream]]:
        return undiscounted, simple_interest, rate_subtracted, *([amount_over_rate] if level > 1 else [])

    def workings(self, problem: Stream) -> Mapping[str, Any]:
        return {"year_before": problem.opening * problem.factor}
