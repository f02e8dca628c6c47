"""Elections as networkx graphs, counted voter by voter: the second route to what `_model.py` finds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from itertools import permutations
from typing import TYPE_CHECKING

from ._model import Profile, Ranking

if TYPE_CHECKING:
    import networkx as nx


def ballots(profile: Profile) -> list[Ranking]:
    """One for each voter."""
    return [ranking for count, ranking in profile for _ in range(count)]


def votes_cast(profile: Profile, withdrawn: Collection[int] = ()) -> dict[int, int]:
    """Each remaining candidate's votes, when every voter picks their favorite among those who remain."""
    standing = sorted(set(profile[0][1]).difference(withdrawn))
    votes = Counter(min(standing, key=ballot.index) for ballot in ballots(profile))
    return {candidate: votes[candidate] for candidate in standing}


def support_graph(profile: Profile) -> nx.DiGraph[int]:
    """An edge each way between every two candidates, whose `voters` prefer its tail to its head."""
    import networkx as nx

    cast = ballots(profile)
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(sorted(cast[0]))
    for a, b in permutations(graph, 2):
        graph.add_edge(a, b, voters=sum(ballot.index(a) < ballot.index(b) for ballot in cast))
    return graph


def majority_graph(profile: Profile) -> nx.DiGraph[int]:
    """The strict majority relation: an edge from the winner of each head-to-head contest to its loser."""
    graph = support_graph(profile)
    graph.remove_edges_from([(a, b) for a, b in graph.edges if graph[a][b]["voters"] <= graph[b][a]["voters"]])
    return graph


def quota_graph(profile: Profile, quota: int) -> nx.DiGraph[int]:
    """An edge from one candidate to another wherever at least `quota` voters prefer the first."""
    graph = support_graph(profile)
    graph.remove_edges_from([(a, b) for a, b in graph.edges if graph[a][b]["voters"] < quota])
    return graph
