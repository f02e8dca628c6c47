from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Level, Rng, apart, require

from ..mechanisms._same_side import swap_in
from ._market import VERDICTS, Appraisal, Ascent, Comparison, Market
from ._market_check import clock_price, integrated_value, numerical_revenue, second_price_bid
from ._market_draw import draw_appraisal, draw_ascent, draw_comparison

# Between the quadrature's error and the smallest real gap in revenue; the tests confirm both sides.
TOLERANCE = 2e-6
Answer = Fraction | str
Mistaken = list[tuple[str, Fraction]]  # each value after the name of its mistake
Problem = Comparison | Appraisal | Ascent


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


class AuctionsAffiliated(AnswerElement[Problem]):
    """Bid, and choose an auction, when one bidder's information bears on the others' values and signals."""

    id = "4.4.c"
    title = "Optimal Auction for Bidders with Affiliated Values"
    module = "4.4"
    prerequisites = ("bayes_rule", "bayes_nash")
    types = {
        "ranking": "Which of two auctions earns more in a stated model.",
        "value_given_rank": "The item's expected value to a bidder who learns how its signal ranks.",
        "sealed_bid": "The equilibrium bid when the winner pays the second-highest bid.",
        "exit_price": "The price at which to leave an ascending auction, after seeing others leave.",
    }
    levels = (
        Level(
            "Private values in rankings; the top or bottom of independent signals from zero; one exit.",
            private_values=True,
            announcement=False,
            any_rank=False,
            ranked_bidders=(3, 4),
            floor=False,
            affiliated=False,
            exits=1,
        ),
        Level(
            "Interdependent values in rankings; any rank, with signals that start above zero; two exits.",
            private_values=False,
            announcement=False,
            any_rank=True,
            ranked_bidders=(4, 5),
            floor=True,
            affiliated=False,
            exits=2,
        ),
        Level(
            "A venue that discloses the state; affiliated signals that call for Bayes' rule; three exits.",
            private_values=False,
            announcement=True,
            any_rank=True,
            ranked_bidders=(3, 4),
            floor=True,
            affiliated=True,
            exits=3,
        ),
    )
    mistakes = {
        "revenue_equivalence_assumed": "Expects equal revenue although the signals are affiliated.",
        "ranking_reversed": "Favors the auction whose price is less closely linked to the bidders' information.",
        "linkage_imagined": "Expects a gap in revenue where the conditions for one fail.",
        "winners_curse_ignored": "Ignores what winning, losing or staying in says about the rivals' signals.",
        "weights_swapped": "Swaps the weights on one's own signal and on the rivals' average.",
        "rank_reversed": "Takes the rivals with higher signals for those with lower ones.",
        "rank_miscounted": "Puts one rival on the wrong side of one's own signal.",
        "winners_curse_overdone": "Puts every rival's signal at the end of the range.",
        "own_signal_counted_twice": "Includes one's own signal in the rivals' average.",
        "own_signal_ignored": "Gives the rivals' average alone.",
        "bidders_miscounted": "Counts one bidder too many or too few.",
        "two_mistakes": "Misjudges the rivals' signals, and also swaps the weights.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if type == "ranking" else 4

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type == "ranking":
            return draw_comparison(rng, brief)
        if brief.type == "exit_price":
            return draw_ascent(rng, brief)
        return draw_appraisal(rng, brief, brief.type == "sealed_bid")

    def solve(self, problem: Problem) -> Answer:
        """Ranks by the linkage principle, and values the item by closed-form means of the rivals' signals."""
        return problem.verdict() if isinstance(problem, Comparison) else worth(problem)

    def check(self, problem: Problem) -> Answer:
        """Solves both auctions numerically, integrates the joint density with sympy, or follows the clock."""
        market = problem.market
        if isinstance(problem, Appraisal):
            if problem.above is None:
                return second_price_bid(market, problem.signal)
            return integrated_value(market, problem.signal, problem.above)
        if isinstance(problem, Ascent):
            return clock_price(market, problem.signal, problem.exits)
        venues = zip(problem.formats, problem.announced, strict=True)
        first, second = (numerical_revenue(market, kind, problem.shared, told) for kind, told in venues)
        return "same" if abs(first - second) < TOLERANCE else "first" if first > second else "second"

    def distractors(self, problem: Problem, rng: Rng) -> Iterable[tuple[str, Answer]]:
        if isinstance(problem, Comparison):
            key = problem.verdict()
            name = "linkage_imagined" if key == "same" else "ranking_reversed"
            others = [other for other in VERDICTS if other != key]
            return [("revenue_equivalence_assumed" if other == "same" else name, other) for other in others]
        if isinstance(problem, Appraisal) and problem.above in (0, problem.market.bidders - 1):
            return mistakes_at_an_end(rng, problem)
        return crossed_mistakes(rng, problem)

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        shared = not isinstance(problem, Comparison) or problem.shared
        return {**vars(problem.market), "shared": shared}
