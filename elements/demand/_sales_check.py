"""The second route from a seller's records."""

from collections.abc import Sequence
from fractions import Fraction

from ._sales_records import Plan, Record, Terms


def fitted_slope(records: Sequence[Record]) -> float:
    import numpy as np

    levels = {record.terms.shifter for record in records}

    def row(terms: Terms) -> list[float]:
        # If no level repeats, only a straight-line effect of the shifter leaves the slope known.
        shifts = [terms.shifter == level for level in levels] if len(levels) < len(records) else [1, terms.shifter]
        return [float(terms.price), *map(float, shifts)]

    return float(np.linalg.solve([row(record.terms) for record in records], [record.sold for record in records])[0])


def last_consistent(records: Sequence[Record], plan: Plan) -> int:
    def appeal(terms: Terms) -> tuple[Fraction, int]:
        bill = terms.price + terms.fee - terms.price * Fraction(terms.discount, 100)
        return -bill, terms.shifter if plan.lifts else -terms.shifter

    def beats(one: tuple[Fraction, int], other: tuple[Fraction, int]) -> bool:
        return one[0] >= other[0] and one[1] >= other[1]

    planned, past = appeal(plan.terms), [(appeal(record.terms), record.sold) for record in records]

    def is_possible(sales: int) -> bool:
        return not any(
            (sales < sold and beats(planned, seen)) or (sales > sold and beats(seen, planned)) for seen, sold in past
        )

    possible = [sales for _, sold in past for sales in (sold - 1, sold, sold + 1) if is_possible(sales)]
    return min(possible) if plan.is_floor else max(possible)
