from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from . import _market_rules as rules
from ._market import VERDICTS, Appraisal, Ascent, CloseBid, Comparison
from ._market_check import clock_price, gains_by_quadrature, integrated_value, numerical_revenue, second_price_bid
from ._market_draw import draw_appraisal, draw_ascent, draw_comparison
from ._market_mistakes import crossed_mistakes, ladder_of_bids, mistakes_at_an_end, worth
from ._scenarios import Scenarios, draw_scenarios

# Between the quadrature's error and the smallest real gap in revenue; the tests confirm both sides.
TOLERANCE = 2e-6
RIVALS_MATTER = ("third_bidder", "interdependence")  # what an ascending auction needs to beat a second-price one
Answer = Fraction | int | str


Problem = Comparison | Appraisal | Ascent | CloseBid | Scenarios


def wrong_scenarios(problem: Scenarios) -> list[tuple[str, Answer]]:
    verdicts = [each.verdict() for each in problem.comparisons()]
    names = {"same": "linkage_imagined", "second": "ranking_reversed"}
    wrong: list[tuple[str, Answer]] = [(names[each], at) for at, each in enumerate(verdicts) if each != "first"]
    return [*wrong, ("revenue_equivalence_assumed", "none")] if "first" in verdicts else wrong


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
        "revenue_gap": "In which of several scenarios, if any, one auction earns more than another.",
        "disclosure": "In which of several scenarios, if any, announcing what is known raises the revenue.",
        "bid": "The sealed bid or the price at which to leave, among options that lie close together.",
    }
    levels = (
        Level(
            "Private values in comparisons; the top or bottom of independent signals from zero; one exit.",
            private_values=True,
            announcement=False,
            any_rank=False,
            ranked_bidders=(3, 4),
            floor=False,
            affiliated=False,
            exits=1,
            conditions={"revenue_gap": ("shared",), "disclosure": ("format",)},
            scenarios=3,
        ),
        Level(
            "Interdependent values in comparisons; any rank, with signals that start above zero; two exits.",
            private_values=False,
            announcement=False,
            any_rank=True,
            ranked_bidders=(4, 5),
            floor=True,
            affiliated=False,
            exits=2,
            conditions={"revenue_gap": (*RIVALS_MATTER, "shared"), "disclosure": (*RIVALS_MATTER, "format")},
            scenarios=4,
        ),
        Level(
            "A fourth condition for a gap in revenue; affiliated signals that call for Bayes' rule; three exits.",
            private_values=False,
            announcement=True,
            any_rank=True,
            ranked_bidders=(3, 4),
            floor=True,
            affiliated=True,
            exits=3,
            conditions=dict.fromkeys(("revenue_gap", "disclosure"), (*RIVALS_MATTER, "shared", "format")),
            scenarios=5,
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
        "affiliation_ignored": "Treats the signals as independent and uniform.",
        "exits_at_face_value": "Takes each exit price for the signal of the bidder who left.",
        "shades_too_little": "Bids too close to one's own signal.",
        "shades_too_much": "Bids too far below one's own signal.",
        "two_mistakes": "Misjudges the rivals' signals, and also swaps the weights.",
    }

    def option_count(self, type: str, level: int) -> int:
        if type in ("revenue_gap", "disclosure"):
            return int(self.levels[level - 1].sizes["scenarios"]) + 1
        return 3 if type == "ranking" else 4

    def is_retired(self, type: str, level: int) -> bool:
        # A strict ranking always follows the formats' names or the announcement, and the bids on offer lie so far
        # apart that a rough estimate finds the right one.
        return type in ("ranking", "sealed_bid", "exit_price")

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type in ("revenue_gap", "disclosure"):
            return draw_scenarios(rng, brief)
        if brief.type == "bid":
            return CloseBid(
                draw_appraisal(rng, brief, is_bid=True) if brief.evenly((True, False)) else draw_ascent(rng, brief)
            )
        if brief.type == "ranking":
            return draw_comparison(rng, brief)
        if brief.type == "exit_price":
            return draw_ascent(rng, brief)
        return draw_appraisal(rng, brief, brief.type == "sealed_bid")

    def solve(self, problem: Problem) -> Answer:
        """Ranks by the linkage principle, and values the item by closed-form means of the rivals' signals."""
        if isinstance(problem, Scenarios):
            gaining = [at for at, each in enumerate(problem.comparisons()) if each.verdict() == "first"]
            return only(gaining) if gaining else "none"
        if isinstance(problem, CloseBid):
            return worth(problem.bidder)
        return problem.verdict() if isinstance(problem, Comparison) else worth(problem)

    def check(self, problem: Problem) -> Answer:
        """Solves both auctions numerically, integrates the joint density with sympy, or follows the clock."""
        if isinstance(problem, Scenarios):
            gaining = [at for at, gain in enumerate(gains_by_quadrature(problem)) if gain > TOLERANCE]
            return only(gaining) if gaining else "none"
        if isinstance(problem, CloseBid):
            return self.check(problem.bidder)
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
        if isinstance(problem, Scenarios):
            return wrong_scenarios(problem)
        if isinstance(problem, CloseBid):
            return ladder_of_bids(rng, problem.bidder)
        if isinstance(problem, Comparison):
            key = problem.verdict()
            name = "linkage_imagined" if key == "same" else "ranking_reversed"
            others = [other for other in VERDICTS if other != key]
            return [("revenue_equivalence_assumed" if other == "same" else name, other) for other in others]
        if isinstance(problem, Appraisal) and problem.above in (0, problem.market.bidders - 1):
            return mistakes_at_an_end(rng, problem)
        return crossed_mistakes(rng, problem)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        sizes = self.levels[level - 1].sizes
        if self.is_retired(type, level):
            return ()
        if type in ("revenue_gap", "disclosure"):
            # With private values there is one condition, and checking it is the whole solution.
            return (rules.most_bidders, rules.fewest_bidders) if sizes["private_values"] else rules.FOR_SCENARIOS
        if type == "value_given_rank" and not sizes["any_rank"]:
            # For the top rank of independent signals, putting all rivals below is the whole solution.
            return [rule for rule in rules.FOR_AMOUNTS if rule is not rules.rivals_all_below]
        # At the first levels, the signals are independent and a lone exit price is the signal of the bidder who left.
        finer = (rules.affiliation_ignored,) if sizes["affiliated"] else ()
        return *rules.FOR_AMOUNTS, *finer, *(rules.FOR_EXITS if type == "bid" and sizes["exits"] > 1 else ())

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        if isinstance(problem, Scenarios):
            return {}
        if isinstance(problem, CloseBid):
            return {**vars(problem.bidder), **self.view(problem.bidder, part)}
        shared = not isinstance(problem, Comparison) or problem.shared
        return {**vars(problem.market), "shared": shared}
