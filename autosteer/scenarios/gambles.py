"""Gambles under a stated utility, whose prizes all have whole utilities."""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import Literal

from autosteer.draws import Rng
from autosteer.element import Redraw

Form = Literal["root", "square", "table"]
Gamble = tuple[tuple[int, int], ...]  # (prize, percent) pairs


@dataclass(frozen=True)
class StatedUtility:
    """`constant` × √x, or (x / `constant`)², or the `points` of a table."""

    form: Form
    constant: int
    points: tuple[tuple[int, int], ...]

    def of(self, amount: int) -> int:
        if self.form == "table":
            for prize, value in self.points:
                if prize == amount:
                    return value
            raise KeyError(amount)
        return self.constant * isqrt(amount) if self.form == "root" else (amount // self.constant) ** 2

    def hundredths(self, gamble: Gamble, fee: int = 0) -> int:
        """100 times the expected utility."""
        return sum([percent * self.of(prize - fee) for prize, percent in gamble])

    def expected(self, gamble: Gamble, fee: int = 0) -> Fraction:
        return Fraction(self.hundredths(gamble, fee), 100)

    def expected_by_layers(self, gamble: Gamble) -> Fraction:
        """The second route: each rise in utility times the chance of reaching it, with the utility worked afresh."""
        from sympy import Rational, sqrt

        total, below = Fraction(0), Fraction(0)
        for prize in sorted({prize for prize, _ in gamble}):
            if self.form == "table":
                height = Fraction(next(value for amount, value in self.points if amount == prize))
            else:
                exact = self.constant * sqrt(prize) if self.form == "root" else Rational(prize, self.constant) ** 2
                height = Fraction(exact.p, exact.q)
            total += (height - below) * Fraction(sum(percent for other, percent in gamble if other >= prize), 100)
            below = height
        return total


def draw_utility(rng: Rng, form: Form, scale: int) -> tuple[StatedUtility, list[int]]:
    """A utility, and the prizes that suit it in ascending order. They reach about 200 × `scale`²."""
    if form == "root":
        return StatedUtility(form, rng.between(2, 5), ()), [(scale * k) ** 2 for k in range(2, 16)]
    unit = 10 * scale**2
    if form == "square":
        return StatedUtility(form, unit, ()), [unit * k for k in range(5, 21)]
    prizes = sorted(unit * k for k in rng.sample(range(1, 21), 8))
    points = tuple(zip(prizes, sorted(rng.sample(range(4, 100, 2), 8)), strict=True))
    return StatedUtility(form, 1, points), prizes


def gamble_worth(rng: Rng, utility: StatedUtility, prizes: list[int], outcomes: int, hundredths: int) -> Gamble:
    """A gamble whose expected utility is close to `hundredths` / 100."""
    half = len(prizes) // 2
    for _ in range(20):
        low, high = prizes[rng.below(half)], prizes[rng.between(half, len(prizes) - 1)]
        others = {rng.choice(prizes): rng.between(10, 30, 5) for _ in range(outcomes - 2)}
        if len(others) < outcomes - 2 or low in others or high in others:
            continue
        rest, floor = 100 - sum(others.values()), utility.of(low)
        needed = hundredths - utility.hundredths(tuple(others.items())) - rest * floor
        percent = needed // (utility.of(high) - floor)
        if 8 <= percent <= rest - 8:
            return tuple(sorted([(low, rest - percent), (high, percent), *others.items()]))
    raise Redraw("no gamble has that utility")
