from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from .._draws import by_chance
from . import _rules_of_thumb as rough
from ._check import majority_graph, quota_graph
from ._draw import draw_close_profile, draw_names, draw_profile
from ._model import Election, Pair, Profile, electorate, has_tied_contest, support
from ._text import ranking_table

TRANSITIVE = "transitive"
LISTED = 3  # sets of three, where the question lists some
LISTED_AMONG = 5  # alternatives; with four, too few sets are in order when another is not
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


@dataclass(frozen=True)
class Inquiry(PairwiseRule):
    listed: tuple[Triple, ...]  # the only sets that are asked about, each in ascending order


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


def majority_cycles(profile: Profile) -> set[Triple]:
    """The sets among which simple majority rule is intransitive."""
    return failing_triples(strict_preferences(support(profile), electorate(profile) // 2 + 1), len(profile[0][1]))


def draw_quota(rng: Rng, profile: Profile, short: int) -> int:
    """A supermajority of which the closest `short` contests fall short."""
    total = electorate(profile)
    majorities = sorted(voters for voters in support(profile).values() if 2 * voters >= total)
    least = max(majorities[short - 1] + 1, total // 2 + 2)
    require(least <= majorities[short], "no quota separates the contests")
    return rng.between(least, majorities[short])


def draw_inquiry(rng: Rng, brief: Brief) -> Inquiry:
    """The election is so close that a set that fails looks like one that doesn't. Sets off the list may fail too."""
    fails = not by_chance(brief, brief.options)
    profile = rng.shuffled(draw_close_profile(rng, brief, LISTED_AMONG, brief.sizes["listed_blocs"]))
    require(not has_tied_contest(profile), "a contest is tied")
    failing = suspects = majority_cycles(profile)
    quota = None
    if brief.type == "listed_supermajority":
        quota = draw_quota(rng, profile, rng.between(2, 4))
        cycles, failing = failing, failing_triples(strict_preferences(support(profile), quota), LISTED_AMONG)
        suspects = failing - cycles  # so that the quota matters
    sound = [triple for triple in combinations(range(LISTED_AMONG), 3) if triple not in failing]
    require(suspects and len(sound) >= LISTED, "too few sets of one kind")
    listed = (*rng.sample(sorted(suspects), fails), *rng.sample(sound, LISTED - fails))
    return Inquiry(draw_names(rng, brief, LISTED_AMONG), profile, quota, rng.shuffled(listed))


def cycles_on_offer(profile: Profile, options: Sequence[Verdict]) -> list[Verdict]:
    cycles = majority_cycles(profile)
    return [option for option in options if option in cycles] or [TRANSITIVE]


def cycle_of_rows(problem: PairwiseRule, options: Sequence[Verdict]) -> list[Verdict]:
    """Looks for a majority cycle or an intransitive tie with each group counted as one voter."""
    return cycles_on_offer(rough.one_vote_each(problem.profile), options)


def cycle_of_large_groups(problem: PairwiseRule, options: Sequence[Verdict]) -> list[Verdict]:
    """Looks for a majority cycle among the three largest groups alone."""
    return cycles_on_offer(rough.largest(problem.profile, 3), options)


def quota_ignored(problem: PairwiseRule, options: Sequence[Verdict]) -> list[Verdict]:
    """Looks for a cycle under simple majority rule, whatever the quota."""
    return cycles_on_offer(problem.profile, options)


class ScTransitivityRules(AnswerElement[PairwiseRule | Inquiry]):
    """Tell whether voting on each pair gives a transitive social preference, and where it fails to."""

    id = "4.1.c"
    title = "Transitivity in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("transitivity", "condorcet_criterion")
    types = {
        "majority": "Each pair is decided by simple majority, which can cycle.",
        "supermajority": "Society is indifferent unless a quota is met, which can be intransitive without a cycle.",
        "listed_majority": "Which of three listed sets, if any, cycles under simple majority in a close election.",
        "listed_supermajority": "Which of three listed sets, if any, fails under a quota in a close election.",
    }
    levels = (
        Level("Six groups of voters, or four where no sets are listed.", candidates=4, blocs=4, listed_blocs=6),
        Level("Two more groups.", candidates=4, blocs=6, listed_blocs=8),
        Level(
            "Ten groups, or seven and a fifth alternative where no sets are listed.",
            candidates=5,
            blocs=7,
            listed_blocs=10,
        ),
    )
    mistakes = {
        "transitive_voters": "Assumes that transitive voters make a transitive society.",
        "wrong_triple": "Sees a failure among three alternatives that are ordered consistently.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 5 if type in ("majority", "supermajority") else LISTED + 1

    def is_retired(self, type: str, level: int) -> bool:
        # The three alternatives with the closest Borda scores are nearly always the ones that fail.
        return type in ("majority", "supermajority")

    def draw(self, rng: Rng, brief: Brief) -> PairwiseRule:
        if brief.type in ("listed_majority", "listed_supermajority"):
            return draw_inquiry(rng, brief)
        size, blocs = brief.sizes["candidates"], brief.sizes["blocs"]
        failures = 0 if by_chance(brief, brief.options) else 1
        profile = draw_profile(rng, brief, size, blocs)
        votes, total = support(profile), electorate(profile)
        supermajority = None
        if brief.type == "supermajority":
            supermajority = draw_quota(rng, profile, brief.evenly((1, 2)))
        else:
            require(all(2 * voters != total for voters in votes.values()), "a contest is tied")
        better = strict_preferences(votes, supermajority or total // 2 + 1)
        require(len(failing_triples(better, size)) == failures, "another verdict")
        return PairwiseRule(draw_names(rng, brief, size), rng.shuffled(profile), supermajority)

    def solve(self, problem: PairwiseRule) -> Verdict:
        """For each strict preference, looks for a third alternative that leads back from the loser to the winner."""
        triples = failing_triples(problem.better, len(problem.names))
        if isinstance(problem, Inquiry):
            triples &= set(problem.listed)
        return only(triples) if triples else TRANSITIVE

    def check(self, problem: PairwiseRule) -> Verdict:
        """Classifies every triad of the graph of strict preferences in networkx. Four shapes are weak orders."""
        triples = disordered_triads(problem.profile, problem.supermajority)
        if isinstance(problem, Inquiry):
            triples &= set(problem.listed)
        return only(triples) if triples else TRANSITIVE

    def distractors(self, problem: PairwiseRule, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        key = self.solve(problem)
        if isinstance(problem, Inquiry):
            yield from [("wrong_triple", triple) for triple in problem.listed if triple != key]
        else:
            sound = [triple for triple in combinations(range(len(problem.names)), 3) if triple != key]
            yield from [("wrong_triple", triple) for triple in rng.sample(sound, 4 if key == TRANSITIVE else 3)]
        if key != TRANSITIVE:
            yield "transitive_voters", TRANSITIVE

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[PairwiseRule]]:
        readings = rough.BORDA, rough.FIRSTS, rough.TOP_TWO, rough.LASTS, rough.NET_FIRSTS, *rough.GROUP_COUNTS
        rules = [*map(rough.closest_three, readings), cycle_of_rows, cycle_of_large_groups]
        return {"listed_majority": rules, "listed_supermajority": [*rules, quota_ignored]}.get(type, [])

    def view(self, problem: PairwiseRule, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table}

    def workings(self, problem: PairwiseRule) -> Mapping[str, Any]:
        better = problem.better
        failures = transitivity_failures(better, len(problem.names))
        if isinstance(problem, Inquiry):
            return {
                "better": better,
                "failures": [failure for failure in failures if tuple(sorted(failure)) in problem.listed],
            }
        wins = {name: sum(a == c for a, _ in better) for c, name in enumerate(problem.names)}
        return {
            "better": better,
            "failures": failures,
            "tiers": [[name for name in wins if wins[name] == n] for n in sorted(set(wins.values()), reverse=True)],
        }
