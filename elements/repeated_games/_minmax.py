"""Minmax values, and payoffs that have a known one. `_minmax_check` is the second route."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, chain, pairwise

from autosteer.element import Rng, require

from ..matrix_games._draw import cut, random_lines, scrambled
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


def among_lookalikes(rng: Rng, size: int, candidates: Sequence[int], minmax: int) -> Lines:
    """Payoffs that hold all the candidates. Only their arrangement depends on which one is the pure minmax."""
    top, bottom = max(candidates), min(candidates)
    highs = rng.sample(range(top + 1, top + 10), rng.between(size - 1, 2 * size - 3))
    near = rng.sample(range(bottom - 20, bottom), 2)
    far = rng.sample(range(bottom - 45, bottom - 20), size * size - len(highs) - len(candidates) - len(near))
    rest = sorted(payoff for payoff in (*far, *near, *candidates) if payoff != minmax)
    # The harshest action takes payoffs from just under the minmax, so that its average is no lower than the others'.
    beneath = rng.sample([payoff for payoff in rest if payoff < minmax][-size:], size - 1)
    spare = rng.shuffled([payoff for payoff in (*rest, *highs[size - 1 :]) if payoff not in beneath])
    milder = [[peak, *others] for peak, others in zip(highs, cut(spare, size - 1), strict=False)]
    return transposed([rng.shuffled(column) for column in rng.shuffled([[minmax, *beneath], *milder])])


def beside_stairs(rng: Rng, size: int, randomized: bool, place: int) -> tuple[Lines, list[int]]:
    """Payoffs and three close, rising numbers, of which the one at this place is the first to exceed the minmax."""
    stairs = list(accumulate(rng.integers(2, 3 if randomized else 5, 3), initial=0))
    floors = [rng.between(low + 1, high - 1) for low, high in pairwise(stairs)]
    if not randomized:
        return among_lookalikes(rng, size, floors, floors[place]), stairs[1:]
    # Rough estimates miss the minmax of so wide a game by more than a step.
    lines, minmax = mixed_core(rng, stake=5, slack=40, largest=65)
    return lifted(lines, floors[place] - minmax), stairs[1:]


def lifted(lines: Lines, lift: int) -> Lines:
    return [[payoff + lift for payoff in line] for line in lines]
