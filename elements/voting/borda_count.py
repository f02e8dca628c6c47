from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Rng, only, require

from .._draws import swapped
from . import _check as majority_graph
from . import _model as voting
from ._draw import draw_names, draw_points_winner, draw_profile
from ._model import Profile, Ranking
from ._text import ballot_view, ordering

SHAPES = ((4, 5), (4, 7), (5, 8))  # candidates and blocs, by level


@dataclass(frozen=True)
class Count:
    names: tuple[str, ...]
    profile: Profile
    last_place: int  # its points; each place up earns one more
    asked: int | Literal["winner", "ranking"]  # a number asks for that candidate's score

    @cached_property
    def scores(self) -> dict[int, int]:
        return voting.borda_scores(self.profile, last_place=self.last_place)

    def reversed_scores(self) -> dict[int, int]:
        """A ballot's points for a candidate, counted from either end, add up to those of first and last place."""
        both = voting.electorate(self.profile) * (2 * self.last_place + len(self.scores) - 1)
        return {candidate: both - score for candidate, score in self.scores.items()}


def unweighted_winners(profile: Profile) -> list[int]:
    dropped = [0] * len(profile[0][1])
    for _, ranking in profile:
        for place, candidate in enumerate(ranking):
            dropped[candidate] += place
    fewest = min(dropped)
    return [candidate for candidate, points in enumerate(dropped) if points == fewest]


@cache
def scale(size: int, last_place: int) -> dict[str, Any]:
    """The points from first place to last, and all but the last as text."""
    points = range(last_place, last_place + size)[::-1]
    return {"points": points, "higher_points": ", ".join(map(str, points[:-1]))}


class BordaCount(AnswerElement[Count]):
    """Score ranked ballots by the Borda count."""

    id = "4.2.b"
    title = "Borda Count"
    module = "4.2"
    prerequisites = ("mult_div", "plurality_voting")
    types = {
        "winner": "Which alternative wins.",
        "score": "How many points one alternative gets.",
        "ranking": "The order of all the alternatives.",
    }
    levels = ("Four alternatives and five groups of voters.", "Seven groups.", "Five alternatives and eight groups.")
    mistakes = {
        "plurality_winner": "Puts first the alternative with the most first choices.",
        "first_choices_only": "Scores only the ballots that put the alternative first, as plurality does.",
        "points_reversed": "Gives the most points to last place.",
        "bloc_sizes_ignored": "Counts each group as one voter.",
        "miscount": "Puts an alternative above one with more points.",
        "wrong_candidate": "Gives another alternative's score.",
        "points_reversed_and_wrong_candidate": "Reverses the points, and scores another alternative.",
    }

    def option_count(self, type: str, level: int) -> int:
        return SHAPES[level - 1][0] if type == "winner" else 4

    def draw(self, rng: Rng, brief: Brief) -> Count:
        size, blocs = SHAPES[brief.level - 1]
        asked: int | Literal["winner", "ranking"]
        if brief.type == "score":
            profile, asked = draw_profile(rng, brief, size, blocs), rng.below(size)
        else:
            asked = "winner" if brief.type == "winner" else "ranking"
            # Among the alternatives that the options put first, the winner holds any place by first choices.
            place = brief.evenly(range(size if asked == "winner" else 2))
            profile, winner = draw_points_winner(rng, brief, size, blocs, place)
            # Left alone, counting each group as one voter would find the winner two times in three.
            require(winner not in unweighted_winners(profile) or not rng.below(3), "bloc sizes don't matter")
            require(len(set(voting.borda_scores(profile).values())) == size, "two scores are equal")
        return Count(draw_names(rng, brief, size), rng.shuffled(profile), brief.evenly((0, 1)), asked)

    def solve(self, problem: Count) -> int | Ranking:
        """Multiplies each group's size by the points for each place, and adds up."""
        scores = problem.scores
        if isinstance(problem.asked, int):
            return scores[problem.asked]
        return only(voting.winners(scores)) if problem.asked == "winner" else voting.standings(scores)

    def check(self, problem: Count) -> int | Ranking:
        """Finds each score as an alternative's total support in all head-to-head contests, in networkx."""
        scores = majority_graph.borda_scores(problem.profile, last_place=problem.last_place)
        if isinstance(problem.asked, int):
            return scores[problem.asked]
        ahead = {candidate: sum(other > score for other in scores.values()) for candidate, score in scores.items()}
        ranking = tuple(only(c for c in scores if ahead[c] == place) for place in range(len(scores)))
        return ranking[0] if problem.asked == "winner" else ranking

    def distractors(self, problem: Count, rng: Rng) -> Iterator[tuple[str, int | Ranking]]:
        scores = problem.scores
        if isinstance(problem.asked, int):
            yield from self._wrong_scores(problem, problem.asked, rng)
            return
        ranking = voting.standings(scores)
        first_choices = voting.plurality_scores(problem.profile)
        roles = dict.fromkeys(voting.winners(first_choices), "plurality_winner")
        if problem.asked == "winner":
            roles = (
                {ranking[-1]: "points_reversed"}
                | dict.fromkeys(unweighted_winners(problem.profile), "bloc_sizes_ignored")
                | roles
            )
            for candidate in ranking[1:]:
                yield roles.get(candidate, "miscount"), candidate
            return
        # A grid: the winner changes places with its nearest rival by first choices, and two others with each other.
        rival = next(candidate for candidate in voting.standings(first_choices) if candidate != ranking[0])
        spot = ranking.index(rival)
        others = [place for place in range(1, len(ranking)) if place != spot]
        start = rng.below(len(others) - 1)
        muddled = swapped(ranking, others[start], others[start + 1])
        yield "miscount", muddled
        for order in (ranking, muddled):
            yield roles.get(rival, "miscount"), swapped(order, 0, spot)

    def _wrong_scores(self, problem: Count, asked: int, rng: Rng) -> Iterator[tuple[str, int]]:
        """Two rivals' scores and the classic mistake, or else a grid of two mistakes."""
        scores = problem.scores
        rivals = rng.sample([candidate for candidate in scores if candidate != asked], 2)
        yield "wrong_candidate", scores[rivals[0]]
        if problem.last_place:
            misread = problem.reversed_scores()
            yield "points_reversed", misread[asked]
            yield "points_reversed_and_wrong_candidate", misread[rivals[0]]
        else:
            firsts = sum([count for count, ranking in problem.profile if ranking[0] == asked])
            # With points from zero, this is least far below the true scores.
            yield "first_choices_only", (len(scores) - 1) * firsts
            yield "wrong_candidate", scores[rivals[1]]

    def view(self, problem: Count, part: int) -> Mapping[str, Any]:
        view = ballot_view(problem.names, problem.profile) | scale(len(problem.names), problem.last_place)
        if problem.asked == "ranking":
            view["order"] = ordering(problem.names)
        return view

    def workings(self, problem: Count) -> Mapping[str, Any]:
        return {"scores": problem.scores}
