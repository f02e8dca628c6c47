from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, apart, require

from . import _sale_rules as rules
from ._close_sale import CloseSale, draw_close_sale, sibling_amounts
from ._formats import PAY_OWN_BID, PAY_RIVAL_BID
from ._sale import NEUTRAL, Precedent, Sale, bid_share
from ._symbolic import Function, on_fractions

AVERSE = tuple(Fraction(*pair) for pair in ((1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3)))
SEEKING = tuple(1 / exponent for exponent in AVERSE)
MOST_CONVEX = 2  # no business is plausibly fonder of risk than this exponent makes it
LARGEST_FEE = Fraction(1, 3)  # as a share of the venue's expected revenue
# For each type that compares venues: the gap in fees as a percentage of the gap in revenue, below it and above it.
COMPARISONS = {"format": ((45, 80), (125, 200)), "close_format": ((85, 94), (106, 115))}
Answer = Fraction | str


@cache  # sympy takes thousands of times as long to solve as the result takes to evaluate
def power_utility_model(bidders: int) -> dict[str, Function]:
    """With values uniform on [0, 1]: the bid's slope and both revenues given the exponent, and the slope's inverse."""
    import sympy

    bid, value, slope, exponent = sympy.symbols("bid value slope exponent", positive=True)
    log_utility = (bidders - 1) * sympy.log(bid / slope) + exponent * sympy.log(value - bid)
    condition = sympy.together(sympy.diff(log_utility, bid).subs(bid, slope * value))
    (best,) = sympy.solve(condition, slope)
    (implied,) = sympy.solve(condition, exponent)
    highest = bidders * value ** (bidders - 1)
    second = bidders * (bidders - 1) * value ** (bidders - 2) * (1 - value)
    means = [sympy.Poly(value * density, value).integrate().eval(1) for density in (highest, second)]
    return {
        "slope": on_fractions(best, exponent),
        "exponent": on_fractions(implied, slope),
        "own_bid": on_fractions(best * means[0], exponent),
        "rival_bid": on_fractions(means[1], exponent),
    }


class AuctionsRisk(AnswerElement[Sale | CloseSale]):
    """Work out how bidders' attitude to risk changes bids, revenue and the seller's best format."""

    id = "4.4.b"
    title = "Optimal Auction for Bidders with Differing Risk Attitudes"
    module = "4.4"
    prerequisites = ("risk_averse", "risk_seeking", "bayes_nash")
    types = {
        "format": "Which of two auctions earns the seller more.",
        "bid": "The equilibrium bid when the winner pays its own bid.",
        "revenue": "The expected revenue of an auction.",
        "close_bid": "The equilibrium bid, among the bids of bidders with similar attitudes to risk.",
        "close_revenue": "The expected revenue, among the revenues from bidders with similar attitudes to risk.",
        "close_format": "Which of two auctions earns the seller more, when their fees nearly make up the difference.",
    }
    levels = (
        Level("The utility function is given, and values start at zero.", inferred=False, floor=False, fees=False),
        Level(
            "The utility function must be inferred from bids in another auction.",
            inferred=True,
            floor=False,
            fees=False,
        ),
        Level("Values also start above zero, and venues charge different fees.", inferred=True, floor=True, fees=True),
    )
    mistakes = {
        "revenue_equivalence_assumed": "Treats the formats, or the bidders, as if risk made no difference.",
        "attitude_misread": "Takes risk aversion for risk seeking or the reverse, or sees either in neutral bidders.",
        "fee_misweighed": "Misjudges whether the gap in revenue covers the gap in fees.",
        "bidders_miscounted": "Counts one bidder too many or too few.",
        "two_mistakes": "Miscounts the bidders, and also uses the wrong attitude or payment rule.",
        "exponent_misjudged": "Has the right attitude to risk, but the wrong degree of it.",
        "risk_misapplied": "Lets the attitude to risk move a price that the runner-up sets.",
    }

    def is_retired(self, type: str, level: int) -> bool:
        """The options of `bid` and `revenue` pair each exponent with its reciprocal, which is often implausible.

        In `format` the size of the gap in fees gives the key away. Without fees, `close_format` adds nothing to it.
        """
        return type in ("bid", "revenue", "format" if self.levels[level - 1].sizes["fees"] else "close_format")

    def option_count(self, type: str, level: int) -> int:
        return 4 if type not in COMPARISONS else 2 if self.levels[level - 1].sizes["fees"] else 3

    def draw(self, rng: Rng, brief: Brief) -> Sale:
        high = rng.whole(brief.ranges["top_value"])
        step = int(brief.ranges["top_value"].step)
        low = step * rng.between(high // step // 10, high // step // 4) if brief.sizes["floor"] else 0
        if brief.type in ("close_bid", "close_revenue"):
            return draw_close_sale(rng, brief, low, high)
        if brief.type == "bid":
            kinds = [AVERSE, AVERSE, SEEKING, SEEKING, (NEUTRAL,)]
        else:
            kinds = [AVERSE, SEEKING, (NEUTRAL,)] if brief.options == 3 else [AVERSE, SEEKING]
        exponent, bidders = rng.choice(brief.evenly(kinds)), rng.between(2, 5)
        earlier = rng.choice([count for count in range(2, 9) if count != bidders])
        attitude = Precedent(earlier, bid_share(earlier, exponent)) if brief.sizes["inferred"] else exponent
        formats = rng.choice(PAY_OWN_BID), rng.choice(PAY_RIVAL_BID)
        venues = rng.shuffled(formats)
        if brief.type == "bid":
            value = step * rng.between(high // step // 2, high // step - 1)
            return Sale(formats[:1], bidders, low, high, attitude, value)
        if brief.type == "revenue":
            return Sale(venues[:1], bidders, low, high, attitude)
        sale = Sale(venues, bidders, low, high, attitude)
        if not brief.sizes["fees"]:
            return sale
        # The venue that raises more charges more, by less or by more than its lead.
        first, second = sale.revenues()
        percent = rng.between(*brief.evenly(COMPARISONS[brief.type]))
        base, extra = rng.between(high // 100, high // 25), round(abs(first - second) * percent / 100)
        return replace(sale, fees=(base + extra, base) if first > second else (base, base + extra))

    def solve(self, problem: Sale) -> Answer:
        """Uses the bid share (n - 1)/(n - 1 + r) and the means of the two highest of n uniform values."""
        if len(problem.formats) == 1:
            return problem.amount(problem.formats[0], problem.bidders, problem.exponent)
        first, second = problem.revenues()
        if problem.fees:
            first, second = first - problem.fees[0], second - problem.fees[1]
        return "same" if first == second else "first" if first > second else "second"

    def check(self, problem: Sale) -> Answer:
        """Has sympy solve the bidder's first-order condition, and integrates the price over the order statistics."""
        model, attitude = power_utility_model(problem.bidders), problem.attitude
        if isinstance(attitude, Precedent):
            attitude = power_utility_model(attitude.bidders)["exponent"](attitude.share)
        if problem.value is not None:
            return problem.low + model["slope"](attitude) * (problem.value - problem.low)
        shares = [model["own_bid" if kind in PAY_OWN_BID else "rival_bid"](attitude) for kind in problem.formats]
        prices = [problem.low + share * (problem.high - problem.low) for share in shares]
        if len(prices) == 1:
            return prices[0]
        lead = prices[0] - prices[1] - (problem.fees[0] - problem.fees[1] if problem.fees else 0)
        return "first" if lead > 0 else "second" if lead < 0 else "same"

    def distractors(self, problem: Sale, rng: Rng) -> Iterator[tuple[str, Answer]]:
        key = self.solve(problem)
        if isinstance(key, str):
            name = "fee_misweighed" if problem.fees else "attitude_misread"
            yield from [(name, venue) for venue in ("first", "second") if venue != key]
            if not problem.fees and key != "same":
                yield "revenue_equivalence_assumed", "same"
            return
        if isinstance(problem, CloseSale):
            yield from sibling_amounts(problem, key, rng)
            return
        # Each mistake swaps two problems that are drawn equally often.
        kind, bidders, exponent = problem.formats[0], problem.bidders, problem.exponent
        if problem.value is None:
            other = PAY_RIVAL_BID if kind in PAY_OWN_BID else PAY_OWN_BID
            name, wrong_kind, wrong_exponent = "revenue_equivalence_assumed", other[0], exponent
        elif exponent == NEUTRAL:
            name, wrong_kind, wrong_exponent = "attitude_misread", kind, rng.choice(AVERSE + SEEKING)
        elif rng.below(4):
            name, wrong_kind, wrong_exponent = "attitude_misread", kind, 1 / exponent
        else:
            name, wrong_kind, wrong_exponent = "revenue_equivalence_assumed", kind, NEUTRAL
        miscount = bidders + (-1 if bidders % 2 else 1)
        misread = problem.amount(wrong_kind, bidders, wrong_exponent)
        miscounted = problem.amount(kind, miscount, exponent)
        both = problem.amount(wrong_kind, miscount, wrong_exponent)
        values = key, misread, miscounted, both
        require(apart(values, 2), "two options are nearly equal")
        require(2 not in [value.denominator for value in values], "an option has no nearest dollar")
        yield from ((name, misread), ("bidders_miscounted", miscounted), ("two_mistakes", both))

    def suits_story(self, problem: Sale, brief: Brief) -> bool:
        fees = zip(problem.fees, problem.revenues(), strict=False)
        return problem.exponent <= MOST_CONVEX and all(fee <= LARGEST_FEE * revenue for fee, revenue in fees)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Sale]]:
        if self.is_retired(type, level):
            return ()
        sizes = self.levels[level - 1].sizes
        if type in COMPARISONS:
            by_share = (rules.high_share_means_caution,) if sizes["inferred"] else ()
            return *rules.FOR_VENUES, *by_share, *(rules.FOR_FEES if sizes["fees"] else ())
        numeric = rules.FOR_BIDS if type == "close_bid" else rules.FOR_REVENUES
        return (*numeric, rules.earlier_share_reused) if sizes["inferred"] else numeric

    def view(self, problem: Sale, part: int) -> Mapping[str, Any]:
        return {"inferred": isinstance(problem.attitude, Precedent)}

    def workings(self, problem: Sale) -> Mapping[str, Any]:
        own_bid = [kind in PAY_OWN_BID for kind in problem.formats]
        return {"share": bid_share(problem.bidders, problem.exponent), "own_bid": own_bid}
