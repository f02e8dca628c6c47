from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from ._check import quota_graph
from ._draw import draw_names
from ._model import Pair, Ranking
from ._pareto import Review
from ._pareto_rules import RULES, places_apart
from ._text import ordering, ranking_table

NO_PAIR = "none"


@cache  # without it, questions take four times as long
def rankings_preferring(higher: int, lower: int, size: int) -> frozenset[Ranking]:
    return frozenset(r for r in permutations(range(size)) if r.index(higher) < r.index(lower))


def rankings_reversing(reversed_pairs: Sequence[Pair], pairs: Sequence[Pair], size: int) -> list[Ranking]:
    """The rankings that reverse these of the pairs, and follow the others."""
    wanted = [(b, a) if (a, b) in reversed_pairs else (a, b) for a, b in pairs]
    return sorted(frozenset.intersection(*(rankings_preferring(*pair, size) for pair in wanted)))


class ParetoSc(AnswerElement[Review]):
    """Tell whether a social ranking follows the members wherever they are unanimous."""

    id = "4.1.a"
    title = "Pareto Efficiency in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("transitivity",)
    types = {
        "pair": "On which of three pairs, if any, a social ranking violates the Pareto principle.",
        "ranking": "Which of four social rankings respects it.",
        "close_pair": "The same as `pair`, but the members' average rankings don't show where they are unanimous.",
    }
    levels = (
        Level("Five alternatives and four members.", alternatives=5, members=4),
        Level("Six members.", alternatives=5, members=6),
        Level("Six alternatives and eight members.", alternatives=6, members=8),
    )
    mistakes = {
        "majority_for_unanimity": "Sees a violation where all members but one are overruled.",
        "unanimity_overlooked": "Misses a pair on which all members are overruled.",
    }

    def is_retired(self, type: str, level: int) -> bool:
        # The unanimous pair is mostly the one whose average places are furthest apart.
        return type == "pair"

    def draw(self, rng: Rng, brief: Brief) -> Review:
        size, members = brief.sizes["alternatives"], brief.sizes["members"]
        # Each option has a pair that the members put in ascending order: all of them, or all but one.
        pairs = rng.sample(combinations(range(size), 2), 4 if brief.type == "ranking" else 3)
        # A member or a proposal is drawn from a pool: the rankings that reverse none of the pairs, one, or all.
        reversing_one = [rankings_reversing([pair], pairs, size) for pair in pairs]
        require(all(reversing_one), "one pair's order follows from the others")
        key = brief.evenly(range(4))
        if brief.type == "close_pair":
            # A dissenter puts the two next to each other, which moves the averages least.
            reversing_one = [
                [r for r in pool if r.index(a) == r.index(b) + 1]
                for (a, b), pool in zip(pairs, reversing_one, strict=True)
            ]
        if brief.type != "ranking":
            dissenting = [pool for place, pool in enumerate(reversing_one) if place != key]
            proposed = [rankings_reversing(pairs, pairs, size)]
        else:
            dissenting, proposed = [reversing_one[key]], reversing_one
        agreeing = [rankings_reversing([], pairs, size)] * (members - len(dissenting))
        label = rng.shuffled(range(size))

        def one_from_each(pools: list[list[Ranking]]) -> tuple[Ranking, ...]:
            return tuple(tuple(label[c] for c in rng.choice(pool)) for pool in rng.shuffled(pools))

        rankings, proposals = one_from_each(dissenting + agreeing), one_from_each(proposed)
        ends = [(label[a], label[b]) for a, b in pairs] if brief.type != "ranking" else []
        challenged = tuple((min(pair), max(pair)) for pair in ends)
        if brief.type == "close_pair" and key < len(pairs):
            gaps = [places_apart(pair, rankings) for pair in challenged]
            require(sorted(gaps)[brief.evenly(range(len(pairs)))] == gaps[key], "the unanimous pair stands out")
        # A member's own ranking satisfies the principle on sight.
        require(set(proposals).isdisjoint(rankings), "a proposal copies a member's ranking")
        return Review(draw_names(rng, brief, size), rankings, proposals, challenged)

    def solve(self, problem: Review) -> Ranking | str:
        """Intersects the members' sets of ordered pairs, and looks for one that the social ranking lacks."""
        if not problem.challenged:
            return only(problem.proposals[place] for place, broken in enumerate(problem.violations) if not broken)
        violated = problem.violations[0]
        pairs = [pair for pair in problem.challenged if pair in violated or pair[::-1] in violated]
        return only(pairs) if pairs else NO_PAIR

    def check(self, problem: Review) -> Ranking | str:
        """Adds a social ranking's edges to the graph of unanimous preferences in networkx, and looks for a cycle."""
        import networkx as nx

        unanimous = quota_graph(tuple((1, ranking) for ranking in problem.rankings), len(problem.rankings))

        def clashes(social: Ranking) -> bool:
            graph = unanimous.copy()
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

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Review]]:
        return RULES.get(type, ())

    def view(self, problem: Review, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table, "order": ordering(problem.names)}

    def workings(self, problem: Review) -> Mapping[str, Any]:
        social = problem.proposals[0]
        ordered = [sorted(pair, key=social.index) for pair in problem.challenged]
        return {
            "backers": [
                (a, b, [m for m, r in enumerate(problem.rankings) if r.index(a) < r.index(b)]) for a, b in ordered
            ],
            "violations": problem.violations,
        }
