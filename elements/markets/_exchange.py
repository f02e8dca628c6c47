"""An exchange economy of two people and two goods. A price is that of the first good, in units of the second."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact, Rng

from ..micro._forms import Amounts, CobbDouglas, Pair, cost, mrs


@dataclass(frozen=True)
class Exchange:
    """Tastes are Cobb-Douglas. `owned` is always the first person's endowment, and the second has the rest."""

    shares: Pair  # of each person's budget that goes to the first good
    totals: tuple[int, int]  # of each good

    def tastes(self, person: int) -> CobbDouglas:
        return CobbDouglas((self.shares[person], 1 - self.shares[person]))

    def rest(self, bundle: Amounts) -> Pair:
        return Fraction(self.totals[0] - bundle[0]), Fraction(self.totals[1] - bundle[1])

    def demands(self, price: Exact, owned: Amounts) -> tuple[Pair, Pair]:
        prices = price, 1
        first, second = cost(prices, owned), cost(prices, self.rest(owned))
        return self.tastes(0).demand(prices, first), self.tastes(1).demand(prices, second)

    def clearing_price(self, owned: Amounts) -> Fraction:
        rest = self.rest(owned)
        kept = self.shares[0] * owned[0] + self.shares[1] * rest[0]
        return (self.shares[0] * owned[1] + self.shares[1] * rest[1]) / (self.totals[0] - kept)

    def efficient_bundle(self, amount: Exact) -> Pair:
        """The first person's, on the contract curve, with this amount of the first good."""
        own, other = (1 / share - 1 for share in self.shares)
        return Fraction(amount), self.totals[1] * own * amount / (own * amount + other * (self.totals[0] - amount))

    def supporting_price(self, amount: Exact) -> Fraction:
        return mrs(self.tastes(0), self.efficient_bundle(amount))

    def amount_at_wealth(self, part: Fraction) -> Fraction:
        """The first person's amount of the first good, in the equilibrium where they have this part of all wealth."""
        own, other = self.shares[0] * part, self.shares[1] * (1 - part)
        return self.totals[0] * own / (own + other)


def unlike_shares(rng: Rng) -> Pair:
    """They differ by 0.15 or more, since like tastes would make the price the same all along the contract curve."""
    low = rng.between(4, 11)
    first, second = rng.shuffled((low, rng.between(low + 3, 16)))
    return Fraction(first, 20), Fraction(second, 20)
