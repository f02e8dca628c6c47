"""A seller's records, in which both the price and something that shifts demand vary."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from autosteer.element import Brief, Range, Redraw, Rng, require

_DISCOUNTS = (0, 10, 15, 20, 25)
_CLEAR_OF_PLAN = 0.05  # dollars, so that rounding to cents settles no comparison
_LEAST_SHIFT = 0.04  # of sales, so that the shifter visibly matters


@dataclass(frozen=True)
class Terms:
    price: Fraction
    shifter: int
    discount: int = 0  # percent, off the price but not the fee
    fee: Fraction = Fraction(0)

    @cached_property
    def paid(self) -> Fraction:
        return self.price * (100 - self.discount) / 100 + self.fee


@dataclass(frozen=True)
class Record:
    terms: Terms
    sold: int


@dataclass(frozen=True)
class Plan:
    terms: Terms
    lifts: bool  # whether more of the shifter raises demand
    is_floor: bool

    def price_allows(self, record: Record) -> bool:
        return (record.terms.paid > self.terms.paid) == self.is_floor

    def shifter_allows(self, record: Record) -> bool:
        lead = self.terms.shifter - record.terms.shifter
        return lead == 0 or (lead > 0) == (self.lifts == self.is_floor)

    def bounds(self, records: Sequence[Record]) -> list[int]:
        """The sales that bound the plan's, the tightest first."""
        sales = [record.sold for record in records if self.shifter_allows(record) and self.price_allows(record)]
        return sorted(sales, reverse=self.is_floor)


def _values(span: Range) -> range:
    return range(int(span.low), int(span.high) + 1, int(span.step))


def _prices(rng: Rng, brief: Brief, count: int) -> list[Fraction]:
    low, high, step = brief.ranges["price"]
    return [Fraction(low + tick * step) for tick in rng.sample(range((high - low) // step + 1), count)]


def _on_a_line(rng: Rng, brief: Brief, prices: Sequence[Fraction]) -> list[int]:
    typical, elasticity = rng.whole(brief.ranges["sales"]), rng.between(8, 15) / 10
    middle = float(brief.ranges["price"].low + brief.ranges["price"].high) / 2
    return [round(typical * (1 - elasticity * (float(price) / middle - 1))) for price in prices]


def _least_width(prices: Sequence[Fraction], sales: Sequence[int]) -> float:
    """Of the band of parallel lines through the records, whichever two share a line, so as to favor no pair."""
    points = [(float(price), sold) for price, sold in zip(prices, sales, strict=True)]
    slopes = [(two[1] - one[1]) / (two[0] - one[0]) for one, two in combinations(points, 2)]
    bands = [[sold - slope * price for price, sold in points] for slope in slopes]
    return min(max(band) - min(band) for band in bands)


def with_two_on_one_curve(rng: Rng, brief: Brief) -> list[Record]:
    """Prices and sales come first, and the shifter is fitted to them, so that any two could share a curve."""
    prices, levels = _prices(rng, brief, 4), _values(brief.ranges["shifter"])
    sales = [sold + sold * rng.between(-50, 50) // 1000 for sold in _on_a_line(rng, brief, prices)]
    require(_least_width(prices, sales) > _LEAST_SHIFT * sum(sales) / 4, "demand hardly shifts")
    slope = (sales[1] - sales[0]) / (prices[1] - prices[0])
    require(slope < 0, "demand slopes up")
    shifts = [brief.words["pull"] * (sold - slope * price) for price, sold in zip(prices, sales, strict=True)]
    least, width = min(shifts), max(shifts) - min(shifts)
    span = rng.between(len(levels) // 2, len(levels) - 1)
    start = rng.below(len(levels) - span)
    shifters = [levels[start + round((shift - least) / width * span)] for shift in shifts]
    require(len(set(shifters)) == 3, "another two share a curve")
    return [Record(Terms(price, shifter), sold) for price, shifter, sold in zip(prices, shifters, sales, strict=True)]


def with_two_at_one_price(rng: Rng, brief: Brief) -> list[Record]:
    twice, once = _prices(rng, brief, 2)
    prices, levels = (twice, twice, once), _values(brief.ranges["shifter"])
    sales = _on_a_line(rng, brief, prices)
    per_tick = brief.words["pull"] * (sales[0] * rng.between(8, 18) // (100 * len(levels)))
    ticks = rng.sample(range(len(levels)), 3)
    return [
        Record(Terms(price, levels[tick]), sold + per_tick * (tick - ticks[0]))
        for price, tick, sold in zip(prices, ticks, sales, strict=True)
    ]


def _terms(rng: Rng, brief: Brief, levels: range) -> Terms:
    price, fee = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["fee"])
    return Terms(price, rng.choice(levels), rng.choice(_DISCOUNTS), fee)


def with_fees(rng: Rng, brief: Brief) -> list[Record]:
    levels = _values(brief.ranges["shifter"])
    offers = [_terms(rng, brief, levels) for _ in range(5)]
    typical, lift = rng.whole(brief.ranges["sales"]), brief.words["pull"] * rng.between(22, 36) / 100

    def sold(terms: Terms) -> int:
        shift: float = 1 + lift * (levels.index(terms.shifter) / len(levels) - 0.5)
        return round(typical * shift * float(offers[0].paid) / float(terms.paid))

    records = [Record(terms, sold(terms)) for terms in offers]
    require(len({record.sold for record in records}) == len(records), "two periods sold the same")
    return records


def plan_for(rng: Rng, brief: Brief, records: Sequence[Record]) -> Plan:
    """The tightest bound is as likely to be the highest sales on record as any other."""
    is_floor, lifts = brief.evenly((True, False)), brief.words["pull"] > 0
    wanted = brief.evenly(sorted(records, key=lambda record: record.sold))
    levels = _values(brief.ranges["shifter"])
    at = levels.index(wanted.terms.shifter)
    allowed = levels[at:] if lifts == is_floor else levels[: at + 1]
    tighter = [record for record in records if record is not wanted and (record.sold > wanted.sold) == is_floor]
    for _ in range(8):
        plan = Plan(_terms(rng, brief, allowed), lifts, is_floor)
        if not plan.price_allows(wanted) or plan.bounds(records)[0] != wanted.sold:
            continue
        # Checking only the price, or only the shifter, should lead to a bound that is too tight.
        traps = sum(any(map(allows, tighter)) for allows in (plan.price_allows, plan.shifter_allows))
        if traps < min(2, len(tighter)):
            continue
        by_price = [abs(float(record.terms.paid) - float(plan.terms.paid)) for record in records]
        by_shifter = [abs(record.terms.shifter - plan.terms.shifter) for record in records]
        # Left to chance, the record that is nearest in either would give the bound half of the time.
        tells = sum(gaps[records.index(wanted)] == min(gaps) for gaps in (by_price, by_shifter))
        if min(by_price) > _CLEAR_OF_PLAN and not rng.below(1 + 3 * tells):
            return plan
    raise Redraw("no plan has the wanted bound")
