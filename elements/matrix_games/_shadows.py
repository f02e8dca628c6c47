"""One player's payoffs, in which some actions trail a leader everywhere or everywhere but once."""

from collections.abc import Sequence
from itertools import permutations
from operator import ge, sub

from autosteer.element import Rng, require

from ._model import best_payoffs

LEADER, SHADOW = 0, 1


def shadowed(
    rng: Rng, size: int, dominated: bool, holds_worst: bool, poorest: bool, compromise: bool
) -> list[list[int]]:
    """Payoffs in which SHADOW trails LEADER everywhere or, if it is not to be dominated, everywhere but once.

    `holds_worst` gives SHADOW the lowest payoff, and `poorest` makes it likely to have the lowest average.
    Every other action is the only best response to something, so not even a mixture dominates it, even weakly.
    """
    lines = [list(rng.integers(low, low + 18, size)) for low in rng.integers(14, 22, size)]
    for column in range(size):
        best = LEADER if column == SHADOW else column
        rest = max(line[column] for action, line in enumerate(lines) if action not in (best, SHADOW))
        lines[best][column] = rest + (rng.between(4, 18) if poorest == (best != LEADER) else rng.between(1, 5))
    lines[SHADOW] = [payoff - rng.between(1, 8 if poorest else 5) for payoff in lines[LEADER]]
    if not dominated:
        lines[SHADOW][SHADOW] = lines[LEADER][SHADOW] + rng.between(1, 4)
    holder = SHADOW if holds_worst else rng.between(SHADOW + 1, size - 1)
    worst = min(map(min, lines)) - rng.between(1, 4)
    # The holder's lowest payoff falls, outside the column in which it may be best.
    column = min((column for column in range(size) if column != holder), key=lambda column: lines[holder][column])
    lines[holder][column] = worst
    if compromise:
        # Never the best against one action, but the best against an even mix of two.
        first, second = rng.sample(range(SHADOW, size), 2)
        highest = best_payoffs(lines)
        extra = [rng.between(worst + 1, payoff - 1) for payoff in highest]
        for column in (first, second):
            extra[column] = highest[column] - rng.between(1, 3)
        require(max(line[first] + line[second] for line in lines) < extra[first] + extra[second], "no compromise")
        lines.append(extra)
    beaters = [line for line in lines[SHADOW + 1 :] if all(map(ge, line, lines[SHADOW]))]
    require(not beaters, "a second action dominates, at least weakly")
    return lines


def near_misses(rng: Rng, shadows: int, replies: int, dominated: bool, specialist: bool) -> list[list[int]]:
    """LEADER, then shadows that each beat it narrowly in a column of their own. If `dominated`, SHADOW just fails to.

    A last action, the `specialist`, is best in all those columns and far behind in the rest. Each near miss is then
    still the best response to a mixture: twelve parts of its own column to one of the last.
    """
    leader = list(rng.integers(30, 52, replies))
    lines, margins = [leader], rng.integers(1, 2, shadows)
    for column, margin in enumerate(margins):
        line = list(map(sub, leader, rng.integers(1, rng.between(4, 11), replies)))
        line[column] = leader[column] + (-margin if dominated and column == 0 else margin)
        if line[column] > leader[column]:
            # What a near miss gains is partly taken back, or its average would mark it.
            line[rng.choice([other for other in range(replies - 1) if other != column])] -= margin
        lines.append(line)
    if specialist:
        ahead = [payoff + margin + 1 for payoff, margin in zip(leader[:shadows], margins, strict=True)]
        lines.append(ahead + [payoff - rng.between(24, 28) for payoff in leader[shadows:]])
    require(weak_dominations(lines) == dominated, "a second action dominates, at least weakly")
    return lines


def weak_dominations(lines: Sequence[Sequence[int]]) -> int:
    return sum(all(map(ge, better, worse)) for better, worse in permutations(lines, 2))
