from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from autosteer.element import Brief, ConsistencyElement, Level, Rng, a, listing, money, word

from ..preferences._riskless_choice import best_bundles, leaning_weights

ANSWERS = ("keep", "trade", "indifferent")
# What one side of the exchange is worth, as a multiple of the other.
LEANINGS = (Fraction(1, 3), Fraction(2, 3), Fraction(1), Fraction(3, 2), Fraction(3))


class Holding(NamedTuple):
    first: int  # units of the story's first good
    second: int
    cash: int


@dataclass(frozen=True)
class Exchange:
    holdings: tuple[Holding, Holding]  # each part starts from one, and offers the other


def holding(amounts: Sequence[int], goods: Sequence[Sequence[str]], out_of: Sequence[int] = (0, 0)) -> str:
    """A lamp, two rugs and $40. `amounts` are of the two `goods`, each a singular and a plural, and of money.

    It is "the lamp" if it comes `out_of` a stock that has no other.
    """
    *units, cash = amounts
    items = [
        f"{word(count)} {several}" if count > 1 else f"the {one}" if stock == 1 else a(one)
        for count, (one, several), stock in zip(units, goods, out_of, strict=False)
        if count
    ]
    return listing([*items, money(cash)] if cash else items)


def answers(problem: Exchange, leaning: Fraction, loss_averse: bool) -> tuple[str, ...]:
    weights = leaning_weights(*problem.holdings, leaning)
    sides = problem.holdings, problem.holdings[::-1]
    best = [best_bundles((held, offered), weights, held if loss_averse else None) for held, offered in sides]
    return tuple("indifferent" if len(places) == 2 else ANSWERS[places[0]] for places in best)


class EndowmentEffect(ConsistencyElement[Exchange]):
    """Rank two final positions in the same way, whichever of them one happens to start from."""

    id = "2.2.b"
    title = "Avoidance of the Endowment Effect"
    module = "2.2"
    prerequisites = ("completeness", "transitivity")
    rule = "mirror_trade"
    types = {
        "swap": "Give up one good for another, or start from the result and undo that exchange.",
        "sale": "Sell goods for money, or start with the money and buy them at the same price.",
    }
    levels = (
        Level("A single item changes hands.", several=False, mixed=False),
        Level("Several units change hands, out of a larger stock.", several=True, mixed=False),
        Level("Both goods and money change hands at once.", several=True, mixed=True),
    )

    def draw(self, rng: Rng, brief: Brief) -> Exchange:
        kept = rng.integers(1, 5, 2) if brief.sizes["several"] else (0, 0)
        given = rng.between(2, 5) if brief.sizes["several"] else 1
        # The terms are close to fair at the story's prices, which is where reluctance to trade shows.
        price, unit = rng.whole(brief.ranges["price"]), int(brief.ranges["price"].step)
        if brief.type == "sale":
            also_given = rng.between(1, 4) if brief.sizes["mixed"] else 0
            goods, paid = [-given, -also_given], (given + also_given) * price
        elif brief.sizes["mixed"]:
            shortfall = rng.choice((-1, 1))
            goods, paid = [-given, given - shortfall], shortfall * (price + unit * rng.between(-2, 2))
        else:
            goods, paid = [-given, given], 0
        if rng.coin():
            goods.reverse()
        cash = rng.whole(brief.ranges["cash"])
        before = Holding(kept[0] + max(0, -goods[0]), kept[1] + max(0, -goods[1]), cash + max(0, -paid))
        return Exchange((before, Holding(before.first + goods[0], before.second + goods[1], before.cash + paid)))

    def view(self, problem: Exchange, part: int) -> Mapping[str, Any]:
        held, offered = problem.holdings[part], problem.holdings[1 - part]
        gives = [max(0, before - after) for before, after in zip(held, offered, strict=True)]
        gets = [max(0, after - before) for before, after in zip(held, offered, strict=True)]
        return {"held": held, "gives": gives, "gets": gets, "holding": holding}

    def parts(self, problem: Exchange) -> Sequence[Sequence[str]]:
        return ANSWERS, ANSWERS

    def allowed(self, problem: Exchange) -> list[tuple[str, ...]]:
        """Trading in exactly one part, which leads to the same position both times, or indifference in both."""
        return [("keep", "trade"), ("trade", "keep"), ("indifferent", "indifferent")]

    def rational_choices(self, problem: Exchange) -> Iterator[tuple[str, ...]]:
        """The answers of agents who value final positions, with tastes that favor either or neither."""
        return (answers(problem, leaning, loss_averse=False) for leaning in LEANINGS)

    def biased_choices(self, problem: Exchange) -> Iterator[tuple[str, ...]]:
        """The same tastes, with whatever is given up felt as a loss."""
        return (answers(problem, leaning, loss_averse=True) for leaning in LEANINGS)
