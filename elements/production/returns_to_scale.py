from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import power, settled, to_step
from ..micro._rungs import middle_option
from ._ratio_rungs import SLIP, RatioLadder, percentage
from ._scaling import Nested, Plant, Plants

_DEGREES = (65, 85), (65, 85), (65, 85), (100, 100), (115, 130), (115, 130), (115, 130)
_CHANGES = -50, -45, -40, -35, -30, -25, 30, 40, 50, 60, 70, 75, 80, 90


@dataclass(frozen=True)
class Rescaling:
    technology: CobbDouglas | Nested | Plants
    output: int
    change: Fraction  # in every input, as a share of its present amount

    @property
    def degree(self) -> Fraction:
        form = self.technology
        if isinstance(form, Nested):
            return form.inner * form.outer + form.labor
        return form.degree if isinstance(form, Plants) else form.exponents[0] + form.exponents[1]

    @property
    def one_input(self) -> Fraction:
        """The elasticity of labor alone, which shows its diminishing marginal product."""
        form = self.technology
        if isinstance(form, Nested):
            return form.labor
        return form.labor_elasticity(self.output) if isinstance(form, Plants) else form.exponents[0]

    def output_at(self, degree: Exact) -> Fraction:
        return self.output * power(1 + self.change, degree)


def in_proportion(problem: Rescaling, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what constant returns would give."""
    return nearest(options, problem.output_at(1))


def decreasing_assumed(problem: Rescaling, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the options in which output changes at least in proportion to the inputs."""
    return [option for option in options if (option - problem.output_at(1)) * problem.change < 0]


def one_input_only(problem: Rescaling, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the effect of scaling labor alone."""
    return nearest(options, problem.output_at(problem.one_input))


class ReturnsToScale(AnswerElement[Rescaling]):
    """Find what happens to output when every input changes in the same proportion."""

    title = "Returns to Scale"
    module = "steer_me/3.1"
    prerequisites = ("exponents", "output_elasticity")
    types = {"default": "Output after all inputs are scaled, under decreasing, constant or increasing returns."}
    levels = (
        "A Cobb-Douglas production function.",
        "Three inputs, with a CES aggregate nested in a Cobb-Douglas function.",
        "No formula: the two of three plants that have the same input mix reveal the degree.",
    )
    mistakes = {
        "diminishing_for_decreasing": "Takes the diminishing returns to one input for the returns to scale.",
        "outer_power_dropped": "Leaves the power on the bracket out of the degree.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Rescaling:
        degree, minor = percentage(rng, *brief.evenly(_DEGREES), 5), percentage(rng, 20, 40, 5)
        output, change = rng.whole(brief.ranges["output"]), Fraction(rng.choice(_CHANGES), 100)
        major = degree - minor
        require(Fraction(2, 5) <= major <= Fraction(9, 10), "the elasticity of labor is implausible")
        if brief.level == 1:
            return Rescaling(CobbDouglas((major, minor)), output, change)
        if brief.level == 2:
            # A negative exponent makes both inputs in the bracket essential, as they are in the stories.
            weight, inner = percentage(rng, 20, 80, 10), Fraction(-1, rng.choice((1, 2, 4, 5)))
            return Rescaling(Nested((weight, 1 - weight), inner, minor / inner, major), output, change)
        small = Plant(rng.whole(brief.ranges["labor"]), rng.whole(brief.ranges["capital"]), output)
        size, staffing = percentage(rng, 175, 250, 25), Fraction(rng.choice((3, 5, 6)), 4)
        outputs = [int(to_step(output * factor, 5)) for factor in (power(size, degree), power(staffing, major))]
        large = Plant(int(size * small.labor), int(size * small.capital), outputs[0])
        return Rescaling(Plants(int(staffing * small.labor), small, large), outputs[1], change)

    def solve(self, problem: Rescaling) -> Fraction:
        """Raises the factor to the degree of homogeneity."""
        return settled(problem.output_at(problem.degree))

    def check(self, problem: Rescaling) -> Fraction:
        """Evaluates the function at a bundle and at its multiple. For plants, a search fits a function first."""
        form = problem.technology

        def made(labor: float, capital: float, third: float) -> float:
            if isinstance(form, Nested):
                a, b, inner, outer, first = map(float, (*form.weights, form.inner, form.outer, form.labor))
                return float(labor**first * (a * capital**inner + b * third**inner) ** outer)
            if isinstance(form, CobbDouglas):
                return _check.of_two(form)(labor, capital)
            size = form.large.capital / form.small.capital
            fitted = _check.root(lambda degree: form.small.output * size**degree - form.large.output, 0, 3)
            return float((labor + capital) ** fitted)

        factor = float(1 + problem.change)
        return _check.measured(problem.output * made(7 * factor, 3 * factor, 5 * factor) / made(7, 3, 5))

    def distractors(self, problem: Rescaling, rng: Rng) -> list[tuple[str, Fraction]]:
        lures, form = {"diminishing_for_decreasing": problem.output_at(problem.one_input)}, problem.technology
        if isinstance(form, Nested) and rng.coin():
            lures = {"outer_power_dropped": problem.output_at(form.inner + form.labor), **lures}
        return RatioLadder(11).around(problem.output_at(problem.degree), lures, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Rescaling]]:
        return in_proportion, decreasing_assumed, one_input_only, middle_option
