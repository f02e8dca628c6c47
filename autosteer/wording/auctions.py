"""The standard auctions, described by their rules and never by name."""

RULES = {
    "first_price": "bids are sealed, and the highest bidder wins and pays its own bid",
    "dutch": "the price falls continuously until a bidder claims the item and pays that price",
    "second_price": "bids are sealed, and the highest bidder wins and pays the second-highest bid",
    "english": (
        "the price rises continuously, bidders drop out publicly and for good, and the last one left pays the price at "
        "which its last rival dropped out"
    ),
}
