from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from . import _check as majority_graph
from ._contests import each_pareto_violations
from ._draw import draw_names
from ._model import Profile, Ranking
from ._reversals import Pair, pairs_by_bit, rankings_reversing
from ._text import ordering, ranking_table

NO_PAIR = "none"
SHAPES = ((5, 4), (5, 6), (6, 8))  # alternatives and members, by level


@dataclass(frozen=True)
class Review:
    names: tuple[str, ...]
    rankings: tuple[Ranking, ...]  # one for each member
    proposals: tuple[Ranking, ...]  # social rankings: one, or several to choose from
    challenged: tuple[Pair, ...]  # where there is one social ranking; each pair in ascending order

    @property
    def profile(self) -> Profile:
        return tuple([(1, ranking) for ranking in self.rankings])

    @cached_property
    def violations(self) -> list[tuple[Pair, ...]]:
        """For each proposal, the pairs on which it overrules everyone."""
        return each_pareto_violations(self.profile, self.proposals)


class ParetoSc(AnswerElement[Review]):
    """Tell whether a social ranking follows the members wherever they are unanimous."""

    id = "4.1.a"
    title = "Pareto Efficiency in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("transitivity",)
    types = {
        "pair": "On which of three pairs, if any, a social ranking violates the Pareto principle.",
        "ranking": "Which of four social rankings respects it.",
    }
    levels = ("Five alternatives and four members.", "Six members.", "Six alternatives and eight members.")
    mistakes = {
        "majority_for_unanimity": "Sees a violation where all members but one are overruled.",
        "unanimity_overlooked": "Misses a pair on which all members are overruled.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Review:
        size, members = SHAPES[brief.level - 1]
        pairs = pairs_by_bit(size)
        # Each option has a pair that the members put in ascending order: all of them, or all but one.
        chosen = rng.sample(range(len(pairs)), 3 if brief.type == "pair" else 4)
        bits = [1 << place for place in chosen]
        mask = sum(bits)
        reversing = rankings_reversing(size, mask)
        require(all(reversing.values()), "one pair's order follows from the others")
        key = brief.evenly(range(4))
        if brief.type == "pair":
            dissents, proposed = [bit for place, bit in enumerate(bits) if place != key], [mask]
        else:
            dissents, proposed = [bits[key]], bits
        label = rng.shuffled(range(size))

        def drawn(patterns: list[int]) -> tuple[Ranking, ...]:
            return tuple([rng.choice(reversing[p])(label) for p in rng.shuffled(patterns)])

        ends = [(label[pairs[place][0]], label[pairs[place][1]]) for place in chosen if brief.type == "pair"]
        challenged = tuple([(a, b) if a < b else (b, a) for a, b in ends])
        rankings = drawn(dissents + [0] * (members - len(dissents)))
        proposals = drawn(proposed)
        # A member's own ranking satisfies the principle on sight.
        require(set(proposals).isdisjoint(rankings), "a proposal copies a member's ranking")
        return Review(draw_names(rng, brief, size), rankings, proposals, challenged)

    def solve(self, problem: Review) -> Ranking | str:
        """Intersects the sets of pairs that the members rank one way and the social ranking the other."""
        if not problem.challenged:
            return only([problem.proposals[place] for place, broken in enumerate(problem.violations) if not broken])
        violated = problem.violations[0]
        pairs = [pair for pair in problem.challenged if pair in violated or pair[::-1] in violated]
        return only(pairs) if pairs else NO_PAIR

    def check(self, problem: Review) -> Ranking | str:
        """Adds a social ranking's edges to the graph of unanimous preferences in networkx, and looks for a cycle."""
        import networkx as nx

        def clashes(social: Ranking) -> bool:
            graph = majority_graph.quota_graph(problem.profile, len(problem.rankings))
            nx.add_path(graph, social)
            return not nx.is_directed_acyclic_graph(graph)

        if not problem.challenged:
            return only(social for social in problem.proposals if not clashes(social))
        social = problem.proposals[0]
        pairs = [pair for pair in problem.challenged if clashes(tuple(c for c in social if c in pair))]
        return only(pairs) if pairs else NO_PAIR

    def distractors(self, problem: Review, rng: Rng) -> Iterator[tuple[str, Ranking | str]]:
        key = self.solve(problem)
        if not problem.challenged:
            yield from [("unanimity_overlooked", social) for social in problem.proposals if social != key]
            return
        yield from [("majority_for_unanimity", pair) for pair in problem.challenged if pair != key]
        if key != NO_PAIR:
            yield "unanimity_overlooked", NO_PAIR

    def view(self, problem: Review, part: int) -> Mapping[str, Any]:
        def ballot_table(heading: str, members: Sequence[str]) -> str:
            return ranking_table(problem.names, heading, zip(members, problem.rankings, strict=True))

        return {"order": ordering(problem.names), "ballot_table": ballot_table}

    def workings(self, problem: Review) -> Mapping[str, Any]:
        social = problem.proposals[0]
        ordered = [sorted(pair, key=social.index) for pair in problem.challenged]
        return {
            "backers": [
                (a, b, [m for m, r in enumerate(problem.rankings) if r.index(a) < r.index(b)]) for a, b in ordered
            ],
            "violations": problem.violations,
        }
