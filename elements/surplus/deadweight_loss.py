from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._reals import settled, to_figures
from ._dollar_options import rounded, roundest
from ._monopolies import Monopoly, Records, curves_of, draw_monopoly, stated_functions

# With straight lines the transfer is always twice the loss, so counting it triples the answer.
_SCALINGS = (("transfer_counted", Fraction(3)), ("transfer_removed_twice", Fraction(1, 3)))


def _near_miss(problem: Monopoly, rng: Rng) -> tuple[str, Fraction]:
    """A mistake about cost, and the factor by which it moves the loss. That is as often up as down."""
    curves = curves_of(problem)
    if curves.cost.square:
        steeper = 1 + 2 * curves.cost.square / curves.fall
        return rng.choice((("marginal_cost_held_flat", steeper), ("buyers_part_only", 1 / steeper)))
    if isinstance(problem, Records):
        overhead = curves.cost.fixed / max(period.sold for period in problem.periods)
        mistake, factor = "average_cost_used", (1 - overhead / curves.spread) ** 2
    else:
        mistake, factor = "cost_misread", Fraction(rng.between(78, 94), 100)
    return rng.choice(((mistake, factor), ("cost_misread", 1 / factor)))


def costs_ignored(problem: Monopoly, options: Sequence[Exact]) -> list[Exact]:
    """Takes a quarter of the area under the demand curve, which is the loss if output costs nothing."""
    return nearest(options, curves_of(problem).demand.surplus(0) / 4)


def whole_triangle(problem: Monopoly, options: Sequence[Exact]) -> list[Exact]:
    """Takes the whole area between the demand curve and the first unit's cost."""
    curves = curves_of(problem)
    return nearest(options, curves.demand.surplus(curves.cost.linear))


def smaller_pair(problem: Monopoly, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the two largest options, as triangles are small."""
    return sorted(options)[:2]


class DeadweightLoss(AnswerElement[Monopoly]):
    """Find the surplus that is lost when a monopolist charges everyone its most profitable price."""

    title = "Deadweight Loss of a Monopoly"
    module = "steer_me/5.2"
    prerequisites = ("efficient_surplus", "profit_maximization")
    types = {"default": "The total surplus at the efficient output, less that at the monopolist's."}
    levels = (
        "Straight demand and constant marginal cost.",
        "Rising marginal cost.",
        "No formulas: two periods' prices, sales and total costs reveal the curves.",
    )
    mistakes = {
        "transfer_counted": "Adds the surplus that merely passes from the buyers to the seller.",
        "transfer_removed_twice": "Takes the triangle to include the transfer, and keeps only a third of it.",
        "marginal_cost_held_flat": "Costs all the lost units at the marginal cost of the last one made.",
        "buyers_part_only": "Counts only the part of the triangle above the competitive price.",
        "average_cost_used": "Takes average cost for marginal cost.",
        "cost_misread": "Works with a marginal cost that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Monopoly:
        problem = draw_monopoly(rng, brief)
        loss = curves_of(problem).loss
        require(loss != to_figures(loss, 3), "a round key would stand out from the other options")
        return problem

    def solve(self, problem: Monopoly) -> Fraction:
        """Half of the gap between price and marginal cost, times the output that is lost."""
        return settled(curves_of(problem).loss)

    def check(self, problem: Monopoly) -> Fraction:
        """Searches for the outputs of most profit and of most surplus, and compares the surplus at the two."""
        price, cost = stated_functions(problem)
        sated = _check.root(price, 0, 10**7)

        def surplus(output: float) -> float:
            return _check.area(price, 0, output) - cost(output)

        chosen = _check.peak(lambda output: price(output) * output - cost(output), 0, sated)
        return _check.measured(surplus(_check.peak(surplus, 0, sated)) - surplus(chosen))

    def distractors(self, problem: Monopoly, rng: Rng) -> list[tuple[str, Fraction]]:
        """A mistake about the transfer is crossed with one about cost, and each goes either way."""
        loss, (far, scale), (near, factor) = curves_of(problem).loss, rng.choice(_SCALINGS), _near_miss(problem, rng)
        return rounded(crossed(far, near, lambda scaled, missed: loss * scale**scaled * factor**missed))

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Monopoly]]:
        return costs_ignored, whole_triangle, smaller_pair, roundest

    def workings(self, problem: Monopoly) -> Mapping[str, Any]:
        return {"curves": curves_of(problem)}
