from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, only, require
from autosteer.scenarios.crossed_mistakes import swapped
from autosteer.scenarios.elections import draw_names
from autosteer.solvers import majority_graph, voting
from autosteer.solvers.voting import Bloc, Profile, Ranking
from autosteer.wording.ballots import ballot_view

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
class Revote:
    names: tuple[str, ...]
    profile: Profile
    switches: tuple[Switch, ...]

    @property
    def revised(self) -> Profile:
        return with_switches(self.profile, self.switches)


def with_switches(profile: Profile, switches: Sequence[Switch]) -> Profile:
    blocs = list(profile)
    for bloc, voters, ranking in switches:
        blocs[bloc] = (blocs[bloc][0] - voters, blocs[bloc][1])
        blocs.append((voters, ranking))
    return tuple(blocs)


def runoff_winner(profile: Profile) -> int:
    """Redraws if a tie would have to be broken, or if someone has a majority in the first round."""
    firsts = voting.plurality_scores(profile)
    leader, second, third = voting.standings(firsts)[:3]
    require(firsts[second] > firsts[third], "a place in the run-off is tied")
    require(2 * firsts[leader] < sum(firsts.values()), "no run-off is needed")
    margin = voting.head_to_head(profile, leader, second)
    require(margin, "the run-off is tied")
    return leader if margin > 0 else second


class ScMonotonicityRules(AnswerElement[Revote]):
    """Tell whether a change of ballots tests a voting rule's monotonicity, and whether the rule passes."""

    id = "4.1.b"
    title = "Monotonicity in Social Welfare Functions"
    module = "4.1"
    prerequisites = ("plurality_voting",)
    types = {"default": "What a run-off election shows when it is held again with some ballots changed."}
    levels = (
        "Three alternatives, and one change of ranking.",
        "A fourth alternative.",
        "Two changes of ranking, either of which may spoil the test.",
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
        size = 3 if brief.level == 1 else 4
        label = rng.shuffled(range(size))
        winner, runner_up, third = label[:3]
        base = rng.whole(brief.ranges["camp"])
        moving = rng.between(2, base // 5)
        # The switchers leave the runner-up, which may then lose its place in the run-off to a stronger opponent.
        lead = rng.between(1, moving - 1 if upset and not lowers else moving + moving // 2)
        camps = {
            (winner, runner_up, third): base + rng.between(1, 2 * moving),
            (runner_up, third, winner): base + lead,
            (third, winner, runner_up): base,
        }
        blocs: list[Bloc] = []
        for ranking, voters in camps.items():
            minority = rng.between(2, voters // 2)
            blocs += [(voters - minority, ranking), (minority, swapped(ranking, 1, 2))]
        if size == 4:
            spots = rng.integers(1, 3, len(blocs))
            blocs = [(n, (*r[:spot], label[3], *r[spot:])) for (n, r), spot in zip(blocs, spots, strict=True)]
            blocs.append((rng.between(3, base // 2), (label[3], *rng.shuffled(label[:3]))))
        profile = rng.shuffled(blocs)

        source = rng.choice([bloc for bloc, (_, ranking) in enumerate(profile) if ranking[0] == runner_up])
        moves = [(source, moving, 0)]
        if brief.level == 3:
            source = rng.choice([b for b, (_, ranking) in enumerate(profile) if ranking[0] not in (winner, runner_up)])
            moves.append((source, rng.between(2, moving + 1), rng.below(profile[source][1].index(winner))))
        if lowers:
            source = rng.choice([bloc for bloc, (_, ranking) in enumerate(profile) if ranking[0] == winner])
            moves[-1] = (source, moves[-1][1], rng.between(1, size - 1))
        spoiled = None if is_test or lowers else rng.below(len(moves))
        switches = []
        for move, (bloc, voters, spot) in enumerate(moves):
            require(voters < profile[bloc][0], "a bloc is too small")
            others = tuple([c for c in profile[bloc][1] if c != winner])
            if move == spoiled:
                place = rng.below(size - 2)
                others = swapped(others, place, place + 1)
            switches.append(Switch(bloc, voters, (*others[:spot], winner, *others[spot:])))
        require(
            (runoff_winner(with_switches(profile, switches)) != winner) == upset and runoff_winner(profile) == winner
        )
        return Revote(draw_names(rng, brief, size), profile, rng.shuffled(switches))

    def solve(self, problem: Revote) -> str:
        """Counts both elections, and compares each changed ballot with the old one after striking off the winner."""
        winner = runoff_winner(problem.profile)
        is_test = all(voting.only_raises(winner, problem.profile[s.bloc][1], s.ranking) for s in problem.switches)
        return VERDICTS[is_test, runoff_winner(problem.revised) != winner]

    def check(self, problem: Revote) -> str:
        """Counts both elections on majority graphs, and asks whether every reversed pair now favors the winner."""
        before, after = (only(majority_graph.runoff_winners(p)) for p in (problem.profile, problem.revised))
        gainers = {
            higher
            for bloc, _, ranking in problem.switches
            for higher, _ in set(combinations(ranking, 2)) - set(combinations(problem.profile[bloc][1], 2))
        }
        return VERDICTS[gainers == {before}, before != after]

    def distractors(self, problem: Revote, rng: Rng) -> Iterator[tuple[str, str]]:
        key = self.solve(problem)
        is_test, upset = only(facts for facts, verdict in VERDICTS.items() if verdict == key)
        yield "any_change_violates" if upset and not is_test else "test_misjudged", VERDICTS[not is_test, upset]
        yield "recount_wrong", VERDICTS[is_test, not upset]
        yield "test_misjudged_and_recount_wrong", VERDICTS[not is_test, not upset]

    def view(self, problem: Revote, part: int) -> Mapping[str, Any]:
        winner = problem.names[runoff_winner(problem.profile)]
        return {**ballot_view(problem.names, problem.profile), "winner": winner}

    def workings(self, problem: Revote) -> Mapping[str, Any]:
        revised, winner = problem.revised, runoff_winner(problem.profile)
        final = voting.plurality_scores(
            voting.withdraw(revised, *set(voting.candidates(revised)).difference(*voting.runoff_pairs(revised)))
        )
        reordered = [
            (higher, lower)
            for bloc, _, ranking in problem.switches
            for higher, lower in combinations(ranking, 2)
            if higher != winner and problem.profile[bloc][1].index(lower) < problem.profile[bloc][1].index(higher)
        ]
        return {
            "first_round": voting.plurality_scores(revised),
            "final": [(problem.names[c], final[c]) for c in voting.standings(final)],
            "reordered": reordered,
            "lowered": any(
                s.ranking.index(winner) > problem.profile[s.bloc][1].index(winner) for s in problem.switches
            ),
        }
