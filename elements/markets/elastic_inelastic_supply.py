from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from .._siblings import other_steps
from ..micro import _check
from ..micro._reals import settled
from ._shock import GAPS, Shock, draw_shock, two_figures

_WIDEST_RATIO = Fraction(7, 4)  # of the two cases' answers


def _rungs(problem: Shock) -> list[tuple[str, Fraction]]:
    """Evenly spaced from the answer for horizontal supply, with that for vertical supply on any other rung."""
    flat, steep = (replace(problem, is_fixed=is_fixed).revenue_change for is_fixed in (False, True))
    steps = round((steep / flat - 1) / GAPS[steep / flat < 1])
    require(1 <= steps <= 3, "the two cases do not fit on the rungs")
    sizes = abs(flat), abs(flat + 3 * (steep - flat) / steps)
    require(67 < 100 * min(sizes) / max(sizes) < 73, "the spread of the options would show the rung")
    return [
        ("cases_swapped" if rung in (0, steps) else "shift_misread", settled(flat + (steep - flat) * rung / steps))
        for rung in range(4)
        if rung != steps * problem.is_fixed
    ]


def shift_at_the_old_price(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the shift times the old price, whatever the supply curve."""
    return nearest(options, problem.shift * problem.price)


def cost_passed_on(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Adds the change in cost to the price and the shift to the quantity, whatever the supply curve."""
    revenue = (problem.price + problem.cost_change) * (problem.quantity + problem.shift)
    return nearest(options, revenue - problem.price * problem.quantity)


def fixed_supply_moves_more(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the two largest changes if supply is fixed, and otherwise the two smallest."""
    return sorted(options, reverse=problem.is_fixed == (problem.shift > 0))[:2]


def steep_demand_moves_more(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the two largest changes if demand is inelastic, and otherwise the two smallest."""
    is_inelastic = problem.fall * problem.price < problem.quantity
    return sorted(options, reverse=is_inelastic == (problem.shift > 0))[:2]


def tenth_of_revenue(problem: Shock, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to a tenth of the old revenue, in the direction of the shift."""
    return nearest(options, Fraction(problem.price * problem.quantity, 10 if problem.shift > 0 else -10))


class ElasticInelasticSupply(AnswerElement[Shock]):
    """Trace a shock through a market whose supply is perfectly inelastic or perfectly elastic."""

    title = "Comparative Statics with Inelastic or Perfectly Elastic Supply"
    module = "steer_me/4.4"
    prerequisites = ("find_eq_price", "law_of_demand")
    types = {"default": "The change in sellers' revenue, which takes both the new price and the new quantity."}
    levels = (
        "Demand shifts.",
        "The unit cost changes too.",
        "No formula: the story describes a fixed stock or free entry.",
    )
    mistakes = {
        "cases_swapped": "Treats a vertical supply curve as horizontal, or the reverse.",
        "shift_misread": "Works with a shift in demand that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Shock:
        return draw_shock(rng, brief)

    def solve(self, problem: Shock) -> Fraction:
        """A fixed stock puts the shift into the price. Otherwise the price follows the cost."""
        return settled(problem.revenue_change)

    def check(self, problem: Shock) -> Fraction:
        """Finds the equilibrium before and after by a root search, and subtracts the revenues."""

        def revenue(shift: int, unit_cost: float) -> float:
            def willing_to_pay(amount: float) -> float:
                return problem.price - (amount - shift - problem.quantity) / problem.fall

            sold: float = problem.quantity
            if not problem.is_fixed:
                sold = _check.root(lambda amount: willing_to_pay(amount) - unit_cost, 0, 10 * problem.quantity)
            return sold * willing_to_pay(sold)

        later = revenue(problem.shift, float(problem.price + problem.cost_change))
        return _check.measured(later - revenue(0, problem.price))

    def distractors(self, problem: Shock, rng: Rng) -> list[tuple[str, Fraction]]:
        """Four shifts in a row, or two crossed with the other supply curve. A grid alone leaves an even guess."""
        if not problem.cost_change:
            return _rungs(problem)
        factor = Fraction(rng.between(104, 110), 100) ** rng.choice((-1, 1))
        slip = two_figures(abs(problem.shift) * factor) * (1 if problem.shift > 0 else -1) - problem.shift

        def answer(swapped: bool, slips: int) -> Fraction:
            misread = replace(problem, is_fixed=problem.is_fixed != swapped, shift=problem.shift + slips * slip)
            return settled(misread.revenue_change)

        ratio = answer(True, 0) / answer(False, 0) if problem.revenue_change else 0
        require(1 / _WIDEST_RATIO < ratio < _WIDEST_RATIO, "the two cases are far apart")
        grid = crossed("cases_swapped", "shift_misread", answer, percent=2)
        return grid if rng.coin() else [("shift_misread", answer(False, slips)) for slips in other_steps(rng)]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Shock]]:
        always = fixed_supply_moves_more, tenth_of_revenue, steep_demand_moves_more, shift_at_the_old_price
        return always if level == 1 else (*always, cost_passed_on)
