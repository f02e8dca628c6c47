"""Elections as networkx graphs, counted voter by voter: the second route to what `voting` finds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import chain, combinations, permutations, repeat
from operator import lt
from typing import TYPE_CHECKING

from ._model import Profile, Ranking

if TYPE_CHECKING:
    import networkx as nx


def support_graph(profile: Profile) -> nx.DiGraph[int]:
    """An edge each way between every two candidates, whose `voters` prefer its tail to its head."""
    import networkx as nx

    field = sorted(profile[0][1])
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(field)
    ballots = list(_ballots(profile))
    places = {candidate: [ballot.index(candidate) for ballot in ballots] for candidate in field}
    for a, b in permutations(field, 2):
        graph.add_edge(a, b, voters=sum(map(lt, places[a], places[b])))
    return graph


def majority_graph(profile: Profile) -> nx.DiGraph[int]:
    """The strict majority relation: an edge from the winner of each head-to-head contest to its loser."""
    graph = support_graph(profile)
    electorate = len(list(_ballots(profile)))
    graph.remove_edges_from([(a, b) for a, b in graph.edges if 2 * graph[a][b]["voters"] <= electorate])
    return graph


def plurality_scores(profile: Profile, *, withdrawn: Collection[int] = ()) -> dict[int, int]:
    """Each remaining candidate's votes, when every voter picks their favourite among those who remain."""
    standing = sorted(set(profile[0][1]).difference(withdrawn))
    votes = Counter(min(standing, key=ballot.index) for ballot in _ballots(profile))
    return {candidate: votes[candidate] for candidate in standing}


def borda_scores(profile: Profile, *, last_place: int = 0) -> dict[int, int]:
    """The Borda count, as a candidate's total support over all head-to-head contests."""
    floor = sum(last_place for _ in _ballots(profile))
    return {candidate: floor + support for candidate, support in support_graph(profile).out_degree(weight="voters")}


def copeland_scores(profile: Profile, *, tie: int | Fraction = Fraction(1, 2), loss: int = 0) -> dict[int, Fraction]:
    """Copeland's scores, from degrees in the majority graph."""
    graph = majority_graph(profile)
    wins, losses = dict(graph.out_degree), dict(graph.in_degree)
    return {c: Fraction(wins[c] + loss * losses[c] + tie * (len(graph) - 1 - wins[c] - losses[c])) for c in graph}


def condorcet_winner(profile: Profile) -> int | None:
    """The candidate with an edge to every other, if there is one."""
    graph = majority_graph(profile)
    return next((candidate for candidate, wins in graph.out_degree if wins == len(graph) - 1), None)


def runoff_winners(profile: Profile) -> tuple[int, ...]:
    """Everyone who can reach a run-off of the top two and not lose it, however ties are broken."""
    graph, votes = majority_graph(profile), plurality_scores(profile)
    finals = [
        (a, b)
        for a, b in permutations(graph, 2)
        if all(votes[other] <= min(votes[a], votes[b]) for other in graph if other not in (a, b))
    ]
    return tuple(sorted({a for a, b in finals if not graph.has_edge(b, a)})) or tuple(graph)


def quota_graph(profile: Profile, quota: int) -> nx.DiGraph[int]:
    """An edge from one candidate to another wherever at least `quota` voters prefer the first."""
    graph = support_graph(profile)
    graph.remove_edges_from([(a, b) for a, b in graph.edges if graph[a][b]["voters"] < quota])
    return graph


def intransitive_triples(profile: Profile, quota: int) -> tuple[tuple[int, ...], ...]:
    """The sets of three candidates on which "is not beaten by `quota` voters" is intransitive."""
    import networkx as nx

    graph = quota_graph(profile, quota)
    # Of the triads without mutual edges, the weak orders are: none, one over two, two over one, and a chain.
    orders = ("003", "021D", "021U", "030T")
    triads = {triple: nx.DiGraph(graph.subgraph(triple)) for triple in combinations(graph, 3)}
    return tuple(triple for triple, triad in triads.items() if nx.triad_type(triad) not in orders)


def _ballots(profile: Profile) -> Iterator[Ranking]:
    return chain.from_iterable(repeat(ranking, count) for count, ranking in profile)
