"""Gambles under a stated utility, whose prizes all have whole utilities."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import floor, isqrt
from typing import Literal

from autosteer.element import Brief, Redraw, Rng

Form = Literal["root", "square", "table"]
Gamble = tuple[tuple[int, int], ...]  # (prize, percent) pairs
Prizes = tuple[int, ...]  # ascending
FUNCTIONS: tuple[Form, ...] = ("root", "square")


@dataclass(frozen=True)
class StatedUtility:
    """`constant` × √x, or (x / `constant`)², or the `points` of a table."""

    form: Form
    constant: int
    points: tuple[tuple[int, int], ...]

    def of(self, amount: int) -> int:
        if self.form == "table":
            return dict(self.points)[amount]
        return self.constant * isqrt(amount) if self.form == "root" else (amount // self.constant) ** 2

    def expected(self, gamble: Gamble, fee: int = 0) -> Fraction:
        return Fraction(sum(percent * self.of(prize - fee) for prize, percent in gamble), 100)


def mean(gamble: Gamble) -> Fraction:
    return Fraction(sum(prize * percent for prize, percent in gamble), 100)


def shifted(gamble: Gamble, amount: int) -> Gamble:
    """The gamble with `amount` added to every prize."""
    return tuple((prize + amount, percent) for prize, percent in gamble)


def clearly_best(values: Sequence[Fraction], best: int, percent: int) -> bool:
    """Whether every other value falls short of the one in place `best` by more than this percentage of it."""
    runner_up = max(value for place, value in enumerate(values) if place != best)
    return runner_up < values[best] * Fraction(100 - percent, 100)


def prizes_suit(brief: Brief, gambles: Iterable[Gamble]) -> bool:
    """Whether no prize is too small for the story."""
    return all(prize >= brief.words["least_prize"] for gamble in gambles for prize, _ in gamble)


def rises_without_a_leap(utility: StatedUtility) -> bool:
    """Whether no step of a table outruns the straight line between its ends by over a fifth of the whole rise."""
    if utility.form != "table":
        return True
    (least, lowest), *_, (most, highest) = utility.points
    return all(
        Fraction(high - low, highest - lowest) - Fraction(right - left, most - least) <= Fraction(1, 5)
        for (left, low), (right, high) in pairwise(utility.points)
    )


def draw_utility(rng: Rng, form: Form, scale: int) -> tuple[StatedUtility, Prizes]:
    """A utility, and the prizes that suit it in ascending order. They reach about 200 × `scale`²."""
    unit = 10 * scale**2
    if form == "root":
        return StatedUtility(form, rng.between(2, 5), ()), tuple((scale * root) ** 2 for root in range(2, 16))
    if form == "square":
        return StatedUtility(form, unit, ()), tuple(range(5 * unit, 21 * unit, unit))
    prizes = tuple(sorted(rng.sample(range(unit, 21 * unit, unit), 8)))
    points = tuple(zip(prizes, sorted(rng.sample(range(4, 100, 2), 8)), strict=True))
    return StatedUtility(form, 1, points), prizes


def gamble_worth(rng: Rng, utility: StatedUtility, prizes: Prizes, outcomes: int, target: Fraction) -> Gamble:
    """A gamble of two or three outcomes whose expected utility is close to `target`."""
    half, weighted_sum = len(prizes) // 2, floor(100 * target)
    for _ in range(20):
        low, high = rng.choice(prizes[:half]), rng.choice(prizes[half:])
        third, share = (rng.choice(prizes), rng.between(10, 30, 5)) if outcomes == 3 else (low, 0)
        if share and third in (low, high):
            continue
        # Each point of probability that moves from the low prize to the high one makes up some of the shortfall.
        rest = 100 - share
        shortfall = weighted_sum - share * utility.of(third) - rest * utility.of(low)
        percent = shortfall // (utility.of(high) - utility.of(low))
        if 8 <= percent <= rest - 8:
            ends = (low, rest - percent), (high, percent)
            return tuple(sorted([*ends, (third, share)])) if share else ends
    raise Redraw("no gamble has that utility")
