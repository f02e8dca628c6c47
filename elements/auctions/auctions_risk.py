from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, apart, require

from ._check import power_utility_model
from ._model import PAY_OWN_BID, PAY_RIVAL_BID, Format, bid_share, private_bid, private_revenue, revenue_lead
from ._text import RULES, nearest_dollar

NEUTRAL = Fraction(1)
AVERSE = tuple(Fraction(*pair) for pair in ((1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3)))
SEEKING = tuple(1 / exponent for exponent in AVERSE)
OTHER_COUNTS = {bidders: [count for count in range(2, 9) if count != bidders] for bidders in range(2, 6)}
Answer = Fraction | str


class Precedent(NamedTuple):
    """A first-price auction whose equilibrium bids reveal the exponent."""

    bidders: int
    share: Fraction


@dataclass(frozen=True)
class Sale:
    formats: tuple[Format, ...]  # one, or those of two venues to compare
    bidders: int
    low: int
    high: int
    attitude: Fraction | Precedent
    value: int | None = None  # of the bidder whose bid is asked
    fees: tuple[int, ...] = ()

    @cached_property
    def exponent(self) -> Fraction:
        if isinstance(self.attitude, Precedent):
            part, whole = self.attitude.share.as_integer_ratio()
            return Fraction((self.attitude.bidders - 1) * (whole - part), part)
        return self.attitude

    def revenues(self) -> list[Fraction]:
        return [private_revenue(kind, self.bidders, self.exponent, self.low, self.high) for kind in self.formats]

    def amount(self, format: Format, bidders: int, exponent: Fraction) -> Fraction:
        """The bid or the revenue asked about, as it would be with these terms."""
        if self.value is None:
            return private_revenue(format, bidders, exponent, self.low, self.high)
        return private_bid(bidders, exponent, self.low, self.value)


class AuctionsRisk(AnswerElement[Sale]):
    """Work out how bidders' attitude to risk changes bids, revenue and the seller's best format."""

    id = "4.4.b"
    title = "Optimal Auction for Bidders with Differing Risk Attitudes"
    module = "4.4"
    prerequisites = ("risk_averse", "risk_seeking", "bayes_nash")
    types = {
        "format": "Which of two auctions earns the seller more.",
        "bid": "The equilibrium bid when the winner pays its own bid.",
        "revenue": "The expected revenue of an auction.",
    }
    levels = (
        "The utility function is given, and values start at zero.",
        "The utility function must be inferred from bids in another auction.",
        "Values also start above zero, and venues charge different fees.",
    )
    mistakes = {
        "revenue_equivalence_assumed": "Treats the formats, or the bidders, as if risk made no difference.",
        "attitude_misread": "Takes risk aversion for risk seeking or the reverse, or sees either in neutral bidders.",
        "fee_misweighed": "Misjudges whether the gap in revenue covers the gap in fees.",
        "bidders_miscounted": "Counts one bidder too many or too few.",
        "two_mistakes": "Miscounts the bidders, and also uses the wrong attitude or payment rule.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 4 if type != "format" else 2 if level == 3 else 3

    def draw(self, rng: Rng, brief: Brief) -> Sale:
        high = rng.whole(brief.ranges["top_value"])
        step = int(brief.ranges["top_value"].step)
        low = step * rng.between(high // step // 10, high // step // 4) if brief.level == 3 else 0
        if brief.type == "bid":
            kinds = [AVERSE, AVERSE, SEEKING, SEEKING, (NEUTRAL,)]
        else:
            kinds = [AVERSE, SEEKING, (NEUTRAL,)] if brief.options == 3 else [AVERSE, SEEKING]
        exponent, bidders = rng.choice(brief.evenly(kinds)), rng.between(2, 5)
        earlier = rng.choice(OTHER_COUNTS[bidders])
        attitude = exponent if brief.level == 1 else Precedent(earlier, bid_share(earlier, exponent))
        formats = rng.choice(PAY_OWN_BID), rng.choice(PAY_RIVAL_BID)
        venues = rng.shuffled(formats)
        if brief.type == "bid":
            value = step * rng.between(high // step // 2, high // step - 1)
            return Sale(formats[:1], bidders, low, high, attitude, value)
        if brief.type == "revenue":
            return Sale(venues[:1], bidders, low, high, attitude)
        if brief.level < 3:
            return Sale(venues, bidders, low, high, attitude)
        # The venue that raises more charges more, by less or by more than its lead.
        lead, scale = revenue_lead(venues, bidders, exponent, low, high)
        percent = rng.between(*brief.evenly(((45, 80), (125, 200))))
        base, extra = rng.between(high // 100, high // 25), round(Fraction(abs(lead) * percent, 100 * scale))
        fees = (base + extra, base) if lead > 0 else (base, base + extra)
        return Sale(venues, bidders, low, high, attitude, None, fees)

    def solve(self, problem: Sale) -> Answer:
        """Uses the bid share (n - 1)/(n - 1 + r) and the means of the two highest of n uniform values."""
        if len(problem.formats) == 1:
            return problem.amount(problem.formats[0], problem.bidders, problem.exponent)
        lead, scale = revenue_lead(problem.formats, problem.bidders, problem.exponent, problem.low, problem.high)
        if problem.fees:
            lead -= (problem.fees[0] - problem.fees[1]) * scale
        return "same" if lead == 0 else "first" if lead > 0 else "second"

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
        return ("second", "same", "first")[(lead >= 0) + (lead > 0)]

    def distractors(self, problem: Sale, rng: Rng) -> Iterator[tuple[str, Answer]]:
        key = self.solve(problem)
        if isinstance(key, str):
            name = "fee_misweighed" if problem.fees else "attitude_misread"
            yield from [(name, venue) for venue in ("first", "second") if venue != key]
            if not problem.fees and key != "same":
                yield "revenue_equivalence_assumed", "same"
            return
        # Each mistake swaps two problems that are drawn equally often.
        kind, bidders, exponent = problem.formats[0], problem.bidders, problem.exponent
        top, bottom = exponent.as_integer_ratio()
        if problem.value is None:
            other = PAY_RIVAL_BID if kind in PAY_OWN_BID else PAY_OWN_BID
            name, wrong_kind, wrong_exponent = "revenue_equivalence_assumed", other[0], exponent
        elif top == bottom:
            name, wrong_kind, wrong_exponent = "attitude_misread", kind, rng.choice(AVERSE + SEEKING)
        elif rng.below(4):
            name, wrong_kind, wrong_exponent = "attitude_misread", kind, Fraction(bottom, top)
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

    def view(self, problem: Sale, part: int) -> Mapping[str, Any]:
        return {"rules": RULES, "nearest_dollar": nearest_dollar, "inferred": isinstance(problem.attitude, Precedent)}

    def workings(self, problem: Sale) -> Mapping[str, Any]:
        own_bid = [kind in PAY_OWN_BID for kind in problem.formats]
        return {"share": bid_share(problem.bidders, problem.exponent), "own_bid": own_bid}
