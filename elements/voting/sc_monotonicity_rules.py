from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Redraw, Rng, only, require

from . import _check as majority_graph
from . import _model as voting
from ._draw import draw_names
from ._model import Bloc, Profile, Ranking
from ._text import ballot_view, ordering

# By whether the change tests monotonicity, and whether the winner changes.
VERDICTS = {
    (True, True): "violated",
    (True, False): "passed",
    (False, True): "no_test_new_winner",
    (False, False): "no_test_same_winner",
}
FACTS = tuple(VERDICTS)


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

    @cached_property
    def outcome(self) -> tuple[int, bool, bool]:
        """The first vote's winner, whether the change only raises it, and whether the winner changes."""
        winner, revised = runoff_winner(self.profile), self.revised
        voting.candidates(revised)  # refuses bad ballots
        is_test = all(voting.only_raises(winner, self.profile[bloc][1], new) for bloc, _, new in self.switches)
        return winner, is_test, runoff_winner(revised) != winner


def with_switches(profile: Profile, switches: Sequence[Switch]) -> Profile:
    blocs = list(profile)
    for bloc, voters, ranking in switches:
        blocs[bloc] = (blocs[bloc][0] - voters, blocs[bloc][1])
        blocs.append((voters, ranking))
    return tuple(blocs)


def runoff_winner(profile: Profile) -> int:
    """Redraws if a tie would have to be broken, or if someone has a majority in the first round."""
    firsts = [0] * len(profile[0][1])
    for count, ranking in profile:
        firsts[ranking[0]] += count
    ascending = sorted(firsts)
    if ascending[-2] == ascending[-3]:
        raise Redraw("a place in the run-off is tied")
    if 2 * ascending[-1] >= sum(firsts):
        raise Redraw("no run-off is needed")
    leader = firsts.index(ascending[-1])
    firsts[leader] = 0
    second = firsts.index(ascending[-2])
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
        is_test, upset = brief.evenly(FACTS)
        lowers = brief.evenly((True, False, False)) and not is_test
        size = 3 if brief.level == 1 else 4
        label = rng.shuffled(range(size))
        winner, runner_up, third = label[:3]
        base = rng.whole(brief.ranges["camp"])
        moving = rng.between(2, base // 5)
        # The switchers leave the runner-up, which may then lose its place in the run-off to a stronger opponent.
        lead = rng.between(1, moving - 1 if upset and not lowers else moving + moving // 2)
        blocs: list[Bloc] = []
        for first, second, last, voters in (
            (winner, runner_up, third, base + rng.between(1, 2 * moving)),
            (runner_up, third, winner, base + lead),
            (third, winner, runner_up, base),
        ):
            minority = rng.between(2, voters // 2)
            blocs += (voters - minority, (first, second, last)), (minority, (first, last, second))
        if size == 4:
            spots, fourth = rng.integers(1, 3, len(blocs)), label[3:]
            blocs = [(n, r[:spot] + fourth + r[spot:]) for (n, r), spot in zip(blocs, spots, strict=True)]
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
            others = list(profile[bloc][1])
            others.remove(winner)
            if move == spoiled:
                place = rng.below(size - 2)
                others.insert(place, others.pop(place + 1))
            others.insert(spot, winner)
            switches.append(Switch(bloc, voters, tuple(others)))
        require(
            (runoff_winner(with_switches(profile, switches)) != winner) == upset and runoff_winner(profile) == winner
        )
        return Revote(draw_names(rng, brief, size), profile, rng.shuffled(switches))

    def solve(self, problem: Revote) -> str:
        """Counts both elections, and compares each changed ballot with the old one after striking off the winner."""
        return VERDICTS[problem.outcome[1:]]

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
        _, is_test, upset = problem.outcome
        yield "any_change_violates" if upset and not is_test else "test_misjudged", VERDICTS[not is_test, upset]
        yield "recount_wrong", VERDICTS[is_test, not upset]
        yield "test_misjudged_and_recount_wrong", VERDICTS[not is_test, not upset]

    def view(self, problem: Revote, part: int) -> Mapping[str, Any]:
        names = problem.names
        return {**ballot_view(names, problem.profile), "order": ordering(names), "winner": names[problem.outcome[0]]}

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
