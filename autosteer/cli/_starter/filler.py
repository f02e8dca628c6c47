"""Rewrite this for your own skill. autosteer's docs/writing-elements.md is the guide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, apart, nearest, require


@dataclass(frozen=True)
class Sales:
    """What the text states. It is stored as the `problem` column."""

    products: tuple[str, ...]
    prices: tuple[int, ...]
    costs: tuple[int, ...]  # of one unit
    units: tuple[int, ...]
    fixed_costs: tuple[int, ...]  # all 0 at level 1
    asked: int  # a product


def _ranked_by(scores: Sequence[int], asked: int, options: Sequence[int]) -> int:
    """The option that stands among the options where the product stands among the products."""
    return sorted(options)[sum(score < scores[asked] for score in scores)]


# Rules of thumb: cheap ways to pick an option. The engine passes over seeds until each does no better than chance.
def by_price(problem: Sales, options: Sequence[int]) -> int:
    """Takes the dearer product to earn more."""
    return _ranked_by(problem.prices, problem.asked, options)


def by_units(problem: Sales, options: Sequence[int]) -> int:
    """Takes the product that sells more to earn more."""
    return _ranked_by(problem.units, problem.asked, options)


def half_of_revenue(problem: Sales, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to half of the product's revenue."""
    return nearest(options, problem.prices[problem.asked] * problem.units[problem.asked] // 2)


class Starter(AnswerElement[Sales]):
    """Work out a product's profit from its price, its costs and its sales."""

    title = "Starter"
    module = "1.1"
    prerequisites = ("add_sub", "mult_div")
    types = {"default": "The profit on one of four products."}
    levels = (Level("Only unit costs.", fixed_costs=False), Level("Fixed costs too.", fixed_costs=True))
    mistakes = {"wrong_product": "Reads another product's row."}

    def draw(self, rng: Rng, brief: Brief) -> Sales:
        products = rng.sample(brief.words["catalog"], brief.options)
        prices = tuple(rng.whole(brief.ranges["price"]) for _ in products)
        costs = tuple(rng.between(price // 4, price * 2 // 3) for price in prices)
        fixed = tuple(rng.between(price, 6 * price) if brief.sizes["fixed_costs"] else 0 for price in prices)
        # The profits lie close together, so that a rough estimate can't tell them apart.
        typical = rng.whole(brief.ranges["units"]) * rng.whole(brief.ranges["price"]) // 2
        margins = [typical * rng.between(90, 110) // 100 + cost for cost in fixed]
        units = tuple(total // (price - cost) for total, price, cost in zip(margins, prices, costs, strict=True))
        return Sales(products, prices, costs, units, fixed, asked=brief.evenly(range(len(products))))

    def solve(self, problem: Sales) -> int:
        """The margin on each unit times the units sold, less the fixed cost."""
        row = problem.asked
        return (problem.prices[row] - problem.costs[row]) * problem.units[row] - problem.fixed_costs[row]

    def check(self, problem: Sales) -> int:
        """Keeps a ledger of every receipt and payment, and adds it up."""
        row = problem.asked
        return sum([-problem.fixed_costs[row], *[problem.prices[row], -problem.costs[row]] * problem.units[row]])

    def distractors(self, problem: Sales, rng: Rng) -> Iterator[tuple[str, int]]:
        # Siblings: each option answers an equally likely question, so none stands out as the key.
        profits = [self.solve(replace(problem, asked=row)) for row in range(len(problem.products))]
        require(apart(profits, percent=1), "two profits are nearly equal")
        return (("wrong_product", profit) for row, profit in enumerate(profits) if row != problem.asked)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Sales]]:
        return by_price, by_units, half_of_revenue
