from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from ._check import ballots, majority_graph, votes_cast
from ._draw import draw_names
from ._model import Bloc, Election, Profile, Ranking, plurality_scores, standings, winners
from ._text import ordering, ranking_table

# By whether the change tests monotonicity, and whether the winner changes.
VERDICTS = {
    (True, True): "violated",
    (True, False): "passed",
    (False, True): "no_test_new_winner",
    (False, False): "no_test_same_winner",
}


class Switch(NamedTuple):
    bloc: int
    voters: int  # how many of the bloc switch
    ranking: Ranking


@dataclass(frozen=True)
class Revote(Election):
    switches: tuple[Switch, ...]

    @property
    def revised(self) -> Profile:
        return with_switches(self.profile, self.switches)

    @cached_property  # needed three times; without the cache, questions take an eighth longer
    def outcome(self) -> tuple[int, bool, bool]:
        """The first vote's winner, whether the change only raises it, and whether the winner changes."""
        winner = runoff_winner(self.profile)
        is_test = all(only_raises(winner, self.profile[bloc][1], new) for bloc, _, new in self.switches)
        return winner, is_test, runoff_winner(self.revised) != winner


def with_switches(profile: Profile, switches: Sequence[Switch]) -> Profile:
    blocs = list(profile)
    for bloc, voters, ranking in switches:
        blocs[bloc] = (blocs[bloc][0] - voters, blocs[bloc][1])
        blocs.append((voters, ranking))
    return tuple(blocs)


def only_raises(candidate: int, before: Ranking, after: Ranking) -> bool:
    """Whether the candidate moves up a ballot while the others keep their order."""
    old, new = before.index(candidate), after.index(candidate)
    return new < old and before[:old] + before[old + 1 :] == after[:new] + after[new + 1 :]


def runoff(profile: Profile) -> dict[int, int]:
    """The two finalists' votes. Redraws if their places are in doubt, or if one has half of the first choices."""
    firsts = plurality_scores(profile)
    first, second, third, *_ = standings(firsts)
    total = sum(firsts.values())
    require(firsts[second] > firsts[third], "a place in the run-off is tied")
    require(2 * firsts[first] < total, "no run-off is needed")
    votes = sum(count for count, ranking in profile if ranking.index(first) < ranking.index(second))
    return {first: votes, second: total - votes}


def runoff_winner(profile: Profile) -> int:
    return only(winners(runoff(profile)))


def possible_winners(profile: Profile) -> set[int]:
    """The second route: everyone who can reach a run-off of the top two and not lose it, however ties are broken."""
    graph, votes = majority_graph(profile), votes_cast(profile)
    finals = [
        (a, b)
        for a, b in permutations(graph, 2)
        if all(votes[other] <= min(votes[a], votes[b]) for other in graph if other not in (a, b))
    ]
    return {a for a, b in finals if not graph.has_edge(b, a)}


def draw_cycle(rng: Rng, label: Ranking, base: int, moving: int, lead: int) -> Profile:
    """Three camps of `base` voters or a few more, each of whose favorites tends to beat the next one's.

    `label` gives the winner, the runner-up, who is `lead` ahead of the third, and perhaps a weak fourth.
    """
    winner, runner_up, third = label[:3]
    blocs: list[Bloc] = []
    for first, second, last, voters in (
        (winner, runner_up, third, base + rng.between(1, 2 * moving)),
        (runner_up, third, winner, base + lead),
        (third, winner, runner_up, base),
    ):
        minority = rng.between(2, voters // 2)
        blocs += (voters - minority, (first, second, last)), (minority, (first, last, second))
    if len(label) == 4:
        spots, fourth = rng.integers(1, 3, len(blocs)), label[3]
        blocs = [(n, (*r[:spot], fourth, *r[spot:])) for (n, r), spot in zip(blocs, spots, strict=True)]
        blocs.append((rng.between(3, base // 2), (fourth, *rng.shuffled(label[:3]))))
    return rng.shuffled(blocs)


def draw_bloc(rng: Rng, profile: Profile, favorites: Ranking) -> int:
    return rng.choice([bloc for bloc, (_, ranking) in enumerate(profile) if ranking[0] in favorites])


class ScMonotonicityRules(AnswerElement[Revote]):
    """Tell whether a change of ballots tests a voting rule's monotonicity, and whether the rule passes."""

    id = "4.1.b"
    title = "Monotonicity in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("plurality_voting",)
    types = {"default": "What a run-off election shows when it is held again with some ballots changed."}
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

    def draw(self, rng: Rng, brief: Brief) -> Revote:
        is_test, upset = brief.evenly(list(VERDICTS))
        lowers = brief.evenly((True, False, False)) and not is_test
        size = brief.sizes["candidates"]
        label = rng.shuffled(range(size))
        winner, runner_up = label[:2]
        base = rng.whole(brief.ranges["camp"])
        moving = rng.between(2, base // 5)
        # The switchers leave the runner-up, which may then lose its place in the run-off to a stronger opponent.
        lead = rng.between(1, moving - 1 if upset and not lowers else moving + moving // 2)
        profile = draw_cycle(rng, label, base, moving, lead)

        # Each move is a bloc, how many of it switch, and the winner's new spot in their ranking.
        moves = [(draw_bloc(rng, profile, (runner_up,)), moving, 0)]
        if brief.sizes["switches"] == 2:
            source = draw_bloc(rng, profile, label[2:])
            moves.append((source, rng.between(2, moving + 1), rng.below(profile[source][1].index(winner))))
        if lowers:
            moves[-1] = (draw_bloc(rng, profile, (winner,)), moves[-1][1], rng.between(1, size - 1))
        spoiled = None if is_test or lowers else rng.below(len(moves))
        switches = []
        for move, (bloc, voters, spot) in enumerate(moves):
            require(voters < profile[bloc][0], "a bloc is too small")
            others = list(profile[bloc][1])
            others.remove(winner)
            if move == spoiled:
                place = rng.below(size - 2)
                others.insert(place, others.pop(place + 1))
            others.insert(spot, winner)
            switches.append(Switch(bloc, voters, tuple(others)))
        require(runoff_winner(profile) == winner, "another winner")
        require((runoff_winner(with_switches(profile, switches)) != winner) == upset, "another verdict")
        return Revote(draw_names(rng, brief, size), profile, rng.shuffled(switches))

    def solve(self, problem: Revote) -> str:
        """Counts both elections, and compares each changed ballot with the old one after striking off the winner."""
        return VERDICTS[problem.outcome[1:]]

    def check(self, problem: Revote) -> str:
        """Counts both elections on majority graphs, and asks whether every reversed pair now favors the winner."""
        recast = Counter(ballots(problem.profile))
        for bloc, voters, ranking in problem.switches:
            recast[problem.profile[bloc][1]] -= voters
            recast[ranking] += voters
        before = only(possible_winners(problem.profile))
        after = only(possible_winners(tuple((count, ranking) for ranking, count in recast.items())))
        gainers = {
            higher
            for bloc, _, ranking in problem.switches
            for higher, _ in set(combinations(ranking, 2)) - set(combinations(problem.profile[bloc][1], 2))
        }
        if gainers == {before}:
            return "passed" if after == before else "violated"
        return "no_test_same_winner" if after == before else "no_test_new_winner"

    def distractors(self, problem: Revote, rng: Rng) -> Iterator[tuple[str, str]]:
        _, is_test, upset = problem.outcome
        yield "any_change_violates" if upset and not is_test else "test_misjudged", VERDICTS[not is_test, upset]
        yield "recount_wrong", VERDICTS[is_test, not upset]
        yield "test_misjudged_and_recount_wrong", VERDICTS[not is_test, not upset]

    def view(self, problem: Revote, part: int) -> Mapping[str, Any]:
        names = problem.names
        return {"ranking_table": ranking_table, "order": ordering(names), "winner": names[problem.outcome[0]]}

    def workings(self, problem: Revote) -> Mapping[str, Any]:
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
            "lowered": any(
                s.ranking.index(winner) > problem.profile[s.bloc][1].index(winner) for s in problem.switches
            ),
        }
