"""Wrong values and bids to offer when values are interdependent."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import Exact, Rng, apart, require

from ..mechanisms._same_side import swap_in
from ._market import Appraisal, Ascent, Market

Mistaken = list[tuple[str, Fraction]]  # each value after the name of its mistake
FINEST_STEP = Fraction(1, 600)  # between neighboring bids on offer, as a share of the right one


def with_weights_swapped(market: Market) -> Market:
    return replace(market, own_weight=100 - market.own_weight)


def worth(bidder: Appraisal | Ascent) -> Fraction:
    return bidder.market.value(bidder.signal, bidder.rivals_mean())


def have_nearest_dollars(key: Fraction, offered: Mistaken) -> bool:
    return key.denominator != 2 and all(value.denominator != 2 for _, value in offered)


def are_distinct_dollars(key: Fraction, offered: Mistaken) -> bool:
    return apart([key, *(value for _, value in offered)], 1) and have_nearest_dollars(key, offered)


def around(rng: Rng, key: Fraction, pool: Sequence[tuple[str, Fraction]]) -> Mistaken:
    """Three of these positive values, 1% apart. With the key they make a run, in which it has a random place.

    Of two values that are too close, the earlier is kept.
    """
    sizes, kept = [float(key)], []
    for name, value in pool:
        size = float(value)
        if all(abs(size - other) > size / 100 for other in sizes):
            sizes.append(size)
            kept.append((name, value))
    lower = sorted(sizes).index(float(key))
    require(3 <= lower <= len(kept) - 3, "too few mistakes lie on one side of the key")
    start = lower - rng.below(4)
    return sorted(kept, key=lambda mistake: float(mistake[1]))[start : start + 3]


def mistakes_at_an_end(rng: Rng, problem: Appraisal) -> Mistaken:
    """For the top or bottom rank. All lie on the key's side of the signal, since that side is plain."""
    market, signal, mean = problem.market, problem.signal, problem.rivals_mean()
    swapped, (_, above) = with_weights_swapped(market), problem.ranking
    means: dict[str, Exact] = {
        "winners_curse_ignored": problem.cursed_mean(),  # the classic mistake comes first, so that it is kept
        "winners_curse_overdone": market.high if above else market.low,
        "own_signal_counted_twice": (mean * (market.bidders - 1) + signal) / market.bidders,
        "rank_miscounted": market.rivals_mean(signal, 0, abs(above - 1)),
    }
    pool = [(name, market.value(signal, other)) for name, other in means.items()]
    pool += [("two_mistakes", swapped.value(signal, other)) for other in means.values()]
    pool += [("weights_swapped", swapped.value(signal, mean)), ("own_signal_ignored", mean)]
    key = market.value(signal, mean)
    offered = around(rng, key, [(name, value) for name, value in pool if (value > signal) == (above > 0)])
    require(have_nearest_dollars(key, offered), "an option has no nearest dollar")
    return offered


def crossed_mistakes(rng: Rng, problem: Appraisal | Ascent) -> Mistaken:
    """Swapped weights, a misread problem, and both."""
    key, (name, misread) = worth(problem), problem.misread()
    offered = [
        ("weights_swapped", worth(replace(problem, market=with_weights_swapped(problem.market)))),
        (name, worth(misread)),
        ("two_mistakes", worth(replace(misread, market=with_weights_swapped(misread.market)))),
    ]
    require(are_distinct_dollars(key, offered), "two options are nearly equal, or one has no nearest dollar")
    # The curse breaks the grid's symmetry, so it is not always offered.
    if rng.below(5) < 2:
        cursed = problem.market.value(problem.signal, problem.cursed_mean())
        is_possible = isinstance(problem, Appraisal) or problem.exits[-1] < cursed < problem.signal
        with_curse = swap_in(key, offered, "winners_curse_ignored", cursed)
        if is_possible and are_distinct_dollars(key, with_curse):
            return with_curse
    return offered


def slips_in_bidding(bidder: Appraisal | Ascent) -> Mistaken:
    market, signal = bidder.market, bidder.signal
    name, misread = bidder.misread()
    slips = [("winners_curse_ignored", market.value(signal, bidder.cursed_mean())), (name, worth(misread))]
    if isinstance(bidder, Ascent):
        rivals = market.bidders - 1
        mean = Fraction(sum(bidder.exits) + (rivals - len(bidder.exits)) * signal, rivals)
        return [*slips, ("exits_at_face_value", market.value(signal, mean))]
    independent = replace(bidder, market=replace(market, strong_chance=0))
    return [*slips, ("affiliation_ignored", worth(independent))]


def ladder_of_bids(rng: Rng, bidder: Appraisal | Ascent) -> Mistaken:
    """Evenly spaced bids, in which the key has a random place. The nearest slip is two or three steps from it."""
    key = worth(bidder)
    slips = {value: name for name, value in slips_in_bidding(bidder) if value != key}
    step, lowest_rung = min(abs(value - key) for value in slips) / rng.between(2, 3), -rng.below(4)
    bids = [key + rung * step for rung in range(lowest_rung, lowest_rung + 4) if rung]
    offered = [(slips.get(bid, "shades_too_little" if bid > key else "shades_too_much"), bid) for bid in bids]
    # Every rung that could be offered must be possible, or the key's place would not be random.
    floor = bidder.exits[-1] if isinstance(bidder, Ascent) else bidder.market.low
    require(floor < key - 3 * step and key + 3 * step < bidder.signal, "a bid would be plainly too low or too high")
    require(step >= FINEST_STEP * key, "two options are nearly equal")
    require(have_nearest_dollars(key, offered), "an option has no nearest dollar")
    return offered
