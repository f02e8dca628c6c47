"""Game trees by networkx and Nashpy: the second route to what `extensive_form` finds."""

from collections.abc import Mapping
from itertools import product

from autosteer.solvers import nashpy_route
from autosteer.solvers.extensive_form import History, Tree
from autosteer.solvers.normal_form import Game

Choices = Mapping[History, int]


def surviving_endings(tree: Tree) -> list[History]:
    """Strikes out each ending that some mover on the way to it can better, given the endings still standing."""
    import networkx as nx

    graph = nx.DiGraph([(path[:turn], path[: turn + 1]) for path in tree.endings for turn in range(len(path))])
    standing = dict(zip(tree.endings, tree.payoffs, strict=True))
    for node in nx.dfs_postorder_nodes(graph, ()):
        if graph.out_degree(node):
            own = {path: standing[path][len(node) % 2] for path in nx.descendants(graph, node) if path in standing}
            for path in [path for path in own if own[path] < max(own.values())]:
                del standing[path]
    return list(standing)


def play(tree: Tree, choices: Choices, start: History) -> tuple[int, int]:
    """The payoffs when the choices are followed from a history."""
    while start in choices:
        start = (*start, choices[start])
    return tree.payoffs[tree.endings.index(start)]


def is_nash_in_subgame(tree: Tree, choices: Choices, start: History) -> bool:
    """Writes the subgame in normal form, and asks Nashpy whether the two strategies are best responses."""
    inside = [point for point in tree.points if point[: len(start)] == start]
    strategies, played = [], []
    for player in (0, 1):
        own = [point for point in inside if len(point) % 2 == player]
        plans = product(*(tree.stages[len(point)] for point in own))
        strategies.append([dict(zip(own, plan, strict=True)) for plan in plans])
        played.append(strategies[player].index({point: choices[point] for point in own}))
    cells = [[play(tree, row | column, start) for column in strategies[1]] for row in strategies[0]]
    game = Game(*(tuple(tuple(cell[player] for cell in row) for row in cells) for player in (0, 1)))
    movers = (len(start) % 2, 1 - len(start) % 2)
    return all(played[player] in nashpy_route.best_responses(game, player, played[1 - player]) for player in movers)


def perfect_equilibria(tree: Tree) -> list[dict[History, int]]:
    """The choices that are a Nash equilibrium of every subgame, built up from the smallest subgames."""
    found: list[dict[History, int]] = [{}]
    for point in sorted(tree.points, key=len, reverse=True):
        extended = [choices | {point: action} for choices in found for action in tree.stages[len(point)]]
        found = [choices for choices in extended if is_nash_in_subgame(tree, choices, point)]
    return found
