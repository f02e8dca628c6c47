"""The second route for game trees, by networkx and Nashpy."""

from collections.abc import Mapping
from itertools import product

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game
from ._model import EXIT, History, Tree

Choices = Mapping[History, int]


class TreeGraph:
    """A tree as a graph of histories, grown from its stages. Its payoffs are listed in depth-first order."""

    def __init__(self, tree: Tree) -> None:
        import networkx as nx

        self.stages = tree.stages
        self.graph: nx.DiGraph[History] = nx.DiGraph()
        for moves in product(*tree.stages):
            length = moves.index(EXIT) + 1 if EXIT in moves else len(moves)
            nx.add_path(self.graph, [moves[:turn] for turn in range(length + 1)])
        endings = [node for node in nx.dfs_preorder_nodes(self.graph, ()) if not self.graph.out_degree(node)]
        self.payoffs = dict(zip(endings, tree.payoffs, strict=True))
        self.points: list[History] = [node for node in nx.bfs_tree(self.graph, ()) if node not in self.payoffs]

    def surviving_endings(self) -> list[History]:
        """Strikes out each ending that some mover on the way to it can better, given the endings still standing."""
        import networkx as nx

        standing = dict(self.payoffs)
        for point in reversed(self.points):
            own = {end: standing[end][len(point) % 2] for end in nx.descendants(self.graph, point) if end in standing}
            for end in [end for end in own if own[end] < max(own.values())]:
                del standing[end]
        return list(standing)

    def play(self, choices: Choices, start: History) -> tuple[int, int]:
        """The payoffs when the choices are followed from a history."""
        while start in choices:
            start = (*start, choices[start])
        return self.payoffs[start]

    def is_nash_in_subgame(self, choices: Choices, start: History) -> bool:
        """Sets each player's strategies in the subgame against the other's, and asks Nashpy if the chosen is best."""
        for player in (0, 1):
            # Strategies that reach the same ending are one row of the reduced normal form.
            payoffs = sorted({self.payoffs[end][player] for end in self._reachable(choices, start, player)})
            column = tuple((payoff,) for payoff in payoffs)
            played = payoffs.index(self.play(choices, start)[player])
            if len(payoffs) > 1 and played not in nashpy_route.best_responses(Game(column, column), 0, 0):
                return False
        return True

    def _reachable(self, choices: Choices, start: History, player: int) -> list[History]:
        """The endings that the player can bring about while the other keeps to the choices."""
        if start in self.payoffs:
            return [start]
        following = self.graph[start] if len(start) % 2 == player else [(*start, choices[start])]
        return [end for after in following for end in self._reachable(choices, after, player)]

    def perfect_equilibria(self) -> list[dict[History, int]]:
        """The choices that are a Nash equilibrium of every subgame, built up from the smallest subgames."""
        found: list[dict[History, int]] = [{}]
        for point in reversed(self.points):
            extended = [choices | {point: action} for choices in found for action in self.stages[len(point)]]
            found = [choices for choices in extended if self.is_nash_in_subgame(choices, point)]
        return found
