from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from .._draws import by_chance
from . import _check as majority_graph
from . import _model as voting
from ._contests import Contests
from ._draw import draw_names, draw_profile
from ._model import Profile
from ._text import ballot_view

TRANSITIVE = "transitive"
SHAPES = ((4, 4), (4, 6), (5, 7))  # alternatives and blocs, by level
Verdict = tuple[int, ...] | str


@dataclass(frozen=True)
class PairwiseRule:
    names: tuple[str, ...]
    profile: Profile
    supermajority: int | None  # the votes that a strict social preference needs, or None for a simple majority

    @property
    def quota(self) -> int:
        return self.supermajority or voting.electorate(self.profile) // 2 + 1

    @cached_property
    def failing_triples(self) -> list[tuple[int, ...]]:
        return Contests(self.profile).intransitive_triples(self.quota)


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
    levels = ("Four alternatives and four groups of voters.", "Six groups.", "Five alternatives and seven groups.")
    mistakes = {
        "transitive_voters": "Assumes that transitive voters make a transitive society.",
        "wrong_triple": "Sees a failure among three alternatives that are ordered consistently.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 5

    def draw(self, rng: Rng, brief: Brief) -> PairwiseRule:
        size, blocs = SHAPES[brief.level - 1]
        failures = 0 if by_chance(brief, brief.options) else 1
        profile = draw_profile(rng, brief, size, blocs)
        contests = Contests(profile)
        total = contests.voters
        supermajority = None
        if brief.type == "supermajority":
            majorities = sorted([votes for votes in contests.votes() if 2 * votes >= total])
            # The closest one or two contests fall short of the quota.
            short = brief.evenly((1, 2))
            least = max(majorities[short - 1] + 1, total // 2 + 2)
            require(least <= majorities[short], "no quota separates the contests")
            supermajority = rng.between(least, majorities[short])
        else:
            require(not contests.has_tie(), "a contest is tied")
        require(len(contests.intransitive_triples(supermajority or total // 2 + 1)) == failures, "another verdict")
        return PairwiseRule(draw_names(rng, brief, size), rng.shuffled(profile), supermajority)

    def solve(self, problem: PairwiseRule) -> Verdict:
        """For each strict preference, looks for a third alternative that leads back from the loser to the winner."""
        return only(problem.failing_triples) if problem.failing_triples else TRANSITIVE

    def check(self, problem: PairwiseRule) -> Verdict:
        """Classifies every triad of the graph of strict preferences in networkx. Four shapes are weak orders."""
        triples = majority_graph.intransitive_triples(problem.profile, problem.quota)
        return only(triples) if triples else TRANSITIVE

    def distractors(self, problem: PairwiseRule, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        key = self.solve(problem)
        sound = [triple for triple in combinations(range(len(problem.names)), 3) if triple != key]
        for triple in rng.sample(sound, 4 if key == TRANSITIVE else 3):
            yield "wrong_triple", triple
        if key != TRANSITIVE:
            yield "transitive_voters", TRANSITIVE

    def view(self, problem: PairwiseRule, part: int) -> Mapping[str, Any]:
        return ballot_view(problem.names, problem.profile)

    def workings(self, problem: PairwiseRule) -> Mapping[str, Any]:
        better = voting.preferred_pairs(problem.profile, problem.quota)
        wins = {name: sum(a == c for a, _ in better) for c, name in enumerate(problem.names)}
        return {
            "better": better,
            "failures": voting.transitivity_failures(problem.profile, problem.quota),
            "tiers": [[name for name in wins if wins[name] == n] for n in sorted(set(wins.values()), reverse=True)],
        }
