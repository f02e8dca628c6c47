"""Rules of thumb for bids, revenue and the better venue when bidders may not be risk neutral."""

from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import highest, lowest, nearest

from ._formats import PAY_OWN_BID
from ._sale import NEUTRAL, Precedent, Sale

Amounts = Sequence[Fraction]


def _venue(sale: Sale, pays_own_bid: bool) -> str:
    return "first" if (sale.formats[0] in PAY_OWN_BID) == pays_own_bid else "second"


def _earlier_share(sale: Sale) -> Fraction:
    assert isinstance(sale.attitude, Precedent)
    return sale.attitude.share


def own_bid_earns_more(sale: Sale, options: Sequence[str]) -> str:
    """Takes the venue where the winner pays its own bid."""
    return _venue(sale, pays_own_bid=True)


def open_bidding_earns_more(sale: Sale, options: Sequence[str]) -> list[str]:
    """Takes a venue where the bids are not sealed."""
    return [
        venue for venue, kind in zip(("first", "second"), sale.formats, strict=True) if kind in ("dutch", "english")
    ]


def high_share_means_caution(sale: Sale, options: Sequence[str]) -> str:
    """Takes the bidders for risk averse just when they bid over two thirds of their values in the earlier auction."""
    return _venue(sale, pays_own_bid=_earlier_share(sale) > Fraction(2, 3))


def lower_fee(sale: Sale, options: Sequence[str]) -> str:
    """Takes the venue with the lower fee."""
    return "first" if sale.fees[0] < sale.fees[1] else "second"


def large_fee_gap_decides(sale: Sale, options: Sequence[str]) -> str:
    """Takes the cheaper venue just when the fees differ by more than a fifteenth of the highest value."""
    is_large = 15 * abs(sale.fees[0] - sale.fees[1]) > sale.high
    return "first" if (sale.fees[0] < sale.fees[1]) == is_large else "second"


def risk_ignored(sale: Sale, options: Amounts) -> list[Fraction]:
    """Takes the option nearest to the answer for risk-neutral bidders."""
    return nearest(options, sale.amount(sale.formats[0], sale.bidders, NEUTRAL))


def earlier_share_reused(sale: Sale, options: Amounts) -> list[Fraction]:
    """Applies the share that was bid in the earlier auction, whatever the number of bidders."""
    return nearest(options, _earlier_share(sale) * (sale.value or sale.high * sale.bidders / (sale.bidders + 1)))


def extreme_by_attitude(sale: Sale, options: Amounts) -> list[Fraction]:
    """Takes the highest option if the bidders are risk averse, and the lowest if they are risk seeking."""
    return [] if sale.exponent == NEUTRAL else (highest if sale.exponent < NEUTRAL else lowest)(options, float)


def three_quarters_of_value(sale: Sale, options: Amounts) -> list[Fraction]:
    """Takes the option nearest to three quarters of the bidder's value."""
    return nearest(options, 0.75 * (sale.value or 0))


def middle_of_range(sale: Sale, options: Amounts) -> list[Fraction]:
    """Takes the option nearest to the mean value."""
    return nearest(options, (sale.low + sale.high) / 2)


FOR_VENUES = own_bid_earns_more, open_bidding_earns_more
FOR_FEES = lower_fee, large_fee_gap_decides
FOR_BIDS = risk_ignored, extreme_by_attitude, three_quarters_of_value
FOR_REVENUES = risk_ignored, extreme_by_attitude, middle_of_range
