"""A planner's goal for an exchange economy, and the price and transfer that reach it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from autosteer.element import Exact

from ..micro._forms import Pair, cost
from ._exchange import Exchange


@dataclass(frozen=True)
class Plan:
    economy: Exchange
    owned: tuple[int, int]  # by the first person, who gets the transfer
    goal: Literal["amount", "wealth"]
    target: int  # the first person's amount of the first good, or percentage of all wealth
    asks_price: bool

    @cached_property
    def bundle(self) -> Pair:
        amount = self.target if self.goal == "amount" else self.economy.amount_at_wealth(Fraction(self.target, 100))
        return self.economy.efficient_bundle(amount)

    @cached_property
    def price(self) -> Fraction:
        return self.economy.supporting_price(self.bundle[0])

    @property
    def decimals(self) -> int:
        return 2 if self.asks_price else 1

    def transfer_at(self, price: Exact) -> Fraction:
        if self.goal == "wealth":
            return cost((price, 1), self.economy.totals) * self.target / 100 - cost((price, 1), self.owned)
        return cost((price, 1), self.bundle) - cost((price, 1), self.owned)

    def answer_at(self, price: Exact) -> Fraction:
        return Fraction(price) if self.asks_price else self.transfer_at(price)
