from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import settled, to_step
from ..micro._rungs import middle_option
from ._crews import PerWorker, Routine, Technology, measured_output
from ._ratio_rungs import SLIP, coefficient, percentage, stepped

# Between options, as percentages. The average product is then one, two or three steps from the key about equally often.
_RATIOS = {CobbDouglas: (113, 116), PerWorker: (104, 107), Routine: (107, 110)}


@dataclass(frozen=True)
class Shop:
    technology: Technology
    inputs: tuple[int, int]  # workers and machines
    added: int  # the input of which there is to be one more

    @property
    def enlarged(self) -> tuple[int, int]:
        return self.inputs[0] + 1 - self.added, self.inputs[1] + self.added

    @cached_property
    def outputs(self) -> tuple[Fraction, Fraction]:
        return self.technology.value(self.inputs), self.technology.value(self.enlarged)

    @property
    def marginal(self) -> Fraction:
        return self.outputs[1] - self.outputs[0]

    @property
    def average(self) -> Fraction:
        return self.outputs[1] / self.enlarged[self.added]


def _fitted(rng: Rng, brief: Brief, added: int) -> Shop:
    machines = rng.between(2, 5)
    inputs, rate = (rng.between(machines + 2, 14), machines), rng.whole(brief.ranges["rate"])
    if brief.level == 1:
        exponents = Fraction(rng.choice((65, 70, 75, 80, 85, 90)), 100), percentage(rng, 15, 35, 5)
        scale = coefficient(rate * inputs[0] / CobbDouglas(exponents).value(inputs))
        return Shop(CobbDouglas(exponents, scale), inputs, added)
    # Output per worker peaks on either side of the crew's size, so the average is too low as often as too high.
    best_crew = (inputs[0] + Fraction(1, 2)) * percentage(rng, *rng.choice(((88, 95), (107, 125))))
    teamwork = rate * percentage(rng, 80, 130) / best_crew
    terms = rate * percentage(rng, 35, 60) / inputs[1], teamwork, teamwork / (2 * best_crew)
    return Shop(PerWorker(*map(coefficient, terms)), inputs, 0)


def _workshop(rng: Rng, brief: Brief, added: int) -> Shop:
    """The crew is near the size that fills the machines, so the bottleneck often moves with the new input."""
    fast, tenth = rng.fraction(brief.ranges["minutes"]), Fraction(1, 10)
    slow, last = to_step(fast * percentage(rng, 170, 300), tenth), to_step(fast * percentage(rng, 110, 300), tenth)
    routine, machines = Routine(fast, slow, last, rng.between(6, 8)), rng.between(2, 5)
    beyond = rng.between(2, 5) if added else brief.evenly((-1, 0, 0, 0, 0, 0, 0, 0, 1))
    require(beyond or 1 < 5 * (routine.crew_for(machines) % 1) < 4, "the new worker would hardly split the day")
    shop = Shop(routine, (int(routine.crew_for(machines)) + beyond, machines), added)
    require(settled(shop.marginal) != shop.marginal, "a round key would stand out")
    return shop


def average_product(problem: Shop, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the output per unit of the input."""
    return nearest(options, problem.average)


def below_average(problem: Shop, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the options that are not clearly below the average product."""
    return [option for option in options if 100 * option < 99 * problem.average]


def all_by_hand(problem: Shop, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what one worker makes without a machine."""
    return nearest(options, problem.technology.value((1, 0)))


class MarginalProduction(AnswerElement[Shop]):
    """Find the output that one more worker, or one more machine, adds."""

    title = "Marginal Products"
    module = "steer_me/3.1"
    prerequisites = ("exponents",)
    types = {"default": "The output added by the next whole unit of one input, with the other held fixed."}
    levels = (
        "A Cobb-Douglas production function.",
        "Only output per worker is given, and it may be rising or falling.",
        "No formula: a job of two steps, in which the machines or the workers may be the bottleneck.",
    )
    mistakes = {
        "average_product": "Divides the new total output by the amount of the input.",
        "other_input": "Adds a unit of the other input.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Shop:
        return (_workshop if brief.level == 3 else _fitted)(rng, brief, brief.evenly((0, 0, 0, 0, 0, 1)))

    def solve(self, problem: Shop) -> Fraction:
        """The difference between the two outputs, each in closed form."""
        return settled(problem.marginal)

    def check(self, problem: Shop) -> Fraction:
        """Measures the output before and after, searching for the best use of the machines if there is a choice."""
        after = [amount + (which == problem.added) for which, amount in enumerate(problem.inputs)]
        technology = problem.technology
        return _check.measured(measured_output(technology, *after) - measured_output(technology, *problem.inputs))

    def distractors(self, problem: Shop, rng: Rng) -> list[tuple[str, Fraction]]:
        ratio = percentage(rng, *_RATIOS[type(problem.technology)])
        if problem.added:  # output per machine is several times the key
            return stepped(problem.marginal, "other_input", replace(problem, added=0).marginal, ratio, rng)
        return stepped(problem.marginal, "average_product", problem.average, ratio, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Shop]]:
        rules = average_product, below_average, middle_option
        return (*rules, all_by_hand) if level == 3 else rules
