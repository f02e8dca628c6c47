"""Sales whose four options are the answers for four siblings, each of which is as likely to be the one asked."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng, apart, require

from ._formats import PAY_OWN_BID, PAY_RIVAL_BID
from ._sale import NEUTRAL, Precedent, Sale, bid_share

# Siblings lie on one side of neutral, so that knowing which way the attitude pushes the price is not enough.
_AVERSE = tuple(map(Fraction, ("1/4", "1/3", "2/5", "1/2", "3/5", "2/3", "3/4")))
_SEEKING = tuple(map(Fraction, ("6/5", "4/3", "7/5", "3/2", "5/3", "9/5", "2")))


@dataclass(frozen=True)
class CloseSale(Sale):
    close: bool = True


def draw_close_sale(rng: Rng, brief: Brief, low: int, high: int) -> CloseSale:
    """The neutral amount is the key once in seven, and a distractor in half of the rest: so right one time in four."""
    is_neutral, exponent = brief.evenly(range(7)) == 0, rng.choice(rng.choice((_AVERSE, _SEEKING)))
    kind, value = rng.choice(PAY_OWN_BID), None
    if brief.type == "close_bid":
        step = int(brief.ranges["top_value"].step)
        value = step * rng.between(high // step // 2, high // step - 1)
        exponent = NEUTRAL if is_neutral else exponent
    elif is_neutral:  # a price set by the runner-up raises what neutral bidders would pay
        kind = rng.choice(PAY_RIVAL_BID)
    bidders = rng.between(2, 5)
    earlier = rng.choice([count for count in range(2, 9) if count != bidders])
    attitude = Precedent(earlier, bid_share(earlier, exponent)) if brief.sizes["inferred"] else exponent
    return CloseSale((kind,), bidders, low, high, attitude, value)


def sibling_amounts(sale: CloseSale, key: Fraction, rng: Rng) -> list[tuple[str, Fraction]]:
    exponent = sale.exponent
    side = rng.choice((_AVERSE, _SEEKING)) if exponent == NEUTRAL else _AVERSE if exponent < NEUTRAL else _SEEKING
    others = rng.sample([other for other in side if other != exponent], 3)
    if exponent == NEUTRAL:
        siblings = [("attitude_misread", other) for other in others]
    elif sale.formats[0] in PAY_RIVAL_BID:
        siblings = [("risk_misapplied", other) for other in (exponent, *others[1:])]
    else:
        siblings = [("exponent_misjudged", other) for other in others]
        if rng.coin():
            siblings[0] = "revenue_equivalence_assumed", NEUTRAL
    wrong = [(mistake, sale.amount(PAY_OWN_BID[0], sale.bidders, other)) for mistake, other in siblings]
    amounts = key, *(amount for _, amount in wrong)
    require(apart(amounts, 1), "two options are nearly equal")
    require(2 not in [amount.denominator for amount in amounts], "an option has no nearest dollar")
    return wrong
