import math
from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import middle_option
from ._plants import Cubic, Records
from ._ratio_rungs import SLIP, RatioLadder, coefficient, percentage, spread

Problem = Cubic | Records
_ONSETS = 10, 60  # hours of labor a day; beyond that, the last coefficient would have one figure
_HOURS_PER_MACHINE = 9, 18  # so that returns diminish only once every machine has a worker


def _cubic(rng: Rng, brief: Brief) -> Cubic:
    rate, capital = rng.whole(brief.ranges["rate"]), rng.between(2, 5) if brief.level == 2 else None
    onset = capital * spread(rng, _HOURS_PER_MACHINE) if capital else spread(rng, _ONSETS)
    gain = percentage(rng, 45, 80)  # the share of the peak that comes after the first hour
    cube = coefficient(rate * gain * (capital or 1) / (3 * onset**2))
    # With only two figures in each term, a few ratios would recur often enough to be learned as keys.
    square = settled(3 * onset * cube / (capital or 1))
    return Cubic(Fraction(round(rate * (1 - gain))), square, cube, capital)


def _records(rng: Rng, brief: Brief) -> Records:
    rate, start = rng.whole(brief.ranges["rate"]), rng.between(32, 80, 4)
    first, second = rng.sample(range(8, 25, 2), 2)
    beyond = rng.between(first + second // 2, 2 * first + second)
    low = round(start * rate * percentage(rng, 75, 105))
    middle = low + round(first * rate * percentage(rng, 96, 104))
    high = middle + round(Fraction(middle - low, first) * second * percentage(rng, 92, 96))
    hours = start, start + first, start + first + second
    return Records(hours, (low, middle, high), hours[2] + beyond // 2 * 2)


def averages_instead(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what the same working gives for average product."""
    return nearest(options, problem.by_averages)


def early_onset(problem: Problem, options: Sequence[Exact]) -> Exact:
    """Takes the lowest option, as if returns diminished almost from the start."""
    return min(options)


def twice_the_start(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to twice the marginal product of the first hour."""
    assert isinstance(problem, Cubic)
    return nearest(options, 2 * problem.linear)


def below_last_step(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the options above the extra output per hour between the last two records."""
    assert isinstance(problem, Records)
    return [option for option in options if option < problem.steps[1][1]]


def same_drop_again(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Repeats the drop between the two recorded steps once, whatever the hours."""
    assert isinstance(problem, Records)
    return nearest(options, 2 * problem.steps[1][1] - problem.steps[0][1])


class DiminishingMarginalProduct(AnswerElement[Problem]):
    """Find where diminishing returns to labor set in when the plant is fixed, and how far they go."""

    title = "Diminishing Marginal Products"
    module = "steer_me/3.1"
    prerequisites = ("derivatives", "marginal_production")
    types = {"default": "The hours at which marginal product starts to fall, or its value there or further on."}
    levels = (
        "The hours at which diminishing returns begin, on a cubic production function.",
        "The marginal product at that point, which depends on the fixed input.",
        "No formula: three records show how fast marginal product falls, and so its value at a larger input.",
    )
    mistakes = {
        "average_for_marginal": "Follows the rise and fall of average product, not of marginal product.",
        "step_ends": "Takes the extra output per hour over a step for the marginal product at the step's end.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        problem = _records(rng, brief) if brief.level == 3 else _cubic(rng, brief)
        require((10 * problem.answer).denominator > 6, "a round key, or one in thirds, would stand out")
        return problem

    def solve(self, problem: Problem) -> Fraction:
        """The vertex of the marginal product curve, or the line through the middles of the recorded steps."""
        return settled(problem.answer)

    def check(self, problem: Problem) -> Fraction:
        """Measures slopes of total output, on the stated curve or on the parabola through the records."""
        if isinstance(problem, Records):
            days = dict(zip(problem.hours, problem.outputs, strict=True))

            def fitted(x: float) -> float:
                return sum(days[at] * math.prod((x - to) / (at - to) for to in days if to != at) for at in days)

            return _check.measured(_check.slope(fitted, problem.planned))
        a, b, c = map(float, (problem.linear, problem.square, problem.cube))

        def marginal(hours: float) -> float:
            return _check.slope(lambda x: a * x + b * x**2 - c * x**3 / (problem.capital or 1), hours, 1e-4)

        onset = _check.root(lambda hours: marginal(hours + 1) - marginal(hours - 1), 2, 1000)
        return _check.measured(marginal(onset) if problem.capital else onset)

    def distractors(self, problem: Problem, rng: Rng) -> list[tuple[str, Fraction]]:
        """Rounded as the key is. At level 1 the ratio is fixed, so nothing else would hide the difference."""
        lures = {"average_for_marginal": problem.by_averages}
        if isinstance(problem, Records):
            ladder, lures["step_ends"] = RatioLadder(16), problem.by_ends
        else:
            ladder = RatioLadder(14) if problem.capital else RatioLadder(23, _ONSETS)
        return [(mistake, settled(value)) for mistake, value in ladder.around(problem.answer, lures, rng)]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        own = [(early_onset,), (twice_the_start,), (below_last_step, same_drop_again)][level - 1]
        return averages_instead, middle_option, *own
