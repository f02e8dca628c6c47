"""Finite lotteries over money, in exact arithmetic."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

Lottery = tuple[tuple[int, Fraction], ...]  # (prize, probability) pairs; a loss is a negative prize


def lottery(branches: Iterable[tuple[int, Fraction]]) -> Lottery:
    """The standard form, in which equal lotteries compare equal: each possible prize once, in ascending order."""
    listed = list(branches)
    _require_distribution([chance for _, chance in listed])
    chances: dict[int, Fraction] = {}
    for prize, chance in listed:
        chances[prize] = chances.get(prize, Fraction(0)) + chance
    return tuple(sorted((prize, chance) for prize, chance in chances.items() if chance))


def sure(prize: int) -> Lottery:
    """The degenerate lottery that pays this prize for certain."""
    return ((prize, Fraction(1)),)


def binary(prize: int, chance: Fraction, otherwise: int = 0) -> Lottery:
    """A chance of one prize, and otherwise another."""
    return lottery([(prize, chance), (otherwise, 1 - chance)])


def expectation(gamble: Lottery) -> Fraction:
    """The expected value of the prize."""
    return sum((chance * prize for prize, chance in gamble), Fraction(0))


def reduce_compound(stages: Sequence[tuple[Lottery, Fraction]]) -> Lottery:
    """The simple lottery equal to a lottery over lotteries. Reduce deeper ones from the inside out."""
    _require_distribution([weight for _, weight in stages])
    return lottery((prize, weight * chance) for inner, weight in stages for prize, chance in inner)


def _require_distribution(chances: Sequence[Fraction]) -> None:
    if sum(chances) != 1 or min(chances) < 0:
        raise ValueError("a lottery's probabilities must add up to 1, and none may be negative")
