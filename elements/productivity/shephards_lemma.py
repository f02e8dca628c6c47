from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check
from ..micro._forms import Ces, CobbDouglas, Pair
from ..micro._reals import power, settled, to_figures, to_step
from ..micro._rungs import Lure
from ._share_ladders import drawn_share, up_to

_CLASSIC = "cost_divided_by_price"
_CURVATURES = Fraction(1, 2), Fraction(-1, 2), Fraction(-1)


@dataclass(frozen=True)
class CostFunction:
    scale: Fraction
    index: CobbDouglas | Ces  # of the input prices
    output: int


@dataclass(frozen=True)
class Quote:
    total: Fraction
    markup: Fraction
    rise: Fraction  # per dollar on the price of the input that is not asked about


@dataclass(frozen=True)
class Job:
    known: CostFunction | Quote
    prices: Pair
    asked: int

    @cached_property
    def cost(self) -> Fraction:
        if isinstance(self.known, Quote):
            return self.known.total / (1 + self.known.markup)
        return self.known.scale * self.known.output * self.known.index.value(self.prices)

    @cached_property
    def hours(self) -> Fraction:
        if isinstance(self.known, Quote):
            other_bill = self.prices[1 - self.asked] * self.known.rise / (1 + self.known.markup)
            return (self.cost - other_bill) / self.prices[self.asked]
        return self.known.scale * self.known.output * self.known.index.slopes(self.prices)[self.asked]

    @property
    def affordable(self) -> Fraction:
        """The hours that the whole cost would buy."""
        return self.cost / self.prices[self.asked]


def whole_cost(problem: Job, options: Sequence[Exact]) -> list[Exact]:
    """Divides the whole cost by the input's price."""
    return nearest(options, problem.affordable)


def within_the_cost(problem: Job, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the options at or above the whole cost divided by the input's price."""
    return [option for option in options if option < problem.affordable]


def most_within_the_cost(problem: Job, options: Sequence[Exact]) -> list[Exact]:
    """Takes the largest option below the whole cost divided by the input's price."""
    return nearest(within_the_cost(problem, options), problem.affordable)


def three_quarters_of_cost(problem: Job, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that the input takes three quarters of the cost."""
    return nearest(options, problem.affordable * 3 / 4)


def fewest_hours(problem: Job, options: Sequence[Exact]) -> list[Exact]:
    """Takes the smallest amount, since the firm minimizes its cost."""
    return nearest(options, 0)


def equal_hours(problem: Job, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that the two inputs are used for the same number of hours."""
    return nearest(options, problem.cost / sum(problem.prices))


class ShephardsLemma(AnswerElement[Job]):
    """Recover how much of an input a firm uses from how its least cost varies with input prices."""

    title = "Shephard's Lemma"
    module = "steer_me/3.3"
    prerequisites = ("derivatives", "cost_minimization_problem")
    types = {"default": "The hours of one input in the cheapest way to do a job."}
    levels = (
        "A Cobb-Douglas cost function.",
        "A CES cost function.",
        "No formula: a cost-plus quote, and how it moves with the price of the other input.",
    )
    mistakes = {
        _CLASSIC: "Divides the whole cost by the input's price, instead of differentiating.",
        "share_misjudged": "Gives the input too large or too small a share of the cost.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Job:
        share, asked = drawn_share(rng), rng.below(2)
        first = 1 - share if asked else share
        prices = rng.fraction(brief.ranges["low_rate"]), rng.fraction(brief.ranges["high_rate"])
        output, unit_cost = rng.whole(brief.ranges["output"]), rng.fraction(brief.ranges["unit_cost"])
        if brief.level == 3:
            total = to_figures(output * unit_cost, 3)
            rise = to_figures((1 - share) * total / prices[1 - asked], 2)
            return Job(Quote(total, Fraction(rng.choice((20, 25, 30, 35, 40)), 100), rise), prices, asked)
        index: CobbDouglas | Ces = CobbDouglas((first, 1 - first))
        if brief.level == 2:
            curvature = rng.choice(_CURVATURES)
            odds = first / (1 - first) * power(prices[1] / prices[0], curvature)
            weight = to_step(odds / (1 + odds), Fraction(1, 20))
            require(0 < weight < 1, "one price drops out")
            index = Ces((weight, 1 - weight), curvature)
        return Job(CostFunction(to_figures(unit_cost / index.value(prices), 2), index, output), prices, asked)

    def solve(self, problem: Job) -> Fraction:
        """The derivative of cost in the input's price. A quote gives the other input, and this one is the rest."""
        return settled(problem.hours)

    def check(self, problem: Job) -> Fraction:
        """Takes differences of the cost function. For a quote, it first searches for a cost function that fits."""
        known, asked = problem.known, problem.asked
        own, other = float(problem.prices[asked]), float(problem.prices[1 - asked])
        if isinstance(known, CostFunction):
            index = _check.of_two(known.index)
            slope = _check.slope(lambda price: index(other, price) if asked else index(price, other), own)
            return _check.measured(slope * known.output * float(known.scale))

        def quote(exponent: float, first: float, second: float) -> float:
            return float(float(known.total) * (first / own) ** exponent * (second / other) ** (1 - exponent))

        fit = _check.root(lambda a: _check.slope(lambda price: quote(a, own, price), other) - float(known.rise), 0, 1)
        return _check.measured(_check.slope(lambda price: quote(fit, price, other), own) / float(1 + known.markup))

    def distractors(self, problem: Job, rng: Rng) -> list[tuple[str, Fraction]]:
        require(apart((problem.hours, problem.cost / sum(problem.prices)), 7), "the hours are nearly equal")
        return up_to(problem.hours, Lure(_CLASSIC, problem.affordable), "share_misjudged", rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Job]]:
        return whole_cost, within_the_cost, most_within_the_cost, three_quarters_of_cost, fewest_hours, equal_hours
