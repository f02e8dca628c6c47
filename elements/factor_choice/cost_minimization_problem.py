from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import power, settled
from ..micro._rungs import Ladder, Lure
from ._hiring import input_prices, like_the_key
from ._hiring_check import least_costly
from ._orders import Order, Tasks, sites, smooth, tasks

_LADDER = Ladder("arithmetic_slip", (3, 12), 4)


def more_of_the_cheaper(problem: Order, options: Sequence[Exact]) -> Exact:
    """Takes the most hours if the input has the lower price, and otherwise the fewest."""
    return max(options) if problem.prices[problem.asked] == min(problem.prices) else min(options)


def lowest_figure(problem: Order, options: Sequence[Exact]) -> Exact:
    """Takes the smallest option, since something is being minimized."""
    return min(options)


def equal_amounts(problem: Order, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to using the inputs, or the sites, equally."""
    match technology := problem.technology:
        case CobbDouglas():
            return nearest(options, power(problem.output / technology.scale, 1 / Fraction(sum(technology.exponents))))
        case Tasks():
            return nearest(options, sum(problem.output / sum(rates) for rates in technology.rates))
    return nearest(options, Fraction(problem.output * sum(site.hours[problem.asked] for site in technology.sites), 3))


def fewest_hours_first(problem: Order, options: Sequence[Exact]) -> list[Exact]:
    """Ranks the sites, or the inputs for each task, by hours alone, without the prices."""
    return nearest(options, problem.hours((1, 1)))


def one_corner_only(problem: Order, options: Sequence[Exact]) -> list[Exact]:
    """Works out one corner, where the input asked about does every task, and compares it with no other."""
    assert isinstance(problem.technology, Tasks)
    return nearest(options, problem.technology.hours([problem.asked] * 3, problem.asked, problem.output))


def _other_corners(problem: Order, technology: Tasks, rng: Rng) -> list[tuple[str, Fraction]]:
    """All four options agree on one task, and cross the two choices of input for the others."""
    best, asked = technology.used(problem.prices), problem.asked
    agreed = rng.choice([task for task, used in enumerate(best) if used == asked])
    names = {
        (int(problem.prices[1] < problem.prices[0]),) * 3: "lower_priced_input",
        tuple(technology.used(problem.prices[::-1])): "price_ratio_inverted",
    }
    return [
        (names.get(plan, "dearer_corner"), technology.hours(plan, asked, problem.output))
        for plan in product((0, 1), repeat=3)
        if plan[agreed] == asked and list(plan) != best
    ]


class CostMinimizationProblem(AnswerElement[Order]):
    """Find the cheapest way to produce a set amount of output."""

    title = "Expenditure Minimization"
    module = "steer_me/3.2"
    prerequisites = ("marginal_production", "constrained_optimization")
    types = {"default": "The hours of one input in the least-cost plan."}
    levels = (
        "Cobb-Douglas technology, where the best plan is a tangency.",
        "Three complementary tasks, each open to two perfect substitutes, where it is at a corner and a kink.",
        "No formula: three sites, each with its own fixed proportions and capacity.",
    )
    mistakes = {
        "price_ratio_inverted": "Chooses the inputs with the ratio of their prices upside down.",
        "lower_priced_input": "Uses only the input with the lower hourly price, whatever it yields.",
        "dearer_corner": "Gives a task to the input that costs more for a unit of output.",
        "arithmetic_slip": "Is a little off in the arithmetic.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Order:
        prices, output = input_prices(rng, brief), rng.whole(brief.ranges["output"])
        require(prices[0] != prices[1], "the price ratio is its own inverse")
        asked = brief.evenly((0, 1))
        if brief.level == 2:
            return Order(tasks(rng, brief, prices, asked), prices, output, asked)
        return Order(smooth(rng, output) if brief.level == 1 else sites(rng, prices, output), prices, output, asked)

    def solve(self, problem: Order) -> Fraction:
        """The tangency in closed form, the cheaper input for each task, or the sites in order of unit cost."""
        return settled(problem.hours(problem.prices))

    def check(self, problem: Order) -> Fraction:
        """Searches the isoquant, or prices every way to assign the tasks or to fill the sites in turn."""
        technology, output, (wage, rental) = problem.technology, problem.output, problem.prices
        if isinstance(technology, CobbDouglas):
            return _check.measured(least_costly(_check.of_two(technology), problem.prices, output)[problem.asked])
        plans = []
        if isinstance(technology, Tasks):
            ways = [((output / by_hand, 0), (0, output / by_machine)) for by_hand, by_machine in technology.rates]
            plans = [[Fraction(sum(each)) for each in zip(*plan, strict=True)] for plan in product(*ways)]
        else:
            for order in permutations(technology.sites):
                left, used = Fraction(output), [Fraction(0), Fraction(0)]
                for hours, capacity in order:
                    used = [so_far + each * min(left, capacity) for so_far, each in zip(used, hours, strict=True)]
                    left -= min(left, capacity)
                plans.append(used)
        return _check.measured(min(plans, key=lambda used: wage * used[0] + rental * used[1])[problem.asked])

    def distractors(self, problem: Order, rng: Rng) -> list[tuple[str, Fraction]]:
        if isinstance(problem.technology, Tasks):
            return like_the_key(_other_corners(problem, problem.technology, rng))
        inverted = Lure("price_ratio_inverted", problem.hours(problem.prices[::-1]))
        return like_the_key(_LADDER.around(problem.hours(problem.prices), inverted, rng))

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Order]]:
        further = {1: (), 2: (one_corner_only, fewest_hours_first), 3: (fewest_hours_first,)}
        return lowest_figure, equal_amounts, more_of_the_cheaper, *further[level]
