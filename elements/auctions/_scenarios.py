"""Several versions of one sale, in at most one of which a venue or an announcement raises the revenue."""

from collections.abc import Collection
from dataclasses import dataclass

from autosteer.element import Brief, Rng, require

from ._formats import PAY_OWN_BID, PAY_RIVAL_BID, Format
from ._market import Comparison, Market
from ._market_draw import draw_market


@dataclass(frozen=True)
class Scenario:
    bidders: int
    own_weight: int
    shared: bool
    formats: tuple[Format, ...]  # of two venues, or the one format that is run with and without an announcement


@dataclass(frozen=True)
class Scenarios:
    low: int
    high: int
    strong_chance: int
    draws: int
    cases: tuple[Scenario, ...]

    def comparisons(self) -> list[Comparison]:
        found = []
        for case in self.cases:
            market = Market(case.bidders, case.own_weight, self.low, self.high, self.strong_chance, self.draws)
            formats = case.formats[0], case.formats[-1]
            found.append(Comparison(market, case.shared, formats, (len(case.formats) == 1, False)))
        return found


def draw_scenario(rng: Rng, brief: Brief, failing: Collection[str]) -> Scenario:
    """The first venue, or the announcement, earns strictly more unless one of the conditions for that is failing."""
    formats: tuple[Format, ...]
    if brief.sizes["private_values"]:
        own, rival = rng.choice(PAY_OWN_BID), rng.choice(PAY_RIVAL_BID)
        formats = (rival, own) if brief.type == "revenue_gap" else (rival,) if "format" in failing else (own,)
        return Scenario(rng.between(2, 5), 100, "shared" not in failing, formats)
    if brief.type == "revenue_gap":
        formats = ("second_price", "english") if "format" in failing else ("english", "second_price")
    else:
        formats = ("english",) if "format" in failing else ("second_price",)
    bidders = 2 if "third_bidder" in failing else rng.between(3, 5)
    own_weight = 100 if "interdependence" in failing else rng.choice((50, 60, 70))
    return Scenario(bidders, own_weight, "shared" not in failing, formats)


def draw_scenarios(rng: Rng, brief: Brief) -> Scenarios:
    """Each wrong scenario fails just one condition, and each condition fails somewhere, so all must be checked."""
    conditions, count = brief.sizes["conditions"][brief.type], brief.options - 1
    key = brief.evenly(range(brief.options))
    spares = [rng.choice(conditions) for _ in range(count - len(conditions) - (key < count))]
    failing = [[condition] for condition in rng.shuffled([*conditions, *spares])]
    if key < count:
        failing.insert(key, [])
    cases = tuple(draw_scenario(rng, brief, each) for each in failing)
    require(len(set(cases)) == count, "two scenarios are the same")
    market = draw_market(rng, brief, bidders=2, own_weight=100, has_states=True)
    return Scenarios(market.low, market.high, market.strong_chance, market.draws, cases)
