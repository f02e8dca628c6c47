from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from .._draws import by_chance
from . import _check as majority_graph
from . import _model as voting
from ._draw import draw_camps, draw_names, require_agreement, with_rankings
from ._model import Bloc, Profile
from ._text import ballot_view

STANDING = 4


@dataclass(frozen=True)
class Poll:
    names: tuple[str, ...]
    profile: Profile
    withdrawn: tuple[int, ...]
    asked: int | None  # the candidate whose tally is wanted, or None for the winner

    @cached_property
    def remaining(self) -> Profile:
        return voting.withdraw(self.profile, *self.withdrawn)

    @cached_property
    def tallies(self) -> dict[int, int]:
        return voting.plurality_scores(self.remaining)


def largest_blocs_favorites(profile: Profile) -> list[int]:
    most = max(profile)[0]
    return [ranking[0] for count, ranking in profile if count == most]


def regrouped(rng: Rng, profile: Profile, tallies: Sequence[int]) -> Profile:
    """Splits each candidate's votes anew so that, where it can, their largest bloc is as large as a rival's tally.

    The classic mistake then gives one of the four tallies, and the options say nothing of which one is asked.
    """
    camps: list[list[Bloc]] = [[] for _ in tallies]
    for bloc in profile:
        camps[bloc[1][0]].append(bloc)
    blocs: list[Bloc] = []
    for tally, camp in zip(tallies, camps, strict=True):
        others = len(camp) - 1
        if sizes := [votes for votes in tallies if 2 * others <= tally - votes <= votes]:
            largest = rng.choice(sizes)
            rest = rng.split(tally - largest, others, 2) if others > 1 else (tally - largest,)
            blocs += zip((largest, *rest), map(itemgetter(1), camp), strict=True)
        else:
            blocs += camp
    return tuple(blocs)


def with_candidate(rng: Rng, profile: Profile, candidate: int, supporters: tuple[int, ...]) -> Profile:
    """Adds the next candidate, who is the favorite of these blocs alone."""
    spots, added = list(rng.integers(1, candidate, len(profile))), (candidate,)
    for bloc in supporters:
        spots[bloc] = 0
    return tuple([(n, r[:spot] + added + r[spot:]) for (n, r), spot in zip(profile, spots, strict=True)])


def leaders_before_transfers(profile: Profile, withdrawn: tuple[int, ...]) -> tuple[int, ...]:
    return voting.winners({c: votes for c, votes in voting.plurality_scores(profile).items() if c not in withdrawn})


class PluralityVoting(AnswerElement[Poll]):
    """Count a plurality election from the voters' rankings."""

    id = "4.2.a"
    title = "Plurality Vote"
    module = "4.2"
    prerequisites = ("add_sub",)
    types = {"winner": "Which alternative wins.", "tally": "How many votes one alternative gets."}
    levels = (
        "Four alternatives and eight groups of voters.",
        "One of five alternatives is withdrawn, and its supporters turn to their next choice.",
        "Two of six alternatives are withdrawn, and there are twelve groups.",
    )
    mistakes = {
        "largest_bloc": "Counts only the largest single group: picks its favorite, or gives its size as the tally.",
        "transfers_ignored": "Drops the voters whose favorite was withdrawn.",
        "borda_winner": "Gives credit for lower places, as the Borda count does.",
        "miscount": "Picks another alternative with fewer votes.",
        "wrong_candidate": "Gives another alternative's tally.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Poll:
        size, blocs = STANDING + brief.level - 1, 12 if brief.level == 3 else 8
        leaving = range(STANDING, size)
        counts, favorites, tallies = draw_camps(rng, brief, STANDING, blocs)
        require(len(set(tallies)) == STANDING, "two tallies are equal")
        winner = tallies.index(max(tallies))
        # Each alternative that is withdrawn is the favorite of three blocs.
        supporters = [rng.sample(range(blocs), 3) for _ in leaving]
        if brief.type == "winner":
            # Each rival rule finds the winner as often as a guess. The tests that need no rankings come first.
            require_agreement(by_chance(brief, STANDING), winner, set(favorites[: counts.count(counts[0])]))
            by_borda, by_loyalists = by_chance(brief, STANDING), by_chance(brief, STANDING)
            if leaving:
                for bloc in set().union(*supporters):
                    tallies[favorites[bloc]] -= counts[bloc]
                most = max(tallies)
                require_agreement(by_loyalists, winner, [c for c in range(STANDING) if tallies[c] == most])
            profile = with_rankings(rng, STANDING, counts, favorites)
            require_agreement(by_borda, winner, voting.winners(voting.borda_scores(profile)))
        else:
            profile = regrouped(rng, with_rankings(rng, STANDING, counts, favorites), tallies)
        for candidate, backing in zip(leaving, supporters, strict=True):
            profile = with_candidate(rng, profile, candidate, backing)
        # A tally is asked of an alternative that gains from the withdrawal, if there is one.
        heirs = {r[1] if r[1] < STANDING else r[2] for _, r in profile if r[0] >= STANDING}
        asked = rng.choice(sorted(heirs) or range(STANDING))
        label = rng.shuffled(range(size))
        return Poll(
            draw_names(rng, brief, size),
            rng.shuffled([(count, itemgetter(*ranking)(label)) for count, ranking in profile]),
            tuple(sorted(label[STANDING:])),
            label[asked] if brief.type == "tally" else None,
        )

    def solve(self, problem: Poll) -> int:
        """Strikes the withdrawn alternatives off the rankings, and adds up the groups that each one then heads."""
        tallies = problem.tallies
        return only(voting.winners(tallies)) if problem.asked is None else tallies[problem.asked]

    def check(self, problem: Poll) -> int:
        """Lets each voter in turn pick the best alternative still standing, and counts the picks."""
        votes = majority_graph.plurality_scores(problem.profile, withdrawn=problem.withdrawn)
        if problem.asked is None:
            return only(candidate for candidate in votes if votes[candidate] == max(votes.values()))
        return votes[problem.asked]

    def distractors(self, problem: Poll, rng: Rng) -> list[tuple[str, int]]:
        remaining, tallies = problem.remaining, problem.tallies
        if problem.asked is not None:
            slips = {
                sum([count for count, ranking in problem.profile if ranking[0] == problem.asked]): "transfers_ignored",
                max([count for count, ranking in remaining if ranking[0] == problem.asked]): "largest_bloc",
            }
            return [(slips.get(votes, "wrong_candidate"), votes) for c, votes in tallies.items() if c != problem.asked]
        roles = dict.fromkeys(voting.winners(voting.borda_scores(remaining)), "borda_winner")
        if problem.withdrawn:  # otherwise the leader is the winner
            roles |= dict.fromkeys(leaders_before_transfers(problem.profile, problem.withdrawn), "transfers_ignored")
        roles |= dict.fromkeys(largest_blocs_favorites(remaining), "largest_bloc")
        return [(roles.get(candidate, "miscount"), candidate) for candidate in voting.standings(tallies)[1:]]

    def view(self, problem: Poll, part: int) -> Mapping[str, Any]:
        return {**ballot_view(problem.names, problem.profile), "gone": [problem.names[c] for c in problem.withdrawn]}

    def workings(self, problem: Poll) -> Mapping[str, Any]:
        blocs = problem.remaining
        return {"backing": {c: [n for n, ranking in blocs if ranking[0] == c] for c in voting.candidates(blocs)}}
