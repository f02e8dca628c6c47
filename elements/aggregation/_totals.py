"""Totals over groups of identical members, and the options and rules of thumb that go with them."""

from bisect import bisect
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import fsum
from operator import mul
from typing import NamedTuple, Protocol

from autosteer.element import Brief, Exact, Redraw, Rng, nearest

from ..micro._reals import to_figures

# The size of a mistake, in least gaps, decides how many rungs lie between the key and the end.
_EDGES, _RUNGS = (1, 1.5, 2, 3, 4.5), (None, 1, 0, 2, 3, None)
_TRIES = 20


class Groups(Protocol):
    @property
    def sizes(self) -> Sequence[int]: ...

    @property
    def amounts(self) -> Sequence[Fraction]:
        """For one member of each group."""


def total(sizes: Sequence[Exact], amounts: Sequence[Exact]) -> Fraction:
    return Fraction(sum(map(mul, sizes, amounts)))


def mean(amounts: Sequence[Exact]) -> Fraction:
    return Fraction(sum(amounts), len(amounts))


def group_sizes(rng: Rng, brief: Brief, count: int) -> tuple[int, ...]:
    return tuple(rng.whole(brief.ranges["size"]) for _ in range(count))


class EndLadder(NamedTuple):
    """Four evenly spaced options. A mistake is on the end rung or just beyond it, and the key is on any rung.

    A mistake that always errs one way would point at the key from any other place.
    """

    least_gap: int  # as a percentage of the end rung; the most is half as much again
    rounded: Callable[[Fraction], Fraction] = to_figures  # as the key is

    def _rung(self, key: float, mistaken: float) -> int | None:
        return _RUNGS[bisect(_EDGES, 100 * abs(key / mistaken - 1) / self.least_gap)] if mistaken > 0 else None

    def sizes(self, rng: Rng, brief: Brief, right: Sequence[Exact], wrong: Sequence[Exact]) -> tuple[int, ...]:
        """Group sizes that put the key on each rung equally often, given what a member of each group counts for."""
        rung, amounts = brief.evenly(range(4)), [list(map(float, each)) for each in (right, wrong)]
        for _ in range(_TRIES):
            sizes = group_sizes(rng, brief, len(right))
            is_uneven = max(sizes) >= 3 * min(sizes)  # or the weights would hardly matter
            if is_uneven and self._rung(*(fsum(map(mul, sizes, each)) for each in amounts)) == rung:
                return sizes
        raise Redraw("the mistake is too small or too large")

    def around(self, key: Fraction, mistake: str, mistaken: Fraction, rng: Rng) -> list[tuple[str, Fraction]]:
        rung = self._rung(float(key), float(mistaken))
        if rung:
            gap = (key - mistaken) / rung
        else:
            rung, gap = 0, key * self.least_gap * rng.between(100, 150) / (10_000 if key > mistaken else -10_000)
        return [("adding_slip" if n else mistake, self.rounded(key + (n - rung) * gap)) for n in range(4) if n != rung]


def groups_weighted_alike(problem: Groups, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the plain average of the groups' amounts, times the number of members."""
    return nearest(options, mean(problem.amounts) * sum(problem.sizes))


def largest_group_for_all(problem: Groups, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the total if everyone were like a member of the largest group."""
    return nearest(options, problem.amounts[problem.sizes.index(max(problem.sizes))] * sum(problem.sizes))


def first_group_for_all(problem: Groups, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the total if everyone were like a member of the first group."""
    return nearest(options, problem.amounts[0] * sum(problem.sizes))
