from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import power, settled
from ..micro._rungs import Ladder, Lure
from ._hiring import input_prices, like_the_key
from ._hiring_check import least_costly
from ._orders import Order, Recipe, recipe, sites, smooth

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
        case Recipe():
            return nearest(options, problem.output * sum(problem.prices) / Fraction(sum(technology.rates)))
    return nearest(options, Fraction(problem.output * sum(site.hours[problem.asked] for site in technology.sites), 3))


def fewest_hours_first(problem: Order, options: Sequence[Exact]) -> list[Exact]:
    """Ranks the sites by their total hours, without the prices."""
    return nearest(options, problem.hours((1, 1)))


def every_input_in_full(problem: Order, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to buying enough of each substitute to fill the order alone."""
    return nearest(options, problem.bill(0) + problem.bill(1))


class CostMinimizationProblem(AnswerElement[Order]):
    """Find the cheapest way to produce a set amount of output."""

    title = "Expenditure Minimization"
    module = "steer_me/3.2"
    prerequisites = ("marginal_production", "constrained_optimization")
    types = {"default": "The hours of one input, or the total cost, in the least-cost plan."}
    levels = (
        "Cobb-Douglas technology, where the best plan is a tangency.",
        "Two perfect substitutes and a complementary material, where it is at a corner and a kink.",
        "No formula: three sites, each with its own fixed proportions and capacity.",
    )
    mistakes = {
        "price_ratio_inverted": "Chooses the inputs with the ratio of their prices upside down.",
        "lower_priced_input": "Uses only the input with the lower hourly price, whatever it yields.",
        "arithmetic_slip": "Is a little off in the arithmetic.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Order:
        prices, output = input_prices(rng, brief), rng.whole(brief.ranges["output"])
        require(prices[0] != prices[1], "the price ratio is its own inverse")
        if brief.level == 2:
            return Order(recipe(rng, brief, prices), prices, output, 0)
        asked = brief.evenly((0, 1))
        return Order(smooth(rng, output) if brief.level == 1 else sites(rng, prices, output), prices, output, asked)

    def solve(self, problem: Order) -> Fraction:
        """The tangency in closed form, the cheaper corner, or the sites in order of unit cost."""
        if isinstance(problem.technology, Recipe):
            return settled(min(problem.bill(0), problem.bill(1)))
        return settled(problem.hours(problem.prices))

    def check(self, problem: Order) -> Fraction:
        """Searches the isoquant, or prices every plan that fills the sites one after another."""
        technology, output, (wage, rental) = problem.technology, problem.output, problem.prices
        if isinstance(technology, CobbDouglas):
            return _check.measured(least_costly(_check.of_two(technology), problem.prices, output)[problem.asked])
        if isinstance(technology, Recipe):
            by_hand, by_machine = technology.rates
            labor = (Fraction(tenths, 10) * output / by_hand for tenths in range(11))
            work = min(wage * hours + rental * (output - by_hand * hours) / by_machine for hours in labor)
            return _check.measured(work + technology.material_price * technology.need * output)
        plans = []
        for order in permutations(technology.sites):
            left, used = Fraction(output), [Fraction(0), Fraction(0)]
            for hours, capacity in order:
                used = [so_far + each * min(left, capacity) for so_far, each in zip(used, hours, strict=True)]
                left -= min(left, capacity)
            plans.append(used)
        return _check.measured(min(plans, key=lambda used: wage * used[0] + rental * used[1])[problem.asked])

    def distractors(self, problem: Order, rng: Rng) -> list[tuple[str, Fraction]]:
        if isinstance(problem.technology, Recipe):
            best, other = sorted((0, 1), key=problem.bill)
            name = "lower_priced_input" if problem.prices[other] < problem.prices[best] else "price_ratio_inverted"
            return like_the_key(_LADDER.around(problem.bill(best), Lure(name, problem.bill(other)), rng))
        inverted = Lure("price_ratio_inverted", problem.hours(problem.prices[::-1]))
        return like_the_key(_LADDER.around(problem.hours(problem.prices), inverted, rng))

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Order]]:
        # At level 2, costing one corner in full is most of the solution, and is right half of the time.
        further = {1: (more_of_the_cheaper,), 2: (every_input_in_full,), 3: (more_of_the_cheaper, fewest_hours_first)}
        return lowest_figure, equal_amounts, *further[level]
