"""A run-off election, and what becomes of it when some ballots change."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from autosteer.element import only, require

from ._model import Election, Profile, Ranking, plurality_scores, standings, winners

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


@dataclass(frozen=True)
class Forecasts(Election):
    forecasts: tuple[tuple[Switch, ...], ...]  # one for each person

    @cached_property  # so that each keeps its outcome
    def revotes(self) -> list[Revote]:
        return [Revote(self.names, self.profile, switches) for switches in self.forecasts]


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
