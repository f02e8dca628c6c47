import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from operator import mul

from autosteer.element import AnswerElement, Brief, Exact, Heuristic, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._reals import ln, power, settled, to_figures
from ._exponent_products import Change, Factor, Growth, Powers, Product

_FRACTIONS = tuple(map(Fraction, ("0.3", "1/3", "0.4", "0.5", "0.6", "2/3", "0.7", "0.75")))
_INVERSE_POWERS = tuple(map(Fraction, ("1/2", "1", "2")))


def _slip(problem: Powers) -> Fraction:
    """The multiple by which the first power is out if its base is multiplied by its exponent."""
    first = problem.factors[0]
    return first.base * first.exponent / first.value


def _compounding(rng: Rng, brief: Brief) -> Product:
    periods = rng.whole(brief.ranges["periods"])
    crossing = round(100 * power(periods, Fraction(1, periods - 1)))  # the base b at which b^n = bn
    base = Fraction(crossing + rng.between(-6, 6), 100)
    return Product(rng.fraction(brief.ranges["start"]), (Factor(base, Fraction(periods)),))


def _power_law(rng: Rng, brief: Brief) -> Product:
    driver = Factor(Fraction(rng.between(18, 75), 10), rng.choice(_FRACTIONS))
    price = Factor(rng.fraction(brief.ranges["price"]), -rng.fraction(brief.ranges["elasticity"]))
    return Product(to_figures(rng.fraction(brief.ranges["outcome"]) / (driver.value * price.value), 2), (driver, price))


def _growth(rng: Rng, brief: Brief) -> Growth:
    sizes, prices, (least, most, _) = (brief.ranges[name] for name in ("driver", "price", "elasticity"))
    former = rng.fraction(sizes)
    size = former * rng.between(26, 68) / 10 // sizes.step * Fraction(sizes.step)
    driver = Change(size, Fraction(1, rng.between(2, 3)), former)
    exponent = rng.choice([each for each in _INVERSE_POWERS if least <= each <= most])
    price = Change(rng.fraction(prices), -exponent, rng.fraction(prices))
    problem = Growth((driver, price), rng.whole(brief.ranges["years"]))
    require(price.base != 1 and 2 * problem.multiple > 3, "there is too little change")
    return problem


def base_times_exponent(problem: Powers) -> Fraction:
    """Multiplies the first base by its exponent."""
    return problem.answer(_slip(problem))


def no_compounding(problem: Powers) -> Fraction:
    """Treats growth as the same amount in every period."""
    if isinstance(problem, Growth):
        return (problem.multiple - 1) / problem.years
    return problem.scale * (1 + (problem.factors[0].base - 1) * problem.factors[0].exponent)


def continuous_rate(problem: Powers) -> Fraction:
    """Divides the logarithm of the total growth by the years, as if compounding were continuous."""
    assert isinstance(problem, Growth)
    return ln(problem.multiple) / problem.years


def first_power_only(problem: Powers, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what the first power gives without the second."""
    return nearest(options, problem.answer(1 / problem.factors[1].value))


def doubling_time(problem: Powers, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what the rule of 70 gives."""
    assert isinstance(problem, Product)
    (growth,) = problem.factors
    return nearest(options, problem.scale * power(2, growth.exponent * (growth.base - 1) * 100 / 70))


def middle_options(problem: Powers, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the highest option and the lowest."""
    return sorted(options)[1:-1]


class Exponents(AnswerElement[Powers]):
    """Work with whole, fractional and negative powers, in compound growth and in power laws."""

    title = "Exponents"
    module = "steer_me/1.3"
    prerequisites = ("mult_div",)
    types = {"default": "The value of a product of powers, or the annual growth rate that it implies."}
    levels = (
        "One whole power.",
        "A fractional power times a negative one.",
        "No formula: a power law in words and the changes in its two drivers give an annual growth rate.",
    )
    mistakes = {
        "base_times_exponent": "Multiplies a base by its exponent instead of raising it to that power.",
        "power_misjudged": "Estimates a power, and is some percent too high or too low.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Powers:
        problem = (_compounding, _power_law, _growth)[brief.level - 1](rng, brief)
        slip = _slip(problem)
        require(102 < 100 * max(slip, 1 / slip) < 118, "multiplying is nearly right, or plainly wrong")
        return problem

    def solve(self, problem: Powers) -> Fraction:
        """Multiplies the powers, and takes a root for an annual rate."""
        return settled(problem.answer())

    def check(self, problem: Powers) -> Fraction:
        """Adds logarithms, and searches for the rate that compounds to the total."""
        logs = sum(each.exponent * math.log(each.size) for each in problem.factors)
        if isinstance(problem, Product):
            return _check.measured(problem.scale * math.exp(logs))
        total = math.exp(logs - sum(each.exponent * math.log(each.former) for each in problem.factors))
        return _check.measured(_check.root(lambda rate: math.prod([1 + rate] * problem.years) - total, -1, 1))

    def distractors(self, problem: Powers, rng: Rng) -> list[tuple[str, Fraction]]:
        """The key is any of four uneven steps. The classic mistake takes the place of another that it falls near."""
        steps = list(accumulate((Fraction(gap, 1000) for gap in rng.integers(1030, 1065, 4)), mul))
        key, slip = steps.pop(rng.below(4)), _slip(problem)
        errors = [("power_misjudged", step / key) for step in steps]
        closest = min(range(3), key=lambda place: abs(errors[place][1] - slip))
        if abs(errors[closest][1] / slip - 1) < Fraction(1, 35):
            errors[closest] = "base_times_exponent", slip
        return [(name, problem.answer(error)) for name, error in errors]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Powers]]:
        return middle_options, doubling_time if level == 1 else first_power_only

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Powers]]:
        if level == 2:
            return (base_times_exponent,)
        return base_times_exponent, no_compounding, *([continuous_rate] if level == 3 else [])
