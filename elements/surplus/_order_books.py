"""A few buyers and sellers, each with a limit on quantity and a constant value or cost for a unit."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from autosteer.element import Brief, Rng, require


class Order(NamedTuple):
    quantity: int
    price: int  # a buyer's value, or a seller's cost


class Match(NamedTuple):
    quantity: int
    value: int
    cost: int

    @property
    def gain(self) -> int:
        return self.quantity * (self.value - self.cost)


@dataclass(frozen=True)
class Book:
    bids: tuple[Order, ...]
    asks: tuple[Order, ...]

    @cached_property
    def matches(self) -> list[Match]:
        """The highest values meet the lowest costs until one side runs out, even at a loss."""
        bids, asks = sorted(self.bids, key=lambda bid: bid.price), sorted(self.asks, key=lambda ask: -ask.price)
        matches = []
        while bids and asks:
            quantity = min(bids[-1].quantity, asks[-1].quantity)
            matches.append(Match(quantity, bids[-1].price, asks[-1].price))
            for side in (bids, asks):
                order = side.pop()
                if order.quantity > quantity:
                    side.append(Order(order.quantity - quantity, order.price))
        return matches

    @property
    def trades(self) -> list[Match]:
        return [match for match in self.matches if match.gain > 0]

    @property
    def surplus(self) -> Fraction:
        return Fraction(sum(trade.gain for trade in self.trades))

    @property
    def buyers_share(self) -> int:
        """At the lowest price that clears the market."""
        trades = self.trades
        price = max(trades[-1].cost, self.matches[len(trades)].value)
        return sum(trade.quantity * (trade.value - price) for trade in trades)

    @property
    def volume(self) -> int:
        return sum(match.quantity for match in self.matches)

    @property
    def spread(self) -> int:
        return self.matches[0].value - self.matches[0].cost

    @property
    def price(self) -> Fraction:
        """The plain average of those listed."""
        orders = self.bids + self.asks
        return Fraction(sum(order.price for order in orders), len(orders))


def draw_book(rng: Rng, brief: Brief) -> Book:
    """One buyer's value is low and one seller's cost is high, so that some trade would lose."""
    typical = rng.whole(brief.ranges["price"])

    def orders(usual: tuple[int, int], odd: tuple[int, int]) -> tuple[Order, ...]:
        first, second = (range(typical * low // 100, typical * high // 100) for low, high in (usual, odd))
        prices = rng.shuffled((*rng.sample(first, 3), rng.choice(second)))
        return tuple(Order(rng.whole(brief.ranges["order"]), price) for price in prices)

    book = Book(orders((105, 210), (55, 90)), orders((65, 100), (105, 150)))
    require(book.matches[-1].gain < 0, "every trade gains")
    return book
