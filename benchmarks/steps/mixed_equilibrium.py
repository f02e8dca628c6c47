"""The simplex method with steepest edges, which needs few pivots. Choosing the edge is counted as free."""

from fractions import Fraction
from math import hypot

from elements.strategy.mixed_equilibrium import ATTACKER, Contest


def counted(problem: Contest) -> tuple[Fraction, int]:
    count = len(problem.game.stakes)
    tableau = [[*map(Fraction, row), Fraction(1)] for row in problem.game.payoffs]
    tableau.append([Fraction(-1)] * count + [Fraction(0)])
    basic, outside = list(range(count)), list(range(count, 2 * count))
    steps = count * count  # to build the payoffs

    def slope(column: int) -> float:
        return float(tableau[-1][column]) / hypot(*(row[column] for row in tableau))

    while min(tableau[-1][:count]) < 0:
        column = min(range(count), key=slope)
        limiting = [row for row in range(count) if tableau[row][column] > 0]
        leaving = min(limiting, key=lambda row: tableau[row][-1] / tableau[row][column])
        pivot = tableau[leaving][column]
        tableau[leaving][column] = Fraction(1)
        chosen = tableau[leaving] = [each / pivot for each in tableau[leaving]]
        for at, row in enumerate(tableau):
            if at != leaving and (factor := row[column]):
                row[column] = Fraction(0)
                tableau[at] = [own - factor * each for own, each in zip(row, chosen, strict=True)]
                steps += count
        steps += len(limiting)
        basic[leaving], outside[column] = outside[column], basic[leaving]
    if problem.player == ATTACKER:
        return tableau[-1][outside.index(problem.action)] / tableau[-1][-1], steps
    return tableau[basic.index(count + problem.action)][-1] / tableau[-1][-1], steps
