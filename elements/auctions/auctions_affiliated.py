from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require

from ..mechanisms._same_side import around, swap_in
from ._bidders import Appraisal, Ascent, draw_appraisal, draw_ascent, draw_market
from ._check import integrated_value, numerical_revenue
from ._model import PAY_OWN_BID, PAY_RIVAL_BID, Format, Market, weighted
from ._text import RULES, nearest_dollar

VERDICTS = ("first", "second", "same")
# Between the quadrature's error and the smallest real gap in revenue; the tests confirm both sides.
TOLERANCE = 2e-6
Answer = Fraction | str


@dataclass(frozen=True)
class Comparison:
    market: Market
    shared: bool  # whether one state governs all signals, or each bidder has its own
    formats: tuple[Format, ...]
    announced: tuple[bool, ...]


Problem = Comparison | Appraisal | Ascent


def verdict(market: Market, shared: bool, formats: tuple[Format, ...], announced: tuple[bool, ...]) -> str:
    if not shared:
        return "same"
    first, second = market.linkage(formats[0], announced[0]), market.linkage(formats[1], announced[1])
    return "same" if first == second else "first" if first > second else "second"


def mistakes_at_an_end(problem: Appraisal, above: int, rng: Rng) -> list[tuple[str, Fraction]]:
    """For the top or bottom rank. All lie on the key's side of the signal, since that side is plain."""
    market, signal = problem.market, problem.signal
    mean, bidders, weight = problem.rivals_ratio(), market.bidders, market.own_weight
    means = [
        ("winners_curse_ignored", problem.cursed_ratio()),  # the classic mistake comes first, so that it is kept
        ("winners_curse_overdone", (market.high if above else market.low, 1)),
        ("own_signal_counted_twice", (mean[0] * (bidders - 1) + signal * mean[1], mean[1] * bidders)),
        ("rank_miscounted", market.rivals_ratio(signal, 0, abs(above - 1))),
    ]
    pool = [(name, weighted(weight, signal, other)) for name, other in means]
    pool += [("two_mistakes", weighted(100 - weight, signal, other)) for _, other in means]
    pool += [("weights_swapped", weighted(100 - weight, signal, mean)), ("own_signal_ignored", mean)]
    pool = [(name, value) for name, value in pool if (value[0] > signal * value[1]) == (above > 0)]
    key = weighted(weight, signal, mean)
    offered = around(rng, key, pool)
    halves = [Fraction(*key).denominator == 2] + [value.denominator == 2 for _, value in offered]
    require(not any(halves), "an option has no nearest dollar")
    return offered


def distinct_dollars(values: list[Fraction]) -> bool:
    return apart(values, 1) and 2 not in [value.denominator for value in values]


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
        "Private values in rankings; the top or bottom of independent signals from zero; one exit.",
        "Interdependent values in rankings; any rank, with signals that start above zero; two exits.",
        "A venue that discloses the state; affiliated signals that call for Bayes' rule; three exits.",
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
            return self._comparison(rng, brief)
        if brief.type == "exit_price":
            return draw_ascent(rng, brief)
        return draw_appraisal(rng, brief, brief.type == "sealed_bid")

    def _comparison(self, rng: Rng, brief: Brief) -> Comparison:
        wanted, formats = brief.evenly(VERDICTS), PAY_OWN_BID + PAY_RIVAL_BID
        weight = 100 if brief.level == 1 else rng.choice((50, 60, 70, 100))
        market = draw_market(rng, brief, rng.between(2, 5), weight, has_states=True)
        while True:
            pair: tuple[Format, ...]
            if brief.level == 3:
                shared, pair, announced = True, (rng.choice(formats), rng.choice(formats)), rng.shuffled((True, False))
            else:
                shared, pair, announced = rng.below(4) > 0, rng.sample(formats, 2), (False, False)
            if verdict(market, shared, pair, announced) == wanted:
                return Comparison(market, shared, pair, announced)

    def solve(self, problem: Problem) -> Answer:
        """Ranks by the linkage principle, and values the item by closed-form means of the rivals' signals."""
        if not isinstance(problem, Comparison):
            return Fraction(*weighted(problem.market.own_weight, problem.signal, problem.rivals_ratio()))
        return verdict(problem.market, problem.shared, problem.formats, problem.announced)

    def check(self, problem: Problem) -> Answer:
        """Solves both auctions numerically, integrates the joint density with sympy, or follows the clock."""
        market = problem.market
        if isinstance(problem, Appraisal):
            return integrated_value(market, problem.signal, *problem.ranking)
        if isinstance(problem, Ascent):
            # From one exit to the next, the price rises with the marginal signal by the weight of all who remain.
            price = signal = Fraction(0)
            slope = Fraction(1)
            for seen in problem.exits:
                price, signal = Fraction(seen), signal + (seen - price) / slope
                slope -= Fraction(100 - market.own_weight, 100) / (market.bidders - 1)
            return price + slope * (problem.signal - signal)
        venues = zip(problem.formats, problem.announced, strict=True)
        first, second = (numerical_revenue(market, kind, problem.shared, told) for kind, told in venues)
        return "same" if abs(first - second) < TOLERANCE else "first" if first > second else "second"

    def distractors(self, problem: Problem, rng: Rng) -> Iterator[tuple[str, Answer]]:
        if isinstance(problem, Comparison):
            key = self.solve(problem)
            name = "linkage_imagined" if key == "same" else "ranking_reversed"
            for other in VERDICTS:
                if other != key:
                    yield "revenue_equivalence_assumed" if other == "same" else name, other
            return
        if (
            isinstance(problem, Appraisal)
            and problem.above is not None
            and problem.above in (0, problem.market.bidders - 1)
        ):
            yield from mistakes_at_an_end(problem, problem.above, rng)
            return
        name, misread = problem.misread()
        weight, signal, values = problem.market.own_weight, problem.signal, []
        for sibling in (problem, misread):
            mean = sibling.rivals_ratio()
            values.append(Fraction(*weighted(weight, signal, mean)))
            if isinstance(sibling, Ascent):  # what an exit reveals depends on the weights
                mean = sibling.varied(sibling.market.bidders, 100 - weight).rivals_ratio()
            values.append(Fraction(*weighted(100 - weight, signal, mean)))
        require(distinct_dollars(values), "two options are nearly equal, or one has no nearest dollar")
        right, offered = values[0], list(zip(("weights_swapped", name, "two_mistakes"), values[1:], strict=True))
        # The curse breaks the grid's symmetry, so it is not always offered.
        if rng.below(5) < 2:
            top, bottom = weighted(weight, signal, problem.cursed_ratio())
            if not isinstance(problem, Ascent) or problem.exits[-1] * bottom < top < signal * bottom:  # still open
                swapped_in = swap_in(right, offered, "winners_curse_ignored", Fraction(top, bottom))
                if distinct_dollars([right, *[value for _, value in swapped_in]]):
                    offered = swapped_in
        yield from offered

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        shared = not isinstance(problem, Comparison) or problem.shared
        return {**vars(problem.market), "rules": RULES, "nearest_dollar": nearest_dollar, "shared": shared}
