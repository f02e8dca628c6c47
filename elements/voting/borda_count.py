from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from .._draws import swapped
from . import _rules_of_thumb as rough
from ._borda_draw import draw_points_winner
from ._check import ballots, support_graph
from ._draw import draw_close_profile, draw_names, draw_profile
from ._model import Election, Profile, Ranking, borda_scores, plurality_scores, standings, winners
from ._text import ordering, ranking_table


@dataclass(frozen=True)
class Count(Election):
    last_place: int  # its points; each place up earns one more
    asked: int | Literal["winner", "ranking"]  # a number asks for that candidate's score

    @property
    def scores(self) -> dict[int, int]:
        return borda_scores(self.profile, last_place=self.last_place)


def scores_by_support(profile: Profile, last_place: int = 0) -> dict[int, int]:
    """The Borda count, as a candidate's total support over all head-to-head contests."""
    floor = last_place * len(ballots(profile))
    return {candidate: floor + support for candidate, support in support_graph(profile).out_degree(weight="voters")}


def unweighted_winners(profile: Profile) -> tuple[int, ...]:
    return winners(borda_scores(rough.one_vote_each(profile)))


def points_from_firsts(profile: Profile, candidate: int) -> int:
    """With points from zero."""
    return (len(profile[0][1]) - 1) * plurality_scores(profile)[candidate]


def draw_close_count(rng: Rng, brief: Brief) -> Count:
    size = brief.sizes["candidates"]
    profile = rng.shuffled(draw_close_profile(rng, brief, size, brief.sizes["blocs"]))
    names, scores = draw_names(rng, brief, size), borda_scores(profile)
    if brief.type == "close_winner":
        return Count(names, profile, brief.evenly((0, 1)), "winner")
    asked = rng.below(size)
    # Points from zero put the score from first choices on offer, so they are used only where it doesn't stand out.
    blends_in = 10 * points_from_firsts(profile, asked) >= 9 * min(scores.values())
    return Count(names, profile, 0 if blends_in else 1, asked)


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
        "close_winner": "Which alternative wins, when the totals are too close for a rough count.",
        "close_score": "How many points one alternative gets, when the totals are too close for a rough count.",
    }
    levels = (
        Level("Four alternatives and five groups of voters.", candidates=4, blocs=5),
        Level("Seven groups.", candidates=4, blocs=7),
        Level("Five alternatives and eight groups.", candidates=5, blocs=8),
    )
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
        return int(self.levels[level - 1].sizes["candidates"]) if type in ("winner", "close_winner") else 4

    def is_retired(self, type: str, level: int) -> bool:
        # Counting only some of the places or groups comes too near their answers.
        return type in ("winner", "score")

    def draw(self, rng: Rng, brief: Brief) -> Count:
        if brief.type in ("close_winner", "close_score"):
            return draw_close_count(rng, brief)
        size, blocs = brief.sizes["candidates"], brief.sizes["blocs"]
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
            require(len(set(borda_scores(profile).values())) == size, "two scores are equal")
        return Count(draw_names(rng, brief, size), rng.shuffled(profile), brief.evenly((0, 1)), asked)

    def solve(self, problem: Count) -> int | Ranking:
        """Multiplies each group's size by the points for each place, and adds up."""
        scores = problem.scores
        if isinstance(problem.asked, int):
            return scores[problem.asked]
        return only(winners(scores)) if problem.asked == "winner" else standings(scores)

    def check(self, problem: Count) -> int | Ranking:
        """Finds each score as an alternative's total support in all head-to-head contests, in networkx."""
        scores = scores_by_support(problem.profile, problem.last_place)
        if isinstance(problem.asked, int):
            return scores[problem.asked]
        ahead = {candidate: sum(other > score for other in scores.values()) for candidate, score in scores.items()}
        places = range(1 if problem.asked == "winner" else len(scores))  # losers may tie
        ranking = tuple(only(c for c in scores if ahead[c] == place) for place in places)
        return ranking[0] if problem.asked == "winner" else ranking

    def distractors(self, problem: Count, rng: Rng) -> Iterator[tuple[str, int | Ranking]]:
        scores = problem.scores
        if isinstance(problem.asked, int):
            yield from self._wrong_scores(problem, problem.asked, rng)
            return
        ranking = standings(scores)
        first_choices = plurality_scores(problem.profile)
        roles = dict.fromkeys(winners(first_choices), "plurality_winner")
        if problem.asked == "winner":
            unweighted = dict.fromkeys(unweighted_winners(problem.profile), "bloc_sizes_ignored")
            roles = {ranking[-1]: "points_reversed"} | unweighted | roles
            for candidate in ranking[1:]:
                yield roles.get(candidate, "miscount"), candidate
            return
        # A grid: the winner changes places with its nearest rival by first choices, and two others with each other.
        rival = next(candidate for candidate in standings(first_choices) if candidate != ranking[0])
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
            upside_down = tuple((count, ranking[::-1]) for count, ranking in problem.profile)
            misread = borda_scores(upside_down, last_place=problem.last_place)
            yield "points_reversed", misread[asked]
            yield "points_reversed_and_wrong_candidate", misread[rivals[0]]
        else:
            # With points from zero, this is least far below the true scores.
            yield "first_choices_only", points_from_firsts(problem.profile, asked)
            yield "wrong_candidate", scores[rivals[1]]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Count]]:
        readings = (*rough.PLACE_COUNTS, *rough.GROUP_COUNTS)
        return {
            "ranking": [*map(rough.same_order, (*readings, rough.CONTESTS))],
            "close_winner": [
                *map(rough.leader, (*readings, rough.CONTESTS)),
                *map(rough.runner_up, (rough.FIRSTS, rough.SECONDS, rough.LASTS)),
            ],
            "close_score": [*map(rough.same_standing, readings)],
        }.get(type, [])

    def view(self, problem: Count, part: int) -> Mapping[str, Any]:
        points = range(problem.last_place, problem.last_place + len(problem.names))[::-1]
        view = {"ranking_table": ranking_table, "points": points}
        if problem.asked == "ranking":
            view["order"] = ordering(problem.names)
        return view

    def workings(self, problem: Count) -> Mapping[str, Any]:
        return {"scores": problem.scores}
