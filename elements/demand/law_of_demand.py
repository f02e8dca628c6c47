from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, lowest, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from . import _sales_records as draws
from ._sales_check import fitted_slope, last_consistent
from ._sales_records import Plan, Record

_CLASSIC = "shift_taken_for_movement"
_LADDER = Ladder("shift_misjudged", spacing=(3, 15), decimals=0)


@dataclass(frozen=True)
class Market:
    records: tuple[Record, ...]
    step: Fraction = Fraction(0)  # the change in price whose effect is asked for, unless there is a plan
    plan: Plan | None = None

    def pairs(self) -> list[tuple[Record, Record]]:
        """Those at different prices."""
        return [(one, other) for one, other in combinations(self.records, 2) if one.terms.price != other.terms.price]

    def effect(self, one: Record, other: Record, shift: Exact = 0) -> Fraction:
        """Of the step, if `shift` of the gain from one record to the other is not the price's doing."""
        return (other.sold - one.sold - shift) / (other.terms.price - one.terms.price) * self.step


def _identified(problem: Market) -> dict[str, Any]:
    """Two records at different prices, and the shift between them."""
    for one, other in problem.pairs():
        if one.terms.shifter == other.terms.shifter:
            return {"one": one, "other": other, "shift": 0}
    twin, one = next(pair for pair in combinations(problem.records, 2) if pair[0].terms.price == pair[1].terms.price)
    other = next(record for record in problem.records if record.terms.price != one.terms.price)
    rate = Fraction(one.sold - twin.sold, one.terms.shifter - twin.terms.shifter)
    shift = rate * (other.terms.shifter - one.terms.shifter)
    return {"one": one, "other": other, "shift": shift, "twin": twin, "rate": rate}


def _effect(problem: Market) -> Fraction:
    found = _identified(problem)
    return problem.effect(found["one"], found["other"], found["shift"])


def first_two_prices(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the slope between the first two records at different prices."""
    return nearest(options, problem.effect(*problem.pairs()[0]))


def widest_prices(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the slope between the lowest price and the highest."""
    ordered = sorted(problem.records, key=lambda record: record.terms.price)
    return nearest(options, problem.effect(ordered[0], ordered[-1]))


def unit_elastic(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Moves the latest sales by the same percentage as the price, the other way."""
    return nearest(options, -problem.records[-1].sold * problem.step / problem.records[-1].terms.price)


def _most_alike(problem: Market, options: Sequence[Exact], feature: str) -> list[Exact]:
    assert problem.plan
    planned = getattr(problem.plan.terms, feature)
    distances: dict[Exact, Exact] = {each.sold: abs(getattr(each.terms, feature) - planned) for each in problem.records}
    return lowest(options, distances.__getitem__)


def nearest_list_price(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the sales at the list price nearest to the plan's."""
    return _most_alike(problem, options, "price")


def nearest_price_paid(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the sales at the full price nearest to the plan's."""
    return _most_alike(problem, options, "paid")


def nearest_conditions(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the sales of the period whose demand shifter is nearest to the plan's."""
    return _most_alike(problem, options, "shifter")


def _tightest(problem: Market, options: Sequence[Exact], allows: Callable[[Record], bool]) -> Exact:
    sales = [record.sold for record in problem.records if record.sold in options and allows(record)]
    return max(sales) if problem.plan and problem.plan.is_floor else min(sales)


def price_only(problem: Market, options: Sequence[Exact]) -> Exact:
    """Takes the tightest bound that the full prices allow, ignoring the demand shifter."""
    assert problem.plan
    return _tightest(problem, options, problem.plan.price_allows)


def conditions_only(problem: Market, options: Sequence[Exact]) -> Exact:
    """Takes the tightest bound that the demand shifter allows, ignoring the prices."""
    assert problem.plan
    return _tightest(problem, options, problem.plan.shifter_allows)


def safest_bound(problem: Market, options: Sequence[Exact]) -> Exact:
    """Takes the lowest option as a floor, and the highest as a ceiling."""
    return min(options) if problem.plan and problem.plan.is_floor else max(options)


class LawOfDemand(AnswerElement[Market]):
    """Tell a movement along a demand curve from a shift of it, and find what a new price does to sales."""

    title = "Law of Demand"
    module = "steer_me/2.3"
    prerequisites = ("add_sub", "mult_div")
    types = {"default": "The change in sales that a new price brings, or a bound on sales at that price."}
    levels = (
        "Parallel straight demand curves, with two of four records on the same one.",
        "No two records on one curve, so that the shift must be measured and netted out.",
        "No functional form: the tightest bound on sales, from records with fees and discounts.",
    )
    mistakes = {
        _CLASSIC: "Treats records from different demand curves as points on one.",
        "shift_misjudged": "Nets out too much or too little of the shift, or adds it instead.",
        "wrong_side_of_price": "Takes a bound from a record whose full price is on the wrong side of the plan's.",
        "bound_not_tightest": "Gives a bound that another record improves on.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Market:
        if brief.level == 3:
            records = draws.with_fees(rng, brief)
            return Market(tuple(records), plan=draws.plan_for(rng, brief, records))
        records = (draws.with_two_on_one_curve if brief.level == 1 else draws.with_two_at_one_price)(rng, brief)
        return Market(tuple(rng.shuffled(records)), brief.evenly((-1, 1)) * rng.fraction(brief.ranges["step"]))

    def solve(self, problem: Market) -> Fraction:
        """The slope between two records, net of any shift; or the tightest of the records that bound the plan."""
        return settled(problem.plan.bounds(problem.records)[0] if problem.plan else _effect(problem), 0)

    def check(self, problem: Market) -> Fraction:
        """Fits all the records at once; or tries sales figures for the plan against every record."""
        if problem.plan:
            return _check.measured(last_consistent(problem.records, problem.plan), 0)
        return _check.measured(fitted_slope(problem.records) * float(problem.step), 0)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Exact]]:
        """What other records, or other pairs of them, would give."""
        if plan := problem.plan:
            key = plan.bounds(problem.records)[0]
            others = rng.sample([record for record in problem.records if record.sold != key], 3)
            return [(_flaw(plan, record), record.sold) for record in others]
        effect = _effect(problem)
        crossing = [pair for pair in problem.pairs() if pair[0].terms.shifter != pair[1].terms.shifter]
        if len(crossing) < 3:
            return list(_LADDER.around(effect, Lure(_CLASSIC, problem.effect(*rng.choice(crossing))), rng))
        wrong = [problem.effect(*pair) for pair in rng.sample(crossing, 3)]
        sizes = [each if effect > 0 else -each for each in (effect, *wrong)]
        require(apart(sizes, 2) and max(sizes) < 2 * min(sizes), "the slopes are too alike or too unlike")
        return [(_CLASSIC, round(each)) for each in wrong]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        if level == 3:
            return nearest_list_price, nearest_price_paid, nearest_conditions, price_only, conditions_only, safest_bound
        return first_two_prices, widest_prices, unit_elastic

    def workings(self, problem: Market) -> Mapping[str, Any]:
        return {"bounds": problem.plan.bounds(problem.records)} if problem.plan else _identified(problem)


def _flaw(plan: Plan, record: Record) -> str:
    if not plan.price_allows(record):
        return "wrong_side_of_price"
    return "bound_not_tightest" if plan.shifter_allows(record) else _CLASSIC
