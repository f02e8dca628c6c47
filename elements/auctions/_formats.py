"""The four standard auctions of one item, by who sets the price."""

from typing import Literal

Format = Literal["first_price", "dutch", "second_price", "english"]
PAY_OWN_BID: tuple[Format, ...] = ("first_price", "dutch")
PAY_RIVAL_BID: tuple[Format, ...] = ("second_price", "english")
