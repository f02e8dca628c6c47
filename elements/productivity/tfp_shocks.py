import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, highest, nearest, require

from ..micro import _check
from ..micro._forms import ONE, ZERO, CobbDouglas, Pair, cost
from ..micro._reals import settled
from ..micro._rungs import Lure
from ._ratio_rungs import toward

_CLASSIC = "equal_and_opposite"


@dataclass(frozen=True)
class Shock:
    """Changes are relative: 0.1 is a rise of 10%."""

    price: Fraction
    gain: Fraction  # in total factor productivity
    labor_share: Fraction = ONE / 2  # which matters only if an input price moves
    moves: Pair = (ZERO, ZERO)  # in the wage and the rental rate

    @property
    def shares(self) -> Pair:
        return self.labor_share, 1 - self.labor_share

    @cached_property
    def input_index(self) -> Fraction:
        return CobbDouglas(self.shares).value([1 + move for move in self.moves])

    @property
    def change(self) -> Fraction:
        return self.price * (self.input_index / (1 + self.gain) - 1)


def _change(rng: Rng, sizes: Sequence[int], sign: int) -> Fraction:
    return Fraction(sign * rng.choice(sizes), 100)


def percentages_added(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Takes productivity's percentage change from those of the input prices, weighted by their shares."""
    return nearest(options, problem.price * (cost(problem.shares, problem.moves) - problem.gain))


def full_pass_through(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Passes the whole percentage change in the wage on to the price."""
    return nearest(options, problem.price * ((1 + problem.moves[0]) / (1 + problem.gain) - 1))


def smallest_change(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Takes the change nearest to zero."""
    return nearest(options, 0)


def largest_change(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Takes the change farthest from zero."""
    return highest(options, abs)


class TfpShocks(AnswerElement[Shock]):
    """Find how the long-run price of a competitive industry responds to productivity and input prices."""

    title = "Comparative Statics with Total Factor Production Shocks"
    module = "steer_me/4.4"
    prerequisites = ("cost_minimization_problem", "finding_tfp", "find_eq_price")
    types = {"default": "The signed change in the price, under constant returns and free entry."}
    levels = (
        "Only productivity changes.",
        "The wage changes too, with a Cobb-Douglas production function.",
        "No formula and no price: fixed cost shares reveal both, and both input prices change.",
    )
    mistakes = {
        _CLASSIC: "Subtracts productivity's percentage change from the price's, instead of dividing by its factor.",
        "pass_through_misjudged": "Passes too much or too little of the shocks on to the price.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Shock:
        price, gain = rng.fraction(brief.ranges["price"]), _change(rng, range(5, 21), brief.evenly((-1, 1)))
        if brief.level == 1:
            return Shock(price, gain)
        # Input prices often outweigh productivity, so that its direction doesn't give the price's.
        wage = _change(rng, (12, 15, 18, 20, 24, 25, 28, 30, 35), rng.choice((-1, 1, 1)))
        rent = _change(rng, (8, 10, 12, 15, 20, 25, 30), rng.choice((-1, 1))) if brief.level == 3 else ZERO
        require(wage > -0.21 and abs(wage - rent) > 0.11, "the wage falls too far, or the shares hardly matter")
        problem = Shock(price, gain, rng.fraction(brief.ranges["labor_share"]), (wage, rent))
        require(0.03 < abs(problem.change) / price < 0.3, "the price moves too little or too much")
        return problem

    def solve(self, problem: Shock) -> Fraction:
        """Price is unit cost: an index of the input prices, divided by productivity."""
        return settled(problem.change, 2)

    def check(self, problem: Shock) -> Fraction:
        """Searches the unit isoquant for the least cost, before and after. Inputs first cost a dollar a unit."""
        share = float(problem.labor_share)

        def unit_cost(productivity: float, wage: float, rent: float) -> float:
            def bill(log_labor: float) -> float:
                capital = math.exp((-math.log(productivity) - share * log_labor) / (1 - share))
                return wage * math.exp(log_labor) + rent * capital

            return bill(_check.peak(lambda log_labor: -bill(log_labor), -4, 4))

        after = unit_cost(*(float(1 + change) for change in (problem.gain, *problem.moves)))
        return _check.measured(float(problem.price) * (after / unit_cost(1, 1, 1) - 1), 2)

    def distractors(self, problem: Shock, rng: Rng) -> list[tuple[str, Fraction]]:
        lure = Lure(_CLASSIC, problem.price * (problem.input_index - 1 - problem.gain))
        return toward(problem.change, lure, "pass_through_misjudged", 6, rng, 2)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Shock]]:
        rules = percentages_added, smallest_change, largest_change
        return rules if level == 1 else (*rules, full_pass_through)
