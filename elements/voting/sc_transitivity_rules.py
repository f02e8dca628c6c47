from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from .._draws import by_chance
from ._check import majority_graph, quota_graph
from ._draw import draw_names, draw_profile
from ._model import Election, Pair, Profile, electorate, support
from ._text import ranking_table

TRANSITIVE = "transitive"
Triple = tuple[int, ...]
Verdict = Triple | str


@dataclass(frozen=True)
class PairwiseRule(Election):
    supermajority: int | None  # the votes that a strict social preference needs, or None for a simple majority

    @property
    def quota(self) -> int:
        return self.supermajority or self.electorate // 2 + 1

    @property
    def better(self) -> list[Pair]:
        return strict_preferences(support(self.profile), self.quota)


def strict_preferences(votes: Mapping[Pair, int], quota: int) -> list[Pair]:
    """Each (a, b) such that at least `quota` voters prefer a to b. Between any other two, society is indifferent."""
    return [pair for pair, voters in votes.items() if voters >= quota]


def transitivity_failures(better: Sequence[Pair], size: int) -> list[Triple]:
    """Each (a, b, c) with a at least as good as b, and b at least as good as c, but c better than a."""
    strict = set(better)
    return [(a, b, c) for c, a in better for b in range(size) if (b, a) not in strict and (c, b) not in strict]


def failing_triples(better: Sequence[Pair], size: int) -> set[Triple]:
    """The sets of three, each in ascending order, among which transitivity fails."""
    return {tuple(sorted(failure)) for failure in transitivity_failures(better, size)}


def disordered_triads(profile: Profile, supermajority: int | None) -> set[Triple]:
    """The second route to `failing_triples`, by the shape of each triad in the graph of strict preferences."""
    import networkx as nx

    graph = majority_graph(profile) if supermajority is None else quota_graph(profile, supermajority)
    # Of the triads without mutual edges, the weak orders are: none, one over two, two over one, and a chain.
    orders = ("003", "021D", "021U", "030T")
    triads = {triple: nx.DiGraph(graph.subgraph(triple)) for triple in combinations(graph, 3)}
    return {triple for triple, triad in triads.items() if nx.triad_type(triad) not in orders}


class ScTransitivityRules(AnswerElement[PairwiseRule]):
    """Tell whether voting on each pair gives a transitive social preference, and where it fails to."""

    id = "4.1.c"
    title = "Transitivity in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("transitivity", "condorcet_criterion")
    types = {
        "majority": "Each pair is decided by simple majority, which can cycle.",
        "supermajority": "Society is indifferent unless a quota is met, which can be intransitive without a cycle.",
    }
    levels = (
        Level("Four alternatives and four groups of voters.", candidates=4, blocs=4),
        Level("Six groups.", candidates=4, blocs=6),
        Level("Five alternatives and seven groups.", candidates=5, blocs=7),
    )
    mistakes = {
        "transitive_voters": "Assumes that transitive voters make a transitive society.",
        "wrong_triple": "Sees a failure among three alternatives that are ordered consistently.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 5

    def draw(self, rng: Rng, brief: Brief) -> PairwiseRule:
        size, blocs = brief.sizes["candidates"], brief.sizes["blocs"]
        failures = 0 if by_chance(brief, brief.options) else 1
        profile = draw_profile(rng, brief, size, blocs)
        votes, total = support(profile), electorate(profile)
        supermajority = None
        if brief.type == "supermajority":
            majorities = sorted(voters for voters in votes.values() if 2 * voters >= total)
            # The closest one or two contests fall short of the quota.
            short = brief.evenly((1, 2))
            least = max(majorities[short - 1] + 1, total // 2 + 2)
            require(least <= majorities[short], "no quota separates the contests")
            supermajority = rng.between(least, majorities[short])
        else:
            require(all(2 * voters != total for voters in votes.values()), "a contest is tied")
        better = strict_preferences(votes, supermajority or total // 2 + 1)
        require(len(failing_triples(better, size)) == failures, "another verdict")
        return PairwiseRule(draw_names(rng, brief, size), rng.shuffled(profile), supermajority)

    def solve(self, problem: PairwiseRule) -> Verdict:
        """For each strict preference, looks for a third alternative that leads back from the loser to the winner."""
        triples = failing_triples(problem.better, len(problem.names))
        return only(triples) if triples else TRANSITIVE

    def check(self, problem: PairwiseRule) -> Verdict:
        """Classifies every triad of the graph of strict preferences in networkx. Four shapes are weak orders."""
        triples = disordered_triads(problem.profile, problem.supermajority)
        return only(triples) if triples else TRANSITIVE

    def distractors(self, problem: PairwiseRule, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        key = self.solve(problem)
        sound = [triple for triple in combinations(range(len(problem.names)), 3) if triple != key]
        for triple in rng.sample(sound, 4 if key == TRANSITIVE else 3):
            yield "wrong_triple", triple
        if key != TRANSITIVE:
            yield "transitive_voters", TRANSITIVE

    def view(self, problem: PairwiseRule, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table}

    def workings(self, problem: PairwiseRule) -> Mapping[str, Any]:
        better = problem.better
        wins = {name: sum(a == c for a, _ in better) for c, name in enumerate(problem.names)}
        return {
            "better": better,
            "failures": transitivity_failures(better, len(problem.names)),
            "tiers": [[name for name in wins if wins[name] == n] for n in sorted(set(wins.values()), reverse=True)],
        }
