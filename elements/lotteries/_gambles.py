"""Gambles under a stated utility, whose prizes all have whole utilities."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import isqrt
from typing import Literal

from autosteer.element import Redraw, Rng

Form = Literal["root", "square", "table"]
Gamble = tuple[tuple[int, int], ...]  # (prize, percent) pairs
Prizes = tuple[int, ...]  # ascending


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
        # As a sum over `of`, but with the form looked at only once.
        total, constant = 0, self.constant
        if self.form == "table":
            heights = dict(self.points)
            for prize, percent in gamble:
                total += percent * heights[prize - fee]
        elif self.form == "root":
            for prize, percent in gamble:
                total += percent * constant * isqrt(prize - fee)
        else:
            for prize, percent in gamble:
                total += percent * ((prize - fee) // constant) ** 2
        return total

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


def mean_in_cents(gamble: Gamble) -> int:
    total = 0
    for prize, percent in gamble:
        total += prize * percent
    return total


def shifted(gamble: Gamble, amount: int) -> Gamble:
    """The gamble with `amount` added to every prize."""
    return tuple([(prize + amount, percent) for prize, percent in gamble]) if amount else gamble


@lru_cache(maxsize=256)
def _function(form: Form, constant: int, scale: int) -> tuple[StatedUtility, Prizes]:
    if form == "root":
        return StatedUtility(form, constant, ()), tuple([(scale * k) ** 2 for k in range(2, 16)])
    return StatedUtility(form, constant, ()), tuple(range(5 * constant, 21 * constant, constant))


def draw_utility(rng: Rng, form: Form, scale: int) -> tuple[StatedUtility, Prizes]:
    """A utility, and the prizes that suit it in ascending order. They reach about 200 × `scale`²."""
    unit = 10 * scale**2
    if form != "table":
        return _function(form, rng.between(2, 5) if form == "root" else unit, scale)
    prizes = tuple(sorted(rng.sample(range(unit, 21 * unit, unit), 8)))
    points = tuple(zip(prizes, sorted(rng.sample(range(4, 100, 2), 8)), strict=True))
    return StatedUtility(form, 1, points), prizes


@lru_cache(maxsize=256)
def _heights(form: Form, constant: int, prizes: Prizes) -> dict[int, int]:
    """The utility of each prize under a function."""
    return dict(zip(prizes, map(StatedUtility(form, constant, ()).of, prizes), strict=True))


def gamble_worth(rng: Rng, utility: StatedUtility, prizes: Prizes, outcomes: int, hundredths: int) -> Gamble:
    """A gamble of two or three outcomes whose expected utility is close to `hundredths` / 100."""
    heights = dict(utility.points) or _heights(utility.form, utility.constant, prizes)
    half = len(prizes) // 2
    lows, highs = prizes[:half], prizes[half:]
    for _ in range(20):
        low, high = rng.choice(lows), rng.choice(highs)
        third, share = (rng.choice(prizes), rng.between(10, 30, 5)) if outcomes == 3 else (low, 0)
        if share and third in (low, high):
            continue
        rest, floor = 100 - share, heights[low]
        percent = (hundredths - share * heights[third] - rest * floor) // (heights[high] - floor)
        if 8 <= percent <= rest - 8:
            ends = (low, rest - percent), (high, percent)
            return tuple(sorted([*ends, (third, share)])) if share else ends
    raise Redraw("no gamble has that utility")
