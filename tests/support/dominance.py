"""Weak and mixed dominance. No question asks about them, but some must have the same key under any notion."""

from operator import ge, gt

from elements.matrix_games._model import COLUMN, ROW, transposed
from elements.matrix_games._simplex import maximise


def dominators(lines, action, weak=False):
    """Weak dominance is never worse and sometimes better, so it includes strict."""
    worse, beats = lines[action], ge if weak else gt
    return tuple(other for other, line in enumerate(lines) if all(map(beats, line, worse)) and line != worse)


def dominating_mix(lines, action, weak=False):
    """A mixed strategy, perhaps a pure one, that dominates this action, if there is one."""
    # One row for each action of the opponent: how far each of the player's actions falls short of this one.
    shortfalls = [[column[action] - payoff for payoff in column] for column in transposed(lines)]
    # The variables are the mix and its least gain. Weak dominance needs a positive total gain instead.
    objective = [*(-sum(column) for column in transposed(shortfalls)), 0] if weak else [0] * len(lines) + [1]
    constraints = [[*row, 1] for row in shortfalls] + [[1] * len(lines) + [0]]
    solution = maximise(objective, constraints, [0] * len(shortfalls) + [1])
    gain = sum(weight * value for weight, value in zip(objective, solution, strict=True))
    return solution[:-1] if gain > 0 else None


def dominated_actions(lines, weak=False, mixed=False):
    beaten_by = dominating_mix if mixed else dominators
    return tuple(action for action in range(len(lines)) if beaten_by(lines, action, weak))


def removal_rounds(game, mixed=False):
    """For each round, the players and actions that are strictly dominated among those that remain."""
    left, rounds = [list(range(size)) for size in game.shape], []
    while True:
        lost = set()
        for player in (ROW, COLUMN):
            lines = [[game.payoffs(player)[own][other] for other in left[1 - player]] for own in left[player]]
            lost |= {(player, left[player][place]) for place in dominated_actions(lines, mixed=mixed)}
        if not lost:
            return rounds
        rounds.append(lost)
        for player, action in lost:
            left[player].remove(action)
