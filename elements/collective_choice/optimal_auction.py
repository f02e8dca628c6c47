from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, require

from .._siblings import other_steps, require_told_apart
from ._reserves import PERCENT, Market, Reserves
from ._reserves_check import best_personal_reserves, expected_receipts
from ._reserves_search import Search

Rule = Literal["posted", "common", "personal"]
Values = tuple[int, ...]
Chances = tuple[tuple[int, ...], ...]

_RULE_AT_LEVEL: Mapping[int, Rule] = {1: "posted", 2: "common"}
_FIRST_CURVE_LEVEL = 4
_FIRST_SEARCH_LEVEL = 6  # below it, passing over the draws that a local search solves would be too slow
_FIRST_PAIRS_LEVEL = 7  # with fewer bidders, trying all pairs of moves takes more work than the exact method
_OPTION_GAP = Fraction(1, 50)  # in dollars, unless a dollar more for an unsold item makes a wider one
_LEAST_MISS = Fraction(1, 10)  # in dollars, by a local search: more than the options usually span
_INTEREST = 70  # a typical bidder's percent chance of having any value
_KEEN_INTEREST = 88  # the same on a curve: the likelier a rival bid, the more one reserve bears on another
_THINNING = Fraction(4, 5)  # the typical chance of a value, over that of the one below
# By the percent chance of reaching a value, its height on an exponential demand curve.
_HEIGHT = {reach: sum(Fraction(1, each) for each in range(reach, PERCENT)) for reach in range(1, PERCENT)}


@dataclass(frozen=True)
class Sale:
    market: Market
    rule: Rule  # one posted price, or an auction with a common reserve or with personal ones

    def revenue(self, reserves: Reserves) -> Fraction:
        market = self.market
        if self.rule != "posted":
            return market.revenue(reserves)
        unsold = market.unsold(reserves)
        return unsold * market.fallback + (1 - unsold) * Fraction(market.values[reserves[0]])

    @cached_property
    def best_common(self) -> Reserves:
        return max(self.market.common_reserves(), key=self.revenue)

    @property
    def best(self) -> Reserves:
        return self.market.best_reserves if self.rule == "personal" else self.best_common

    @cached_property
    def best_revenue(self) -> Fraction:
        return self.revenue(self.best)

    @cached_property
    def search(self) -> Search:
        return Search(self.market)


def _chances(rng: Rng, values: int, grain: int, interest: int) -> tuple[int, ...]:
    """Bidders are much alike, so it is a close call who should have the high reserves and who the low."""
    stray = 2 if grain == 1 else 1
    while True:
        row = tuple(
            grain * rng.between(max(1, each - stray), each + stray) for each in _typical(values, grain, interest)
        )
        if sum(row) < PERCENT:
            return row


@cache  # in fractions, this took longer than the rest of a draw
def _typical(values: int, grain: int, interest: int) -> list[int]:
    weights = [_THINNING**place for place in range(values)]
    scale = interest / Fraction(sum(weights)) / grain
    return [round(weight * scale) for weight in weights]


def _shared_values(rng: Rng, brief: Brief) -> tuple[Values, Chances]:
    """Every bidder may have every value."""
    bidders, count, grain = (brief.sizes[size] for size in ("bidders", "values", "grain"))
    gaps = [rng.whole(brief.ranges["value_gap"]) for _ in range(count - 1)]
    values = tuple(accumulate(gaps, initial=rng.whole(brief.ranges["lowest_value"])))
    return values, tuple(_chances(rng, count, grain, _INTEREST) for _ in range(bidders))


def _values_on_a_curve(rng: Rng, brief: Brief) -> tuple[Values, Chances]:
    """Each bidder's values are a few points on one demand curve.

    So nobody is a bargain at any reserve, and what counts is how the reserves fit together. Valuing even one plan
    takes a term for every point in use.
    """
    rows = [_chances(rng, brief.sizes["values"], 1, _KEEN_INTEREST) for _ in range(brief.sizes["bidders"])]
    points = [{sum(row[place:]): chance for place, chance in enumerate(row)} for row in rows]
    reaches = sorted({reach for each in points for reach in each}, reverse=True)
    lowest, scale = rng.whole(brief.ranges["lowest_value"]), 5 * rng.whole(brief.ranges["value_gap"]) // 2
    values = tuple(lowest + 10 * round(scale * _HEIGHT[reach] / 10) for reach in reaches)
    require(len(set(values)) == len(values), "two points round to one value")
    return values, tuple(tuple(each.get(reach, 0) for reach in reaches) for each in points)


def no_reserve(problem: Sale) -> Fraction:
    """Turns nobody away: the price, or every reserve, is the lowest value."""
    return problem.revenue(problem.market.common_reserves()[0])


def monopoly_prices(problem: Sale) -> Fraction:
    """Sets the price that is best for each bidder alone, or the lowest of these if one must serve for all."""
    reserves = problem.market.monopoly_reserves()
    return problem.revenue(reserves if problem.rule == "personal" else (min(reserves),) * len(reserves))


def hold_out_for_the_top(problem: Sale) -> Fraction:
    """Sells only at the highest value."""
    return problem.revenue(problem.market.common_reserves()[-1])


def one_reserve_for_all(problem: Sale) -> Fraction:
    """Keeps to the best common reserve."""
    return problem.revenue(problem.best_common)


def one_reserve_at_a_time(problem: Sale) -> Fraction:
    """Starts from the monopoly prices, and makes the best change to one reserve until none pays."""
    return problem.revenue(problem.search.improved(problem.market.monopoly_reserves(), pairs=False))


def two_reserves_at_a_time(problem: Sale) -> Fraction:
    """Starts from the monopoly prices, and makes the best change to any one or two reserves until none pays."""
    return problem.revenue(problem.search.improved(problem.market.monopoly_reserves(), pairs=True))


def _simple_heuristics(rule: Rule) -> list[Heuristic[Sale]]:
    return [no_reserve, monopoly_prices, one_reserve_for_all if rule == "personal" else hold_out_for_the_top]


def _natural_starts(sale: Sale) -> Iterator[Reserves]:
    common = sale.market.common_reserves()
    yield from (sale.market.monopoly_reserves(), common[0], common[-1])
    yield sale.best_common  # last, as it is slow to find and most draws fail sooner


def _require_search_to_fail(sale: Sale, level: int) -> None:
    for pairs in (True, False) if level >= _FIRST_PAIRS_LEVEL else (False,):
        for start in _natural_starts(sale):
            found = sale.revenue(sale.search.improved(start, pairs))
            require(sale.best_revenue - found >= _LEAST_MISS, "a local search comes close")


class OptimalAuction(AnswerElement[Sale]):
    """Sell one item to unlike bidders at the best posted price, common reserve or personal reserves."""

    title = "Optimal Auction"
    module = "advanced/3.2"
    published = False
    prerequisites = ("compute_expectations", "auctions_risk")
    types = {"default": "The seller's expected revenue with the best price or reserves."}
    level_growth = 3
    levels = (
        Level("A posted price for two buyers with four values.", bidders=2, values=4, grain=10),
        Level("A common reserve for three bidders.", bidders=3, values=4, grain=10),
        Level("Personal reserves.", bidders=3, values=5, grain=5),
        Level("Four bidders, each with four values of their own.", bidders=4, values=4),
        Level("Five bidders with five values each.", bidders=5, values=5),
        Level("Six bidders with six values each, where local search fails.", bidders=6, values=6),
        Level("Eight bidders with seven values each.", bidders=8, values=7),
        Level("Ten bidders with nine values each.", bidders=10, values=9),
        Level("Fourteen bidders with ten values each.", bidders=14, values=10),
    )
    mistakes = {"fallback_misvalued": "Counts on a slightly higher or lower amount for an unsold item."}

    def draw(self, rng: Rng, brief: Brief) -> Sale:
        values, chances = (_values_on_a_curve if brief.level >= _FIRST_CURVE_LEVEL else _shared_values)(rng, brief)
        require(len(set(chances)) == len(chances), "two bidders are alike")
        fallback = rng.between(values[0] // 2, 4 * values[0] // 5)
        sale = Sale(Market(values, chances, fallback), _RULE_AT_LEVEL.get(brief.level, "personal"))
        if brief.level >= _FIRST_SEARCH_LEVEL:
            _require_search_to_fail(sale, brief.level)
        require(all(each(sale) < sale.best_revenue for each in _simple_heuristics(sale.rule)), "a heuristic is best")
        return sale

    def solve(self, problem: Sale) -> Fraction:
        """Minimizes the price's shortfall from the top value: for personal reserves, over groups of bidders."""
        return problem.best_revenue

    def check(self, problem: Sale) -> Fraction:
        """Offers each reserve to each bidder, in whole numbers, then follows who wins and what is paid."""
        values, chances, fallback = problem.market.values, problem.market.chances, problem.market.fallback
        if problem.rule == "personal":
            plans = [best_personal_reserves(values, chances, fallback)]
        else:
            plans = [[value] * len(chances) for value in values]
        return max(expected_receipts(values, chances, fallback, plan, problem.rule == "posted") for plan in plans)

    def distractors(self, problem: Sale, rng: Rng) -> list[tuple[str, Fraction]]:
        unsold = problem.market.unsold(problem.best)
        gap = unsold * max(1, round(_OPTION_GAP / unsold))
        others = [problem.best_revenue + step * gap for step in other_steps(rng)]
        shortcuts = [heuristic(problem) for heuristic in _simple_heuristics(problem.rule)]
        require(max(shortcuts) < problem.best_revenue - 3 * gap, "a heuristic is close enough to point to an option")
        require_told_apart([problem.best_revenue, *others], shortcuts, decimals=2)
        return [("fallback_misvalued", revenue) for revenue in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Sale]]:
        searches = {one_reserve_at_a_time: _FIRST_SEARCH_LEVEL, two_reserves_at_a_time: _FIRST_PAIRS_LEVEL}
        failing = [search for search, first in searches.items() if level >= first]
        return [*_simple_heuristics(_RULE_AT_LEVEL.get(level, "personal")), *failing]

    def view(self, problem: Sale, part: int) -> Mapping[str, Any]:
        market = problem.market
        shared = all(all(row) for row in market.chances)
        return {"values": market.values, "chances": market.chances, "fallback": market.fallback, "shared": shared}

    def workings(self, problem: Sale) -> Mapping[str, Any]:
        market = problem.market
        return {
            "reserves": [market.values[place] for place in problem.best],
            "common": [problem.revenue(reserves) for reserves in market.common_reserves()],
        }
