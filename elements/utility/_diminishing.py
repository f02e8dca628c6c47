"""The problems of `diminishing_marginal_utility`, and how each is drawn."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, pairwise

from autosteer.element import Brief, Rng, require

from ..micro._text import raised, summed

_DIRECTIONS = (0, 0, *(1, -1) * 9)
_LEAST_CHANGE, _MOST_CHANGE = Fraction(1, 20), Fraction(1, 5)
_UNITS, _PACKS = 6, 7


@dataclass(frozen=True)
class Table:
    totals: tuple[int, ...]  # from no units up

    def total(self, amount: int) -> Fraction:
        return Fraction(self.totals[amount])

    def marginal(self, amount: int) -> Fraction:
        return self.total(amount) - self.total(amount - 1)

    def plus(self, base: int) -> "Table":
        return Table(tuple(total + base for total in self.totals))


@dataclass(frozen=True)
class Cubic:
    base: int
    linear: int
    square: Fraction
    cube: Fraction  # negative

    def total(self, amount: int) -> Fraction:
        return self.base + amount * (self.linear + amount * (self.square + amount * self.cube))

    def marginal(self, amount: int) -> Fraction:
        return self.linear + amount * (2 * self.square + 3 * amount * self.cube)

    def plus(self, base: int) -> "Cubic":
        return replace(self, base=self.base + base)

    def formula(self, name: str) -> str:
        return summed(
            (self.base, ""), (self.linear, name), (self.square, raised(name, 2)), (self.cube, raised(name, 3))
        )

    def derivative(self, name: str) -> str:
        return summed((self.linear, ""), (2 * self.square, name), (3 * self.cube, raised(name, 2)))


@dataclass(frozen=True)
class Step:
    utility: Table | Cubic
    start: int
    end: int

    @property
    def change(self) -> Fraction:
        return self.utility.marginal(self.end) / self.utility.marginal(self.start) - 1

    @property
    def total_change(self) -> Fraction:
        return self.utility.total(self.end) / self.utility.total(self.start) - 1


@dataclass(frozen=True)
class Bids:
    """The most that someone would pay for a pack of each size."""

    sizes: tuple[int, ...]
    bids: tuple[Fraction, ...]

    @property
    def added(self) -> list[tuple[int, Fraction]]:
        """The units and the money that each pack adds to the one before."""
        packs = [(0, Fraction(0)), *zip(self.sizes, self.bids, strict=True)]
        return [(size - smaller, bid - lower) for (smaller, lower), (size, bid) in pairwise(packs)]

    @property
    def marginals(self) -> list[Fraction]:
        return [money / units for units, money in self.added]

    def before_fall(self, values: list[Fraction]) -> int:
        """The size after which these values, one for each pack, first fall. The largest if they never do."""
        falls = (size for size, (value, then) in zip(self.sizes, pairwise(values), strict=False) if then < value)
        return next(falls, self.sizes[-1])


def nearby(rng: Rng, change: Fraction) -> Fraction:
    """A positive change of much the same size."""
    return abs(change) * Fraction(rng.between(106, 135), 100) ** rng.choice((-1, 1))


def _table(rng: Rng, direction: int) -> Step:
    """Marginal utility rises to a peak and then falls, and one of those stretches may be missing."""
    start = rng.between(2, 4)
    end = start + (rng.between(1, 2) if direction else 1)
    peak = start if not direction else rng.between(end, _UNITS) if direction > 0 else rng.between(1, start)
    moves = [rng.between(3, 14) * (1 if unit < peak else -1) for unit in range(1, _UNITS)]
    moves[start - 1] *= abs(direction)
    gains = accumulate(moves, initial=rng.between(60, 110) - sum(moves[: start - 1]))
    return Step(Table(tuple(accumulate(gains, initial=0))), start, end)


def _cubic(rng: Rng, direction: int) -> Step:
    """Marginal utility is symmetric about its peak, so the peak's side of the midpoint sets the direction."""
    start, cube = rng.between(4, 11), Fraction(-rng.between(1, 5), 50)
    end = start + rng.between(3, 7)
    peak = Fraction(start + end + direction * rng.between(1, 7), 2)
    return Step(Cubic(0, rng.between(2, 20), -3 * cube * peak, cube), start, end)


def step(rng: Rng, brief: Brief) -> Step:
    """The utility of none is set so that total utility changes by about as much as marginal utility, in percent."""
    direction = brief.evenly(_DIRECTIONS)
    drawn = (_table if brief.level == 1 else _cubic)(rng, direction)
    change = abs(drawn.change) or Fraction(rng.between(60, 180), 1000)
    target = nearby(rng, change)
    require(all(_LEAST_CHANGE < each < _MOST_CHANGE for each in (change, target)), "a change is too small or large")
    before, after = drawn.utility.total(drawn.start), drawn.utility.total(drawn.end)
    base = 10 * round(((after - before) / target - before) / 10)
    require(0 <= base <= 900, "the utility of none is out of range")
    return replace(drawn, utility=drawn.utility.plus(base))


def bids(rng: Rng, brief: Brief) -> Bids:
    """Marginal utility may stay level on its way up. It starts low, so that the bid per unit peaks much later."""
    peak, worth = brief.evenly(range(1, _PACKS - 1)), brief.ranges["worth"]
    rises, falls = [rng.choice((0, 1, 1, 2, 2)) for _ in range(peak - 1)], rng.integers(-2, -1, _PACKS - 1 - peak)
    second = rng.fraction(worth)
    values = [(second / worth.step * rng.between(5, 7) // 10) * worth.step]
    values += accumulate((move * worth.step for move in (*rises, *falls)), initial=second)
    gaps = [rng.whole(brief.ranges["gap"]) for _ in range(_PACKS)]
    totals = accumulate(Fraction(gap * value) for gap, value in zip(gaps, values, strict=True))
    return Bids(tuple(accumulate(gaps)), tuple(totals))
