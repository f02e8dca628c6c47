"""Finite lotteries over money, in exact arithmetic."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import accumulate

Lottery = tuple[tuple[int, Fraction], ...]  # (prize, probability) pairs; a loss is a negative prize
Utility = Callable[[int], int | Fraction]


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
    return expected_utility(gamble, lambda prize: prize)


def expected_utility(gamble: Lottery, utility: Utility) -> Fraction:
    """Von Neumann-Morgenstern expected utility. For a utility table, pass its `__getitem__`."""
    return sum((chance * utility(prize) for prize, chance in gamble), Fraction(0))


def reduce_compound(stages: Sequence[tuple[Lottery, Fraction]]) -> Lottery:
    """The simple lottery equal to a lottery over lotteries. Reduce deeper ones from the inside out."""
    _require_distribution([weight for _, weight in stages])
    return lottery((prize, weight * chance) for inner, weight in stages for prize, chance in inner)


def mix(first: Lottery, second: Lottery, weight: Fraction) -> Lottery:
    """The probability mixture of the independence axiom: `first` with probability `weight`, otherwise `second`."""
    return reduce_compound([(first, weight), (second, 1 - weight)])


def stochastically_dominates(first: Lottery, second: Lottery) -> bool:
    """First-order stochastic dominance: every strictly increasing utility strictly prefers `first`.

    That is, `first` is never likelier than `second` to pay at most a given amount, and the two differ.
    """
    excess: dict[int, Fraction] = {}
    for gamble, sign in ((first, -1), (second, 1)):
        for prize, chance in gamble:
            excess[prize] = excess.get(prize, Fraction(0)) + sign * chance
    gaps = list(accumulate(excess[prize] for prize in sorted(excess)))
    return min(gaps) >= 0 and max(gaps) > 0


def _require_distribution(chances: Sequence[Fraction]) -> None:
    if sum(chances) != 1 or min(chances) < 0:
        raise ValueError("a lottery's probabilities must add up to 1, and none may be negative")
