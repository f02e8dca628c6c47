"""How output responds to hours of labor and of machines, at a point or across trials."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..micro._curves import Quadratic
from ..micro._forms import ONE, Ces
from ..micro._reals import ln


@dataclass(frozen=True)
class Point:
    technology: Quadratic | Ces
    hours: tuple[int, ...]  # of each input in the formula
    asked: int = 0
    scale: Fraction = ONE

    @cached_property
    def output(self) -> Fraction:
        form = self.technology
        return self.scale * (form.value(self.hours) if isinstance(form, Ces) else form.value(self.hours[0]))

    @cached_property
    def marginal(self) -> Fraction:
        form = self.technology
        return self.scale * (
            form.slopes(self.hours)[self.asked] if isinstance(form, Ces) else form.slope(self.hours[0])
        )

    @property
    def elasticity(self) -> Fraction:
        return self.marginal * self.hours[self.asked] / self.output


@dataclass(frozen=True)
class Trials:
    """Both elasticities are constant. The second trial changes only the other input, and the third changes both."""

    inputs: tuple[tuple[int, int], ...]
    outputs: tuple[int, ...]
    asked: int

    def growth(self, trial: int, which: int) -> Fraction:
        return ln(Fraction(self.inputs[trial][which], self.inputs[0][which]))

    def gain(self, trial: int) -> Fraction:
        return ln(Fraction(self.outputs[trial], self.outputs[0]))

    @cached_property
    def other_elasticity(self) -> Fraction:
        return self.gain(1) / self.growth(1, 1 - self.asked)

    @cached_property
    def elasticity(self) -> Fraction:
        return (self.gain(2) - self.other_elasticity * self.growth(2, 1 - self.asked)) / self.growth(2, self.asked)

    @property
    def marginal(self) -> Fraction:
        """In the first trial."""
        return self.elasticity * self.outputs[0] / self.inputs[0][self.asked]

    @property
    def confounded(self) -> Fraction:
        return self.gain(2) / self.growth(2, self.asked)
