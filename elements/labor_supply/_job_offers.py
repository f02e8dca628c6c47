"""A job with freely chosen hours, drawn so that the best choice falls where it is wanted."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Exact, Rng, require

from ..micro._forms import CobbDouglas
from ._leisure import FreeChoice, rounded
from ._pay_schedules import Benefit, Overtime, Schedule, Segment, Tax, segments

# Earnings at the start of the tax, as a percentage of those at about half of the time available.
_ALLOWANCES = {"corner": (60, 90), "interior": (35, 65), "untaxed": (120, 135)}
_CLEAR_LEAD = Fraction(1, 500)  # in log utility


@dataclass(frozen=True)
class Offer:
    tastes: CobbDouglas | FreeChoice
    time: int
    wage: int
    income: int
    schedule: Schedule = None

    @cached_property
    def share(self) -> Fraction:
        """Leisure's share of full income."""
        form = self.tastes.revealed(self.time) if isinstance(self.tastes, FreeChoice) else self.tastes
        return form.exponents[1] / sum(form.exponents)

    @cached_property
    def budget(self) -> tuple[Segment, ...]:
        return segments(self.time, self.wage, self.income, self.schedule)

    @cached_property
    def hours(self) -> Exact:
        if not isinstance(self.schedule, Overtime | Benefit):
            # The budget set is convex, so there is only one local peak.
            first = self.budget[0].best(self.share, self.time)
            return first if first < self.budget[0].end else self.budget[-1].best(self.share, self.time)
        chosen = max(self.budget, key=lambda segment: segment.log_utility(self.share, self.time))
        return chosen.best(self.share, self.time)

    @property
    def income_step(self) -> int:
        """A change in other income that moves hours by two or three."""
        return rounded(4 * self.wage, 10)


def convex_offer(rng: Rng, brief: Brief, case: str) -> Offer:
    """A straight budget at level 1, and a tax at level 2. The corner is zero hours, or the kink."""
    time, wage, income = (rng.whole(brief.ranges[name]) for name in ("time", "wage", "income"))
    if case == "corner":
        income = rng.between(int(brief.ranges["income"].low) + 12 * wage, int(brief.ranges["income"].high))
    hours = Fraction(time * rng.between(415, 585), 1000)
    tax = None
    if brief.level == 2:
        allowance = rounded(wage * hours * rng.between(*_ALLOWANCES[case]) / 100, 50)
        tax = Tax(Fraction(rng.between(20, 35, 5), 100), allowance)
    line = segments(time, wage, income, tax)[0 if case == "untaxed" else -1]
    if case == "corner":
        hours = Fraction(line.start)

    total = 100 + rng.choice((-1, 1)) * rng.between(3, 11)
    on_leisure = round(total * (time - hours) / (time + Fraction(line.intercept, line.wage)))
    tastes = CobbDouglas((Fraction(total - on_leisure, 100), Fraction(on_leisure, 100)))
    if case == "corner":
        # From a step past the corner to three steps short of it, and a little more for the exponents' rounding.
        income += wage * rng.between(-130, 50) // 10
    return Offer(tastes, time, wage, rounded(income, 10), tax)


def require_clear_winner(offer: Offer, is_past_kink: bool) -> None:
    """Each segment has a tangency of its own, and the one on the given side of the kink is clearly the better."""
    share, time = offer.share, offer.time
    require(all(line.start < line.tangency(share, time) < line.end for line in offer.budget), "only one tangency")
    before, beyond = (line.log_utility(share, time) for line in offer.budget)
    require((beyond - before if is_past_kink else before - beyond) > _CLEAR_LEAD, "the segments are nearly as good")


def nonconvex_offer(rng: Rng, brief: Brief, is_past_kink: bool) -> Offer:
    """The kink is just past half of the time, which centers the two tangencies on the half."""
    time, wage, income = (rng.whole(brief.ranges[name]) for name in ("time", "wage", "income"))
    schedule: Schedule
    if brief.words["schedule"] == "overtime":
        schedule = Overtime(Fraction(rng.choice((3, 3, 4)), 2), rng.choice((35, 36, 38, 40, 40)))
        time = 2 * schedule.threshold + rng.between(-4, 0, 2)
    else:
        withdrawal = Fraction(rng.between(20, 35, 5), 100)
        schedule = Benefit(rounded(withdrawal * wage * time * rng.between(49, 53) / 100, 10), withdrawal)
    budget = segments(time, wage, income, schedule)

    between_tangencies = budget[0].end + Fraction(rng.between(-5, 55), 10) * (1 if is_past_kink else -1)
    first, second = (Fraction(line.intercept, line.wage) for line in budget)
    share = (time - between_tangencies) / (time + (first + second) / 2)
    old_wage, old_income = rng.whole(brief.ranges["wage"]), rounded(income * rng.between(60, 90) // 100, 10)
    require(old_wage != wage, "the wage hasn't changed")
    old_hours = round(Segment(0, time, old_wage, old_income).tangency(share, time))
    offer = Offer(FreeChoice(old_wage, old_income, old_hours), time, wage, income, schedule)
    require_clear_winner(offer, is_past_kink)
    return offer
