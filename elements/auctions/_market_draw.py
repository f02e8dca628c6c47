"""Random markets with interdependent values, and what a bidder or a seller knows in them."""

from dataclasses import replace
from fractions import Fraction

from autosteer.element import Brief, Rng

from ._formats import PAY_OWN_BID, PAY_RIVAL_BID
from ._market import VERDICTS, Appraisal, Ascent, Comparison, Market


def draw_market(rng: Rng, brief: Brief, bidders: int, own_weight: int, has_states: bool) -> Market:
    high, step = rng.whole(brief.ranges["top_signal"]), int(brief.ranges["top_signal"].step)
    low = step * rng.between(high // step // 20, high // step // 5) if brief.sizes["floor"] else 0
    if has_states:
        return Market(bidders, own_weight, low, high, rng.between(30, 70, 10), rng.between(2, 3))
    return Market(bidders, own_weight, low, high, strong_chance=0, draws=1)


def draw_weight(rng: Rng, bidders: int, weights: tuple[int, ...]) -> int:
    """Either way round, a bidder's own signal counts for at least as much as any one rival's."""
    weight = rng.choice([weight for weight in weights if weight * bidders >= 100])
    return rng.choice((weight, 100 - weight))


def draw_signal(rng: Rng, brief: Brief, market: Market, percents: tuple[int, int]) -> int:
    step = int(brief.ranges["top_signal"].step)
    return market.low + step * ((market.high - market.low) * rng.between(*percents) // 100 // step)


def draw_ascent(rng: Rng, brief: Brief) -> Ascent:
    fewest = brief.sizes["exits"] + 2
    weight = rng.choice([weight for weight in (25, 30, 35, 45) if weight * fewest >= 100])
    market = draw_market(rng, brief, fewest, weight, has_states=True)
    signal = draw_signal(rng, brief, market, (50, 95))
    shares = sorted(rng.sample(range(10, 85, 5), brief.sizes["exits"]))
    lower = [market.low + (signal - market.low) * share // 100 for share in shares]
    means = [Fraction(sum(lower[:gone]) + (fewest - 1 - gone) * own, fewest - 1) for gone, own in enumerate(lower)]
    exits = tuple(round(market.value(own, mean)) for own, mean in zip(lower, means, strict=True))
    # With more bidders, or more weight on one's own signal, these prices reveal lower signals. So they suit all
    # four markets, and say nothing of which one is asked about.
    asked = replace(market, bidders=fewest + rng.below(2), own_weight=rng.choice((weight, 100 - weight)))
    return Ascent(asked, signal, exits)


def draw_appraisal(rng: Rng, brief: Brief, is_bid: bool) -> Appraisal:
    bidders = rng.between(3, 4) if is_bid else rng.between(*brief.sizes["ranked_bidders"])
    above = None if is_bid else rng.below(bidders) if brief.sizes["any_rank"] else rng.choice((0, bidders - 1))
    if above in (0, bidders - 1):
        # With such weights, and a signal that suits its rank, there are mistakes on both sides of the key.
        weight, percents = draw_weight(rng, bidders, (35, 40, 45)), (10, 45) if above else (60, 90)
    else:
        weight = draw_weight(rng, 3 if is_bid else bidders, (20, 25, 30, 35, 40))
        percents = (35 if is_bid else 10, 95)
    market = draw_market(rng, brief, bidders, weight, has_states=brief.sizes["affiliated"])
    # A round signal would make the key rounder than the values that mistakes give.
    signal = draw_signal(rng, brief, market, percents) + rng.below(int(brief.ranges["top_signal"].step))
    return Appraisal(market, signal, above)


def draw_comparison(rng: Rng, brief: Brief) -> Comparison:
    wanted, formats = brief.evenly(VERDICTS), PAY_OWN_BID + PAY_RIVAL_BID
    weight = 100 if brief.sizes["private_values"] else rng.choice((50, 60, 70, 100))
    market = draw_market(rng, brief, rng.between(2, 5), weight, has_states=True)
    while True:
        if brief.sizes["announcement"]:
            drawn = Comparison(market, True, (rng.choice(formats), rng.choice(formats)), rng.shuffled((True, False)))
        else:
            drawn = Comparison(market, rng.below(4) > 0, rng.sample(formats, 2), (False, False))
        if drawn.verdict() == wanted:
            return drawn
