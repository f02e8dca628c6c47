from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._markets import equilibrium
from ..micro._reals import settled
from ._unit_tax import TaxedMarket, draw_market, other_shares


def _settled(problem: TaxedMarket, shifted: Fraction) -> Fraction:
    return settled(problem.answer(shifted), None if problem.asked == "surplus" else 2)


def remitter_bears_all(problem: TaxedMarket, options: Sequence[Exact]) -> list[Exact]:
    """Leaves the tax on the side that remits it."""
    return nearest(options, problem.answer(0))


def half_each(problem: TaxedMarket, options: Sequence[Exact]) -> list[Exact]:
    """Splits the tax evenly."""
    return nearest(options, problem.answer(Fraction(1, 2)))


def all_passed_on(problem: TaxedMarket, options: Sequence[Exact]) -> list[Exact]:
    """Shifts the whole tax to the other side."""
    return nearest(options, problem.answer(1))


def flatter_side_bears_more(problem: TaxedMarket, options: Sequence[Exact]) -> list[Exact]:
    """Shares the tax in proportion to each side's own response to the price."""
    return nearest(options, problem.answer(1 - problem.shifted))


class TaxIncidence(AnswerElement[TaxedMarket]):
    """Find who bears a tax on each unit, which the slopes of demand and supply decide and the remitter does not."""

    title = "Irrelevance of Tax Incidence"
    module = "steer_me/5.2"
    prerequisites = ("find_eq_price", "consumer_surplus", "producer_surplus")
    types = {"default": "A price after the tax, or the surplus that one side loses to it."}
    levels = (
        "The price that buyers pay or sellers keep, from two lines.",
        "The posted price after a tax is raised and moved to the other side.",
        "No formula: the surplus that one side loses, from a description of the traders.",
    )
    mistakes = {
        "remitter_bears_it": "Puts a new tax, or the increase in one, wholly on the side that remits it.",
        "share_misjudged": "Shifts too much or too little of the tax to the other side.",
    }

    def draw(self, rng: Rng, brief: Brief) -> TaxedMarket:
        return draw_market(rng, brief)

    def solve(self, problem: TaxedMarket) -> Fraction:
        """Each side bears a share of the tax in proportion to the other's slope."""
        return _settled(problem, problem.shifted)

    def check(self, problem: TaxedMarket) -> Fraction:
        """Searches for the posted price that clears the market when the remitter pays the tax, and integrates."""
        demand, supply = _check.of_one(problem.demand), _check.of_one(problem.supply)

        def clearing(tax: float) -> tuple[float, float, float]:
            added, withheld = (tax, 0.0) if problem.buyers_remit else (0.0, tax)
            posted = _check.root(lambda at: demand(at + added) - supply(at - withheld), 0, problem.demand.zero_price)
            return posted, posted + added, posted - withheld

        posted, paid, kept = clearing(float(problem.tax))
        if problem.asked != "surplus":
            return _check.measured(
                posted if problem.asked == "posted_price" else paid if problem.of_buyers else kept, 2
            )
        before = clearing(0)[0]
        lost = _check.area(demand, before, paid) if problem.of_buyers else _check.area(supply, kept, before)
        return _check.measured(lost)

    def distractors(self, problem: TaxedMarket, rng: Rng) -> list[tuple[str, Fraction]]:
        return [
            ("share_misjudged" if share else "remitter_bears_it", _settled(problem, share))
            for share in other_shares(problem.shifted, rng)
        ]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[TaxedMarket]]:
        return remitter_bears_all, half_each, all_passed_on, flatter_side_bears_more

    def view(self, problem: TaxedMarket, part: int) -> Mapping[str, Any]:
        return {"price": problem.posted_before, "quantity": problem.before.quantity}

    def workings(self, problem: TaxedMarket) -> Mapping[str, Any]:
        return {"after": equilibrium(problem.demand, problem.supply, problem.tax)}
