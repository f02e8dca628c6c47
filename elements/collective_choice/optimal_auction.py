from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import prod
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, require
from elements._siblings import other_steps, require_told_apart
from elements.collective_choice._reserves import PERCENT, Market, Reserves
from elements.collective_choice._reserves_check import best_personal_reserves, expected_receipts

Rule = Literal["posted", "common", "personal"]

_RULE_AT_LEVEL: Mapping[int, Rule] = {1: "posted", 2: "common"}
_FIRST_SEARCH_LEVEL = 6  # with fewer bidders, a local search takes more work than the exact method
_FIRST_SWAPPING_LEVEL = 7
_LEAST_MISS = Fraction(1, 10)  # in dollars, by a local search: more than the options usually span
_INTEREST = 70  # a typical bidder's percent chance of having any value
_THINNING = Fraction(4, 5)  # the typical chance of a value, over that of the one below


@dataclass(frozen=True)
class Sale:
    market: Market
    rule: Rule  # one posted price, or an auction with a common reserve or with personal ones

    def revenue(self, reserves: Reserves) -> Fraction:
        market = self.market
        if self.rule != "posted":
            return market.revenue(reserves)
        unsold = prod(Fraction(below[reserves[0]], PERCENT) for below in market.below)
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
    def local_best(self) -> Reserves:
        return self.market.improved(self.market.monopoly_reserves())


def _chances(rng: Rng, values: int, grain: int) -> tuple[int, ...]:
    """Bidders are much alike, so it is a close call who should have the high reserves and who the low."""
    weights = [_THINNING**place for place in range(values)]
    scale, stray = _INTEREST / Fraction(sum(weights)) / grain, 2 if grain == 1 else 1
    typical = [round(weight * scale) for weight in weights]
    while True:
        row = tuple(grain * rng.between(max(1, each - stray), each + stray) for each in typical)
        if sum(row) < PERCENT:
            return row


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
    """Starts from the monopoly prices, and resets each bidder's reserve in turn until none can be bettered alone."""
    return problem.revenue(problem.local_best)


def _simple_heuristics(rule: Rule) -> list[Heuristic[Sale]]:
    return [no_reserve, monopoly_prices, one_reserve_for_all if rule == "personal" else hold_out_for_the_top]


def _require_search_to_fail(sale: Sale, swapping: bool) -> None:
    market = sale.market
    for start in (sale.local_best, sale.best_common):
        found = sale.revenue(market.improved(start, swapping))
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
        Level("Four bidders and six values.", bidders=4, values=6, grain=1),
        Level("Five bidders and seven values.", bidders=5, values=7, grain=1),
        Level("Six bidders and eight values.", bidders=6, values=8, grain=1),
        Level("Eight bidders.", bidders=8, values=8, grain=1),
        Level("Nine bidders.", bidders=9, values=8, grain=1),
        Level("Eleven bidders.", bidders=11, values=8, grain=1),
    )
    mistakes = {"fallback_misvalued": "Plans with a slightly higher or lower amount for an unsold item."}

    def draw(self, rng: Rng, brief: Brief) -> Sale:
        bidders, count, grain = (brief.sizes[size] for size in ("bidders", "values", "grain"))
        gaps = [rng.whole(brief.ranges["value_gap"]) for _ in range(count - 1)]
        values = tuple(accumulate(gaps, initial=rng.whole(brief.ranges["lowest_value"])))
        chances = tuple(_chances(rng, count, grain) for _ in range(bidders))
        require(len(set(chances)) == bidders, "two bidders are alike")
        fallback = rng.between(values[0] // 2, 4 * values[0] // 5)
        sale = Sale(Market(values, chances, fallback), _RULE_AT_LEVEL.get(brief.level, "personal"))
        require(all(each(sale) < sale.best_revenue for each in _simple_heuristics(sale.rule)), "a heuristic is best")
        if brief.level >= _FIRST_SEARCH_LEVEL:
            _require_search_to_fail(sale, swapping=brief.level >= _FIRST_SWAPPING_LEVEL)
        return sale

    def solve(self, problem: Sale) -> Fraction:
        """Minimizes the price's shortfall from the top value: for personal reserves, over groups of bidders."""
        return problem.best_revenue

    def check(self, problem: Sale) -> Fraction:
        """Picks whole sets of bidders for each reserve, from the top down, then follows who wins and what is paid."""
        values, chances, fallback = problem.market.values, problem.market.chances, problem.market.fallback
        plans = [[value] * len(chances) for value in values]
        if problem.rule == "personal":
            plans.append(best_personal_reserves(values, chances, fallback))
        return max(expected_receipts(values, chances, fallback, plan, problem.rule == "posted") for plan in plans)

    def distractors(self, problem: Sale, rng: Rng) -> list[tuple[str, Fraction]]:
        market = problem.market
        others = [Sale(replace(market, fallback=market.fallback + step), problem.rule) for step in other_steps(rng)]
        siblings = [problem, *others]
        revenues = [sale.best_revenue for sale in siblings]
        shortcuts = [heuristic(sale) for sale in siblings for heuristic in _simple_heuristics(problem.rule)]
        require(max(shortcuts) < min(revenues), "a heuristic is close enough to point to an option")
        require_told_apart(revenues, shortcuts, decimals=2)
        return [("fallback_misvalued", revenue) for revenue in revenues[1:]]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Sale]]:
        search = [one_reserve_at_a_time] if level >= _FIRST_SEARCH_LEVEL else []
        return [*_simple_heuristics(_RULE_AT_LEVEL.get(level, "personal")), *search]

    def view(self, problem: Sale, part: int) -> Mapping[str, Any]:
        market = problem.market
        return {"values": market.values, "chances": market.chances, "fallback": market.fallback}

    def workings(self, problem: Sale) -> Mapping[str, Any]:
        market = problem.market
        return {
            "reserves": [market.values[place] for place in problem.best],
            "common": [problem.revenue(reserves) for reserves in market.common_reserves()],
        }
