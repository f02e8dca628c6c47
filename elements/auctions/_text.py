"""The standard auctions, described by their rules and never by name, and their prices."""

from fractions import Fraction

from autosteer.element import money

RULES = {
    "first_price": "bids are sealed, and the highest bidder wins and pays its own bid",
    "dutch": "the price falls continuously until a bidder claims the item and pays that price",
    "second_price": "bids are sealed, and the highest bidder wins and pays the second-highest bid",
    "english": (
        "the price rises continuously, bidders drop out publicly and for good, and the last one left pays the price at "
        "which its last rival dropped out"
    ),
}


def nearest_dollar(price: Fraction) -> str:
    """As `places(0)` and then `money`, without the steps between."""
    top, bottom = price.as_integer_ratio()
    dollars = (2 * abs(top) + bottom) // (2 * bottom)
    return money(-dollars if top < 0 else dollars)
