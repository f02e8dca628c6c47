from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import sub
from typing import Any

from autosteer.element import Brief, ConsistencyElement, Level, Range, Rng

from ._riskless_choice import Bundle, best_bundles, leaning_weights

BRANDS = ("target", "rival", "decoy")
# What the rival's advantages are worth, as a multiple of the target's.
LEANINGS = (Fraction(4, 5), Fraction(1), Fraction(5, 4))


@dataclass(frozen=True)
class Market:
    """Each tuple runs over the target, the rival and the decoy."""

    names: tuple[str, ...]
    prices: tuple[int, ...]
    fees: tuple[int, ...]  # paid on top of the price; empty if there are none
    features: tuple[tuple[int, ...], ...]  # by feature, then brand; more is better
    listed: tuple[int, ...]  # the brands in the order shown

    def totals(self) -> list[int]:
        return [price + fee for price, fee in zip(self.prices, self.fees or (0, 0, 0), strict=True)]

    def bundles(self) -> list[Bundle]:
        return list(zip([-total for total in self.totals()], *self.features, strict=True))


def attribute(rng: Rng, span: Range, target_leads: bool, more_is_better: bool = True) -> tuple[int, ...]:
    """Values for the three brands. The decoy trails the target by less than the two main brands differ."""
    low, high, step = map(int, span)
    steps = (high - low) // step
    gap = rng.between(max(3, steps // 4), max(3, steps // 2))
    lag = rng.between(1, max(1, gap // 3))
    worse = rng.between(lag, steps - gap)
    target, rival = (worse + gap, worse) if target_leads else (worse, worse + gap)
    worst, step = (low, step) if more_is_better else (high, -step)
    return worst + step * target, worst + step * rival, worst + step * (target - lag)


def choices(problem: Market, leaning: Fraction, decoy_is_reference: bool) -> tuple[str, ...]:
    bundles = problem.bundles()
    weights = leaning_weights(bundles[1], bundles[0], leaning)
    reference = bundles[2] if decoy_is_reference else None
    best = best_bundles(bundles[:2], weights), best_bundles(bundles, weights, reference)
    return tuple("indifferent" if places == (0, 1) else BRANDS[places[0]] for places in best)


class Independence(ConsistencyElement[Market]):
    """Choose the same of two brands whether or not a third, worse than one of them in every way, is on offer."""

    id = "2.1.c"
    title = "Independence"
    module = "2.1"
    prerequisites = ("completeness", "transitivity")
    rule = "same_brand"
    types = {"default": "Choose between two brands, and between the same two and a decoy."}
    levels = (
        Level("A price and one feature.", features=1, fees=False),
        Level("A second feature.", features=2, fees=False),
        Level("A fee on top of the price, which must be added in before costs are compared.", features=2, fees=True),
    )

    def draw(self, rng: Rng, brief: Brief) -> Market:
        premium = brief.evenly((True, False))
        totals = attribute(rng, brief.ranges["cost"], not premium, more_is_better=False)
        features = [attribute(rng, brief.ranges["feature"], premium)]
        if brief.sizes["features"] == 2:
            features.append(attribute(rng, brief.ranges["extra"], rng.coin()))
        fees = tuple(rng.whole(brief.ranges["fee"]) for _ in BRANDS) if brief.sizes["fees"] else ()
        prices = tuple(map(sub, totals, fees)) if fees else totals
        return Market(rng.sample(brief.words["names"], 3), prices, fees, tuple(features), rng.shuffled(range(3)))

    def view(self, problem: Market, part: int) -> Mapping[str, Any]:
        pair = tuple(problem.names[brand] for brand in problem.listed if BRANDS[brand] != "decoy")
        return {"feature_count": len(problem.features), "pair": pair}

    def parts(self, problem: Market) -> Sequence[Sequence[str]]:
        return (*BRANDS[:2], "indifferent"), (*BRANDS, "indifferent")

    def allowed(self, problem: Market) -> list[tuple[str, ...]]:
        """The same answer both times: the decoy is never best, and it changes nothing about the other two."""
        return [(role, role) for role in ("target", "rival", "indifferent")]

    def rational_choices(self, problem: Market) -> Iterator[tuple[str, ...]]:
        """The choices of agents who weigh the attributes in favor of either brand, or exactly evenly."""
        return (choices(problem, leaning, decoy_is_reference=False) for leaning in LEANINGS)

    def biased_choices(self, problem: Market) -> Iterator[tuple[str, ...]]:
        """The same tastes, but loss averse and judging from the decoy, against which the target has no losses."""
        return (choices(problem, leaning, decoy_is_reference=True) for leaning in LEANINGS)
