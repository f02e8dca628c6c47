from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from . import _check as majority_graph
from . import _model as voting
from ._contests import Contests
from ._draw import draw_majority_winner, draw_names, draw_profile
from ._model import Profile
from ._text import ballot_view

SHAPES = ((4, 6), (4, 8), (5, 9))  # candidates and blocs, by level


@dataclass(frozen=True)
class Tournament:
    names: tuple[str, ...]
    profile: Profile
    asked: int | None  # the candidate whose score is wanted, or None for the winner

    @cached_property
    def votes(self) -> Contests:
        return Contests(self.profile)


@cache  # there are few scores, and a fraction is slow to make
def points(halves: int) -> Fraction:
    return Fraction(halves, 2)


def halves_on_offer(size: int, has_tie: bool) -> range:
    """In half points: every whole score or, where a contest is tied, the five scores in the middle of the range."""
    return range(size - 3, size + 2) if has_tie else range(0, 2 * size, 2)


def with_tie(rng: Rng, profile: Profile, candidate: int) -> Profile:
    """Enlarges one bloc, so that the candidate's closest contest ends level."""
    margin = Contests(profile).margin
    lead, rival, ahead = min([(abs(m := margin(candidate, c)), c, m > 0) for c in profile[0][1] if c != candidate])
    a, b = (candidate, rival) if ahead else (rival, candidate)
    backers = [ranking for _, ranking in profile if ranking.index(b) < ranking.index(a)]
    # Where possible, the bloc's favorite does not overtake the candidate on first choices.
    firsts = voting.plurality_scores(profile)
    harmless = [r for r in backers if not firsts[r[0]] <= firsts[candidate] <= firsts[r[0]] + lead]
    chosen = rng.choice(harmless or backers)
    return tuple([(bloc[0] + lead, chosen) if bloc[1] == chosen else bloc for bloc in profile])


class CopelandMethod(AnswerElement[Tournament]):
    """Score alternatives by their wins and ties in head-to-head majority votes."""

    id = "4.2.c"
    title = "Copeland's Method"
    module = "4.2"
    prerequisites = ("condorcet_criterion",)
    types = {"winner": "Which alternative wins.", "score": "How many points one alternative gets."}
    levels = (
        "Four alternatives, six groups of voters and no ties.",
        "Eight groups and a tied contest. The winner does not beat every rival.",
        "Five alternatives and nine groups.",
    )
    mistakes = {
        "plurality_winner": "Picks the alternative with the most first choices.",
        "margins_summed": "Adds up the margins instead of counting wins, which gives the Borda winner.",
        "losses_counted": "Gives the point for each contest to its loser.",
        "contest_miscounted": "Gets the result of one or more contests wrong.",
        "tie_miscounted": "Is half a point out: misses a tie, or sees one where there is none.",
    }

    def option_count(self, type: str, level: int) -> int:
        size = SHAPES[level - 1][0]
        return size if type == "winner" else len(halves_on_offer(size, level > 1))

    def draw(self, rng: Rng, brief: Brief) -> Tournament:
        size, blocs = SHAPES[brief.level - 1]
        has_tie = brief.level > 1
        asked = None
        if brief.type == "winner":
            profile, winner = draw_majority_winner(rng, brief, size, blocs, brief.evenly(range(size)))
            if has_tie:
                profile = with_tie(rng, profile, winner)
            votes = Contests(profile)
            require(voting.winners(votes.half_points()) == (winner,), "another winner")
        else:
            wanted = brief.evenly(halves_on_offer(size, has_tie))
            profile = draw_profile(rng, brief, size, blocs)
            if has_tie:
                profile = with_tie(rng, profile, rng.below(size))
            votes = Contests(profile)
            matching = [c for c, halves in votes.half_points().items() if halves == wanted]
            require(matching, "no one has the score")
            asked = rng.choice(matching)
        require(has_tie or not votes.has_tie(), "a contest is tied")
        return Tournament(draw_names(rng, brief, size), rng.shuffled(profile), asked)

    def solve(self, problem: Tournament) -> int | Fraction:
        """Gives 1, 1/2 or 0 points by the sign of each majority margin."""
        halves = problem.votes.half_points()
        return only(voting.winners(halves)) if problem.asked is None else points(halves[problem.asked])

    def check(self, problem: Tournament) -> int | Fraction:
        """Builds the majority graph voter by voter in networkx, and reads the scores off its degrees."""
        scores = majority_graph.copeland_scores(problem.profile)
        if problem.asked is None:
            return only(candidate for candidate in scores if scores[candidate] == max(scores.values()))
        return scores[problem.asked]

    def distractors(self, problem: Tournament, rng: Rng) -> Iterator[tuple[str, int | Fraction]]:
        profile, size, halves = problem.profile, len(problem.names), problem.votes.half_points()
        if problem.asked is None:
            roles = dict.fromkeys(voting.winners(voting.borda_scores(profile)), "margins_summed")
            roles |= dict.fromkeys(voting.winners(voting.plurality_scores(profile)), "plurality_winner")
            return ((roles.get(c, "contest_miscounted"), c) for c in voting.standings(halves)[1:])
        key = halves[problem.asked]
        offered = halves_on_offer(size, problem.votes.has_tie())
        slips = {key - 1: "tie_miscounted", key + 1: "tie_miscounted", 2 * (size - 1) - key: "losses_counted"}
        return ((slips.get(wrong, "contest_miscounted"), points(wrong)) for wrong in offered if wrong != key)

    def view(self, problem: Tournament, part: int) -> Mapping[str, Any]:
        return ballot_view(problem.names, problem.profile)

    def workings(self, problem: Tournament) -> Mapping[str, Any]:
        return {"scores": voting.copeland_scores(problem.profile)}
