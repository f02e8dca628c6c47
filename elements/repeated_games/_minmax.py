"""Minmax values, and payoffs that have a known one. `_minmax_check` is the second route."""

from fractions import Fraction
from itertools import chain

from autosteer.element import Rng, require

from ..matrix_games._draw import random_lines, scrambled
from ..matrix_games._model import Lines, best_payoffs, transposed
from ..matrix_games._simplex import maximise


def pure_minmax(lines: Lines) -> int:
    """The lowest payoff to which one action of the opponent can hold a player who best responds."""
    return min(best_payoffs(lines))


def pure_maxmin(lines: Lines) -> int:
    """The most that one action guarantees the player."""
    return max(map(min, lines))


def harshest_mix(lines: Lines) -> tuple[Fraction, list[Fraction]]:
    """The lowest expected payoff to which a randomizing opponent can hold the player, and a mix that does so."""
    # With positive payoffs, the weights are the mix divided by the value, so the largest total gives the least value.
    lift = 1 - min(map(min, lines))
    weights = maximise([1] * len(lines[0]), lifted(lines, lift), [1] * len(lines))
    value = Fraction(1, sum(weights))
    return value - lift, [weight * value for weight in weights]


def pure_core(rng: Rng, size: int) -> tuple[Lines, int]:
    """Payoffs and their pure minmax, which is above their pure maxmin."""
    while True:
        lines = random_lines(rng, size, size, 8 * size)
        if pure_maxmin(lines) < (value := pure_minmax(lines)):
            return lines, value


def mixed_core(rng: Rng, stake: int = 1, slack: int = 5, largest: int = 23) -> tuple[Lines, int]:
    """Three-by-three payoffs and their mixed minmax of 0, with two actions in each side's only optimal mix."""
    left, right = rng.sample(range(1, 5), 2)  # the punisher's odds
    upper, lower = (stake * odds for odds in rng.sample(range(1, 6), 2))  # the punished player's
    # Each side's third action is worse for it against the other's mix, by up to about `slack`.
    own, other = rng.integers(-9, 9, 2)
    lines = [
        [lower * right, -lower * left, other],
        [-upper * right, upper * left, -upper * other // lower + rng.between(1, slack)],
        [own, -(left * own // right) - rng.between(1, slack), rng.between(-6, 6)],
    ]
    require(max(map(abs, chain(*lines))) <= largest, "a payoff is extreme")
    return scrambled(rng, lines), 0


def wide_core(rng: Rng, size: int, randomized: bool) -> tuple[Lines, int]:
    """Payoffs and their minmax, which rough estimates miss by more than the gaps between options."""
    if randomized:
        return mixed_core(rng, stake=4, slack=25, largest=60)
    # Each action's highest payoff is drawn apart from the rest, so the rest don't show which action is harshest.
    peaks = rng.sample(range(42, 66), size)
    columns = [
        rng.shuffled([peak, *rng.integers(low, low + 16, size - 1)])
        for peak, low in zip(peaks, rng.integers(1, 25, size), strict=True)
    ]
    return transposed(columns), min(peaks)


def lifted(lines: Lines, lift: int) -> Lines:
    return [[payoff + lift for payoff in line] for line in lines]
