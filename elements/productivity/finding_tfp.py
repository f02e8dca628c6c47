from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import ONE, ZERO, CobbDouglas, Pair
from ..micro._reals import power, settled, to_figures, to_step
from ..micro._rungs import Lure
from ._ratio_rungs import toward

_CLASSIC = "output_per_worker"


@dataclass(frozen=True)
class Prices:
    price: Fraction
    wage: Fraction


@dataclass(frozen=True)
class Week:
    exponents: Pair
    hours: Pair  # of labor and of machines
    evidence: Fraction | Prices  # the output, or the prices at which that much labor is best

    @property
    def index(self) -> CobbDouglas:
        return CobbDouglas(self.exponents)

    @property
    def output(self) -> Fraction:
        if isinstance(self.evidence, Prices):
            return self.evidence.wage * self.hours[0] / (self.exponents[0] * self.evidence.price)
        return self.evidence

    def residual(self, weights: Pair) -> Fraction:
        return self.output / CobbDouglas(weights).value(self.hours)


@dataclass(frozen=True)
class Accounts:
    """Two years under constant returns. Each pair is the earlier figure and the later."""

    first_prices: Prices
    outputs: Pair
    labor: Pair
    machines: Pair

    @property
    def exponents(self) -> Pair:
        share = self.first_prices.wage * self.labor[0] / (self.first_prices.price * self.outputs[0])
        return share, 1 - share

    def residual(self, weights: Pair) -> Fraction:
        output, *inputs = (later / earlier for earlier, later in (self.outputs, self.labor, self.machines))
        return output / CobbDouglas(weights).value(inputs) - 1


Plant = Week | Accounts


def _accounts(rng: Rng, prices: Prices, labor: Fraction, side: int) -> Accounts:
    share, gain = Fraction(rng.between(60, 80), 100), Fraction(rng.choice((-1, 1, 1)) * rng.between(50, 140), 1000)
    growth = 1 + Fraction(rng.choice((-1, 1, 1)) * rng.between(8, 25), 100)
    deepening = 1 + side * gain * rng.between(8, 30) / 100 / (1 - share)
    output, machines = prices.wage * labor / (share * prices.price), to_step(labor * rng.between(6, 15) / 10, 10)
    later_output = output * growth * (1 + gain) * power(deepening, 1 - share)
    return Accounts(
        prices,
        (to_figures(output, 3), to_figures(later_output, 3)),
        (labor, to_step(labor * growth, 5)),
        (machines, to_step(machines * growth * deepening, 5)),
    )


def labor_only(problem: Plant, options: Sequence[Exact]) -> list[Exact]:
    """Goes by output per labor hour."""
    return nearest(options, problem.residual((ONE, ZERO)))


def machines_only(problem: Plant, options: Sequence[Exact]) -> list[Exact]:
    """Goes by output per machine hour."""
    return nearest(options, problem.residual((ZERO, ONE)))


def equal_weights(problem: Plant, options: Sequence[Exact]) -> list[Exact]:
    """Gives both inputs an exponent of one half."""
    return nearest(options, problem.residual((ONE / 2, ONE / 2)))


class FindingTfp(AnswerElement[Plant]):
    """Infer total factor productivity, or its growth, from what a firm uses, makes and pays."""

    title = "Total Factor Productivity"
    module = "steer_me/3.3"
    prerequisites = ("exponents", "profit_maximization")
    types = {"default": "The scale of a Cobb-Douglas production function, or its percentage change."}
    levels = (
        "From the output and the inputs.",
        "Output is not given: the labor hired at a wage and a price reveals it.",
        "No formula: the growth between two years, with exponents read from labor's share of revenue.",
    )
    mistakes = {
        _CLASSIC: "Takes output per hour of labor for total factor productivity.",
        "inputs_misweighted": "Gives one input too much weight or too little.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Plant:
        prices = Prices(rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["wage"]))
        labor, side = rng.fraction(brief.ranges["labor"]), brief.evenly((-1, 1))
        if brief.level == 3:
            return _accounts(rng, prices, labor, side)
        first = Fraction(rng.between(10, 15), 20)
        second = Fraction(rng.choice((19, 19, 20, 21, 21)), 20) - first
        # Output per labor hour is to be a near miss, on either side.
        miss = (1 + Fraction(rng.between(4, 17), 100)) ** side
        machines = to_step(power(miss * power(labor, 1 - first), 1 / second), 10)
        require(labor < 4 * machines < 12 * labor, "the inputs are out of proportion")
        output = to_figures(prices.wage * labor / (first * prices.price), 3)
        return Week((first, second), (labor, machines), output if brief.level == 1 else prices)

    def solve(self, problem: Plant) -> Fraction:
        """Divides output by the index of the inputs. Labor's exponent is its share of revenue."""
        return settled(problem.residual(problem.exponents))

    def check(self, problem: Plant) -> Fraction:
        """Searches for the technology that makes the stated output, or at which the last hour just earns its wage."""
        if isinstance(problem, Accounts):
            weeks = list(zip(map(float, problem.labor), map(float, problem.machines), strict=True))

            def fitted(a: float, year: int) -> float:
                return float(float(problem.outputs[year]) / (weeks[year][0] ** a * weeks[year][1] ** (1 - a)))

            def product(a: float) -> float:
                return _check.slope(lambda hours: fitted(a, 0) * hours**a * weeks[0][1] ** (1 - a), weeks[0][0])

            real_wage = float(problem.first_prices.wage / problem.first_prices.price)
            exponent = _check.root(lambda a: product(a) - real_wage, 0, 1)
            return _check.measured(fitted(exponent, 1) / fitted(exponent, 0) - 1)
        index, (labor, machines) = _check.of_two(CobbDouglas(problem.exponents)), map(float, problem.hours)
        seen = problem.evidence

        def excess(scale: float) -> float:
            if isinstance(seen, Prices):
                price, wage = float(seen.price), float(seen.wage)
                return _check.slope(lambda hours: price * scale * index(hours, machines) - wage * hours, labor)
            return scale * index(labor, machines) - float(seen)

        return _check.measured(_check.root(excess, 0, 1e5))

    def distractors(self, problem: Plant, rng: Rng) -> list[tuple[str, Fraction]]:
        lure, percent = Lure(_CLASSIC, problem.residual((ONE, ZERO))), 10 if isinstance(problem, Accounts) else 5
        return toward(problem.residual(problem.exponents), lure, "inputs_misweighted", percent, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Plant]]:
        return labor_only, machines_only, equal_weights
