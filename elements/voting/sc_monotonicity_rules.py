from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from ._check import ballots, majority_graph, votes_cast
from ._model import Profile, plurality_scores, standings
from ._runoff import VERDICTS, Forecasts, Revote, Switch, runoff, runoff_winner
from ._runoff_draw import draw_forecasts, draw_revote
from ._runoff_rules import RULES
from ._text import ordering, ranking_table


def possible_winners(profile: Profile) -> set[int]:
    """The second route: everyone who can reach a run-off of the top two and not lose it, however ties are broken."""
    graph, votes = majority_graph(profile), votes_cast(profile)
    finals = [
        (a, b)
        for a, b in permutations(graph, 2)
        if all(votes[other] <= min(votes[a], votes[b]) for other in graph if other not in (a, b))
    ]
    return {a for a, b in finals if not graph.has_edge(b, a)}


def verdict_by_pairs(profile: Profile, switches: Sequence[Switch]) -> str:
    """The second route to the verdict on one change of ballots."""
    recast = Counter(ballots(profile))
    for bloc, voters, ranking in switches:
        recast[profile[bloc][1]] -= voters
        recast[ranking] += voters
    before = only(possible_winners(profile))
    after = only(possible_winners(tuple((count, ranking) for ranking, count in recast.items())))
    gainers = {
        higher
        for bloc, _, ranking in switches
        for higher, _ in set(combinations(ranking, 2)) - set(combinations(profile[bloc][1], 2))
    }
    if gainers == {before}:
        return "passed" if after == before else "violated"
    return "no_test_same_winner" if after == before else "no_test_new_winner"


def recount(problem: Revote) -> dict[str, Any]:
    """What an explanation says of one change of ballots."""
    revised, winner = problem.revised, runoff_winner(problem.profile)
    final = runoff(revised)
    reordered = [
        (higher, lower)
        for bloc, _, ranking in problem.switches
        for higher, lower in combinations(ranking, 2)
        if higher != winner and problem.profile[bloc][1].index(lower) < problem.profile[bloc][1].index(higher)
    ]
    return {
        "first_round": plurality_scores(revised),
        "final": [(problem.names[c], final[c]) for c in standings(final)],
        "reordered": reordered,
        "lowered": any(s.ranking.index(winner) > problem.profile[s.bloc][1].index(winner) for s in problem.switches),
    }


class ScMonotonicityRules(AnswerElement[Revote | Forecasts]):
    """Tell whether a change of ballots tests a voting rule's monotonicity, and whether the rule passes."""

    id = "4.1.b"
    title = "Monotonicity in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("plurality_voting",)
    types = {
        "default": "What a run-off election shows when it is held again with some ballots changed.",
        "forecasts": "Which of four changes of ballots would show that the rule is not monotonic.",
    }
    levels = (
        Level("Three alternatives, and one change of ranking.", candidates=3, switches=1),
        Level("A fourth alternative.", candidates=4, switches=1),
        Level("Two changes of ranking, either of which may spoil the test.", candidates=4, switches=2),
    )
    mistakes = {
        "any_change_violates": "Calls a new winner a violation, although the change did not just raise the old one.",
        "test_misjudged": "Is otherwise wrong about whether the change only raises the winner.",
        "recount_wrong": "Is wrong about whether the winner changes.",
        "test_misjudged_and_recount_wrong": "Is wrong about both.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Revote | Forecasts:
        return draw_forecasts(rng, brief) if brief.type == "forecasts" else draw_revote(rng, brief)

    def solve(self, problem: Revote | Forecasts) -> str | int:
        """Counts both elections, and compares each changed ballot with the old one after striking off the winner."""
        if isinstance(problem, Forecasts):
            return only(place for place, revote in enumerate(problem.revotes) if all(revote.outcome[1:]))
        return VERDICTS[problem.outcome[1:]]

    def check(self, problem: Revote | Forecasts) -> str | int:
        """Counts both elections on majority graphs, and asks whether every reversed pair now favors the winner."""
        if isinstance(problem, Forecasts):
            verdicts = [verdict_by_pairs(problem.profile, switches) for switches in problem.forecasts]
            return only(place for place, verdict in enumerate(verdicts) if verdict == "violated")
        return verdict_by_pairs(problem.profile, problem.switches)

    def distractors(self, problem: Revote | Forecasts, rng: Rng) -> Iterator[tuple[str, str | int]]:
        if isinstance(problem, Forecasts):
            for place, (_, is_test, upset) in enumerate(revote.outcome for revote in problem.revotes):
                if not (is_test and upset):
                    yield "any_change_violates" if upset else "recount_wrong", place
            return
        _, is_test, upset = problem.outcome
        yield "any_change_violates" if upset and not is_test else "test_misjudged", VERDICTS[not is_test, upset]
        yield "recount_wrong", VERDICTS[is_test, not upset]
        yield "test_misjudged_and_recount_wrong", VERDICTS[not is_test, not upset]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Revote | Forecasts]]:
        return RULES[type]

    def view(self, problem: Revote | Forecasts, part: int) -> Mapping[str, Any]:
        names = problem.names
        return {
            "ranking_table": ranking_table,
            "order": ordering(names),
            "winner": names[runoff_winner(problem.profile)],
        }

    def workings(self, problem: Revote | Forecasts) -> Mapping[str, Any]:
        return {"recounts": [*map(recount, problem.revotes)]} if isinstance(problem, Forecasts) else recount(problem)
