"""Three groups of employers, described in three ways.

Each gives the `answers` for one firm of each group, and the `averaged` one for a firm with their mean parameters.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise

from autosteer.element import Brief, Exact, Rng, require

from ..micro._curves import Power
from ..micro._markets import Line
from ..micro._reals import power
from ._totals import mean

_EXPONENTS = (Fraction(1, 2), Fraction(3, 5), Fraction(2, 3), Fraction(3, 4))
_LARGEST_CREW = 5


@dataclass(frozen=True)
class PayRise:
    lines: tuple[Line, ...]
    wages: tuple[Fraction, Fraction]

    def answers(self) -> list[Fraction]:
        return [line.quantity(self.wages[0]) - line.quantity(self.wages[1]) for line in self.lines]

    def averaged(self) -> Fraction:
        return (self.wages[0] - self.wages[1]) / mean([1 / line.slope for line in self.lines])


@dataclass(frozen=True)
class Technologies:
    scales: tuple[int, ...]
    exponent: Fraction
    price: Fraction
    wage: Fraction

    def curve(self, scale: Exact) -> Power:
        return Power(Fraction(scale), self.exponent)

    def answers(self) -> list[Fraction]:
        return [self.curve(scale).at_slope(self.wage / self.price) for scale in self.scales]

    def averaged(self) -> Fraction:
        return self.curve(mean(self.scales)).at_slope(self.wage / self.price)


@dataclass(frozen=True)
class Crews:
    outputs: tuple[tuple[int, ...], ...]  # with one worker, with two, and so on; each adds less than the last
    price: Fraction
    wage: Fraction
    charge: Fraction  # paid by the employer, as a share of the wage

    def _crew(self, outputs: Sequence[Exact]) -> Fraction:
        enough = self.wage * (1 + self.charge) / self.price
        return Fraction(sum(more - less > enough for less, more in pairwise((0, *outputs))))

    def answers(self) -> list[Fraction]:
        return list(map(self._crew, self.outputs))

    def averaged(self) -> Fraction:
        return self._crew(list(map(mean, zip(*self.outputs, strict=True))))


Employers = PayRise | Technologies | Crews


def _outputs(rng: Rng, enough: Fraction, crew: int) -> tuple[int, ...]:
    """The crew's last worker adds more than enough, and the next one less."""
    fall = max(2, int(enough) * rng.between(8, 18) // 100)
    last = int(enough) + rng.between(1, fall - 1)
    added = [last + (crew - worker) * fall for worker in range(1, _LARGEST_CREW + 1)]
    require(enough not in added, "a worker just breaks even")
    return tuple(accumulate(added))


def draw_employers(rng: Rng, brief: Brief) -> Employers:
    wage, price = rng.fraction(brief.ranges["wage"]), rng.fraction(brief.ranges["price"])
    if brief.level == 1:
        falls = rng.sample(range(8, 25), 3)  # in cents, for each further hour
        lines = tuple(Line(Fraction(int(wage) + rng.between(12, 30)), Fraction(-100, fall)) for fall in falls)
        return PayRise(lines, (wage, wage + Fraction(rng.between(3, 8), 2)))
    if brief.level == 2:
        exponent = rng.choice(_EXPONENTS)
        hours = rng.sample(range(50, 400, 10), 3)
        scales = tuple(round(wage / price / exponent * power(each, 1 - exponent)) for each in hours)
        require(len(set(scales)) == 3, "two groups are alike")
        return Technologies(scales, exponent, price, wage)
    daily_wage, charge = 8 * wage, Fraction(rng.choice((10, 12, 15, 20, 25)), 100)
    enough = daily_wage * (1 + charge) / price
    outputs = tuple(_outputs(rng, enough, crew) for crew in rng.sample(range(1, _LARGEST_CREW + 1), 3))
    return Crews(outputs, price, daily_wage, charge)
