from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, apart, require
from autosteer.solvers.auction_routes import power_utility_model
from autosteer.solvers.auctions import PAY_OWN_BID, PAY_RIVAL_BID, Format, bid_share, private_revenue
from autosteer.wording.auctions import RULES

NEUTRAL = Fraction(1)
AVERSE = tuple(Fraction(*pair) for pair in ((1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3)))
SEEKING = tuple(1 / exponent for exponent in AVERSE)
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

    @property
    def exponent(self) -> Fraction:
        if isinstance(self.attitude, Precedent):
            part, whole = self.attitude.share.as_integer_ratio()
            return Fraction((self.attitude.bidders - 1) * (whole - part), part)
        return self.attitude

    def revenues(self) -> list[Fraction]:
        return [private_revenue(kind, self.bidders, self.exponent, self.low, self.high) for kind in self.formats]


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
        earlier = rng.choice([count for count in range(2, 9) if count != bidders])
        attitude = exponent if brief.level == 1 else Precedent(earlier, bid_share(earlier, exponent))
        formats = rng.choice(PAY_OWN_BID), rng.choice(PAY_RIVAL_BID)
        sale = Sale(rng.shuffled(formats), bidders, low, high, attitude)
        if brief.type == "bid":
            return replace(sale, formats=formats[:1], value=step * rng.between(high // step // 2, high // step - 1))
        if brief.type == "revenue":
            return replace(sale, formats=sale.formats[:1])
        if brief.level < 3:
            return sale
        # The venue that raises more charges more, by less or by more than its lead.
        first, second = sale.revenues()
        percent = rng.between(*brief.evenly(((45, 80), (125, 200))))
        base, extra = rng.between(high // 100, high // 25), round(abs(first - second) * percent / 100)
        return replace(sale, fees=(base + extra, base) if first > second else (base, base + extra))

    def solve(self, problem: Sale) -> Answer:
        """Uses the bid share (n - 1)/(n - 1 + r) and the means of the two highest of n uniform values."""
        if problem.value is not None:
            part, whole = bid_share(problem.bidders, problem.exponent).as_integer_ratio()
            return Fraction(problem.low * whole + (problem.value - problem.low) * part, whole)
        if len(problem.formats) == 1:
            return problem.revenues()[0]
        first, second = (gross - fee for gross, fee in zip(problem.revenues(), problem.fees or (0, 0), strict=True))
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
        return ("second", "same", "first")[(lead >= 0) + (lead > 0)]

    def distractors(self, problem: Sale, rng: Rng) -> Iterator[tuple[str, Answer]]:
        key = self.solve(problem)
        if isinstance(key, str):
            name = "fee_misweighed" if problem.fees else "attitude_misread"
            yield from ((name, venue) for venue in ("first", "second") if venue != key)
            if not problem.fees and key != "same":
                yield "revenue_equivalence_assumed", "same"
            return
        # Each mistake swaps two problems that are drawn equally often.
        if problem.value is None:
            other = PAY_RIVAL_BID if problem.formats[0] in PAY_OWN_BID else PAY_OWN_BID
            name, misread = "revenue_equivalence_assumed", replace(problem, formats=other[:1])
        elif problem.exponent == NEUTRAL:
            name, misread = "attitude_misread", replace(problem, attitude=rng.choice(AVERSE + SEEKING))
        elif rng.below(4):
            name, misread = "attitude_misread", replace(problem, attitude=1 / problem.exponent)
        else:
            name, misread = "revenue_equivalence_assumed", replace(problem, attitude=NEUTRAL)
        miscount = problem.bidders + (-1 if problem.bidders % 2 else 1)
        sales = misread, replace(problem, bidders=miscount), replace(misread, bidders=miscount)
        values = [Fraction(self.solve(sale)) for sale in sales]
        require(apart([key, *values], 2), "two options are nearly equal")
        require(all(value.denominator != 2 for value in (key, *values)), "an option has no nearest dollar")
        yield from zip((name, "bidders_miscounted", "two_mistakes"), values, strict=True)

    def view(self, problem: Sale, part: int) -> Mapping[str, Any]:
        return {"rules": RULES, "inferred": isinstance(problem.attitude, Precedent)}

    def workings(self, problem: Sale) -> Mapping[str, Any]:
        own_bid = [kind in PAY_OWN_BID for kind in problem.formats]
        return {"share": bid_share(problem.bidders, problem.exponent), "own_bid": own_bid}
