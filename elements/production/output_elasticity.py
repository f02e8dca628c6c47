import math
from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check
from ..micro._curves import Quadratic
from ..micro._forms import Ces, CobbDouglas
from ..micro._reals import settled, to_step
from ..micro._rungs import middle_option
from ._ratio_rungs import SLIP, RatioLadder, coefficient, percentage, spread
from ._responses import Point, Trials

Problem = Point | Trials
_KEYS = Fraction(1, 5), Fraction(17, 20)
_CURVATURES = tuple(map(Fraction, ("-2", "-1", "-1/2")))  # negative, since the stories need both inputs


def _unlike_hours(rng: Rng, brief: Brief, which: int, count: int) -> list[int]:
    while not apart(hours := [rng.whole(brief.ranges[("labor", "machines")[which]]) for _ in range(count)], 20):
        pass
    return hours


def _trials(rng: Rng, brief: Brief, asked: int, average: Fraction) -> Trials:
    own, other = _unlike_hours(rng, brief, asked, 2), _unlike_hours(rng, brief, 1 - asked, 3)
    elasticity = spread(rng, _KEYS)
    form = CobbDouglas((elasticity, max(percentage(rng, 65, 115) - elasticity, percentage(rng, 15, 25))))
    pairs = (own[0], other[0]), (own[0], other[1]), (own[1], other[2])
    scale = average * own[0] / form.value(pairs[0])
    inputs = tuple((pair[asked], pair[1 - asked]) for pair in pairs)
    return Trials(inputs, tuple(round(scale * form.value(pair)) for pair in pairs), asked)


def marginal_product(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the marginal product."""
    return nearest(options, problem.marginal)


def one_half(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to one half."""
    return nearest(options, Fraction(1, 2))


def stated_weight(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the input's weight in the formula."""
    assert isinstance(problem, Point) and isinstance(problem.technology, Ces)
    return nearest(options, problem.technology.weights[problem.asked])


def other_input_ignored(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Credits the whole change in output between the first and last trials to the one input."""
    assert isinstance(problem, Trials)
    return nearest(options, problem.confounded)


def constant_returns(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to one minus the other input's elasticity."""
    assert isinstance(problem, Trials)
    return nearest(options, 1 - problem.other_elasticity)


class OutputElasticity(AnswerElement[Problem]):
    """Find the percentage by which output rises for each percent more of one input."""

    title = "Output Elasticity"
    module = "steer_me/3.1"
    prerequisites = ("derivatives", "marginal_production")
    types = {"default": "The point elasticity of output with respect to one input, with the other held fixed."}
    levels = (
        "One input, with a quadratic production function.",
        "Two inputs, with a CES production function.",
        "No formula: three trials reveal constant elasticities, and the input never changes alone.",
    )
    mistakes = {
        "marginal_product_alone": "Gives the marginal product without dividing it by the average product.",
        "other_input": "Gives the elasticity with respect to the other input.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        # An average product near one puts the marginal product close to the key, on either side.
        asked, average = brief.evenly((0, 1)), percentage(rng, 106, 126) ** rng.choice((-1, 1))
        if brief.level == 3:
            return _trials(rng, brief, asked, average)
        labor = rng.whole(brief.ranges["labor"])
        if brief.level == 1:
            bend = coefficient(average * (1 - spread(rng, _KEYS)) / labor)
            return Point(Quadratic(to_step(average + bend * labor, Fraction(1, 20)), bend), (labor,))
        weight, both = percentage(rng, 40, 85, 5), (labor, rng.whole(brief.ranges["machines"]))
        require(apart(both, 35), "the weight is nearly the key")
        form = Ces((weight, 1 - weight), rng.choice(_CURVATURES))
        return Point(form, both, asked, to_step(average * both[asked] / form.value(both), Fraction(1, 20)))

    def solve(self, problem: Problem) -> Fraction:
        """Marginal product over average product, or growth rates net of the other input's contribution."""
        return settled(problem.elasticity)

    def check(self, problem: Problem) -> Fraction:
        """Measures the slope of log output, or fits a plane to the logarithms of the trials."""
        if isinstance(problem, Trials):
            import numpy as np

            logs = np.log([(*pair, math.e) for pair in problem.inputs])
            return _check.measured(float(np.linalg.solve(logs, np.log(problem.outputs))[problem.asked]))
        form, asked = problem.technology, problem.asked

        def log_output(growth: float) -> float:
            hours = [each * math.exp(growth * (which == asked)) for which, each in enumerate(problem.hours)]
            return math.log(_check.of_two(form)(*hours) if isinstance(form, Ces) else _check.of_one(form)(*hours))

        return _check.measured(_check.slope(log_output, 0))

    def distractors(self, problem: Problem, rng: Rng) -> list[tuple[str, Fraction]]:
        lures = {"marginal_product_alone": problem.marginal}
        if isinstance(problem, Point) and len(problem.hours) == 2 and not rng.below(3):
            lures = {"other_input": 1 - problem.elasticity, **lures}
        return RatioLadder(13, _KEYS).around(problem.elasticity, lures, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        own = [(), (stated_weight,), (other_input_ignored, constant_returns)][level - 1]
        return marginal_product, one_half, middle_option, *own
