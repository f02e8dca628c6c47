from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._elasticity import point_elasticity
from ..micro._firms import Cost
from ..micro._markets import Line
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._supply_curves import Bowed, Consignment, Supply, draw_supply, quantity_and_slope

_LADDER = Ladder("point_misplaced", spacing=(1, 4), decimals=3)
_MOST_OUTPUT = 10**4


@dataclass(frozen=True)
class Offer:
    supply: Supply
    price: int

    @cached_property
    def response(self) -> tuple[Fraction, Fraction]:
        return quantity_and_slope(self.supply, self.price)

    @property
    def elasticity(self) -> Fraction:
        quantity, slope = self.response
        return point_elasticity(slope, quantity, self.price)


def _supplied(supply: Supply, price: float) -> float:
    """For the second route: read off the curve, or searched for where another unit adds no profit."""
    match supply:
        case Line():
            return _check.of_one(supply)(price)
        case Bowed():
            return _check.of_one(supply.curve)(price) - supply.less
        case Cost():
            total = _check.of_one(supply)
            cheapest_unit = _check.peak(lambda output: -_check.slope(total, output), 1, _MOST_OUTPUT)
            return _check.root(lambda output: price - _check.slope(total, output), cheapest_unit, _MOST_OUTPUT)
        case Consignment((low, high), (at_low, at_high), commission):

            def gain(output: float) -> float:
                cost = (at_low * (high - output) + at_high * (output - low)) / (high - low)
                return price - price * float(commission) - cost

            return _check.root(gain, 0, _MOST_OUTPUT)


def slope_only(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the rise in quantity for a dollar."""
    return nearest(options, problem.response[1])


def inverse_slope(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the rise in price for a unit."""
    return nearest(options, 1 / problem.response[1])


def unit_elastic(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to one."""
    return nearest(options, 1)


class SupplyElasticity(AnswerElement[Offer]):
    """Find the percentage by which the quantity supplied responds to one percent on the price."""

    title = "Price Elasticity of Supply"
    module = "steer_me/3.3"
    prerequisites = ("price_elasticity", "marginal_cost")
    types = {"default": "The point elasticity at a given market price."}
    levels = (
        "On a supply curve, direct or inverse.",
        "From a price taker's cubic cost function.",
        "No formula: two points on a straight marginal cost curve, and a commission on sales.",
    )
    mistakes = {
        "slope_for_elasticity": "Gives the rise in quantity for a dollar.",
        "point_misplaced": "Scales the slope by a ratio of price to quantity that is a little off.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Offer:
        price = rng.whole(brief.ranges["price"])
        problem = Offer(draw_supply(rng, brief, price), price)
        require(problem.response[0] > 0, "nothing is supplied")
        return problem

    def solve(self, problem: Offer) -> Fraction:
        """The slope of supply in closed form, times price over quantity."""
        return settled(problem.elasticity, 3)

    def check(self, problem: Offer) -> Fraction:
        """Finds the quantities at two prices a hair apart, and divides the percentage changes."""
        less, more = (_supplied(problem.supply, problem.price * factor) for factor in (0.9995, 1.0005))
        return _check.measured((more - less) / ((more + less) / 2) / 0.001, 3)

    def distractors(self, problem: Offer, rng: Rng) -> list[tuple[str, Fraction]]:
        return _LADDER.around(problem.elasticity, Lure("slope_for_elasticity", problem.response[1]), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Offer]]:
        return slope_only, inverse_slope, unit_elastic

    def view(self, problem: Offer, part: int) -> Mapping[str, Any]:
        return {"is_inverse": isinstance(problem.supply, Line)}
