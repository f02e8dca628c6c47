from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, only, require

from .._draws import swapped
from ._check import ballots, support_graph
from ._draw import draw_camps, draw_names, draw_profile, tells
from ._model import Election, Profile, Ranking, borda_scores, plurality_scores, standings, winners
from ._text import ordering, ranking_table

ATTEMPTS = 6  # at rankings for each set of blocs
TELL_ODDS = 3  # each tell divides the chance of keeping a profile by this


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
    return winners(borda_scores(tuple((1, ranking) for _, ranking in profile)))


def draw_points_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly wins its Borda count and holds this place by first choices.

    Most profiles in which a part of the table points to the winner are thrown away.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = standings(firsts)[place]
    rivals = rng.shuffled([candidate for candidate in range(size) if candidate != winner])
    for _ in range(ATTEMPTS):
        spots = draw_spots(rng, counts, favorites, winner, size)
        # Two tells show before the rankings are filled in: second in the largest bloc, and never last.
        if not spots or (spots[0] == 1 and rng.coin()) or (size - 1 not in spots and rng.coin()):
            continue
        profile = balanced(counts, favorites, spots, winner, rivals)
        if profile and not rng.below(TELL_ODDS ** tells(profile, winner)):
            return profile, winner
    raise Redraw("the contender does not win")


def draw_spots(rng: Rng, counts: Sequence[int], favorites: Ranking, winner: int, size: int) -> list[int]:
    """The winner's spot in each bloc's ranking, a little better than average overall. Empty if that can't be."""
    drawn = rng.integers(1, size - 1, len(counts))
    spots = [0 if favorite == winner else spot for favorite, spot in zip(favorites, drawn, strict=True)]
    # The sum of the winner's margins, less the small lead that is wanted.
    surplus = sum(count * (size - 1 - 2 * spot) for count, spot in zip(counts, spots, strict=True)) - sum(counts) // 8
    # The blocs raise the winner a step at a time, from the smallest up. The largest, which comes first, never does.
    for bloc in list(range(len(counts) - 1, 0, -1)) * (size - 2):
        if surplus >= 0:
            break
        if spots[bloc] > 1:
            spots[bloc] -= 1
            surplus += 2 * counts[bloc]
    return spots if surplus >= 0 else []


def balanced(counts: Sequence[int], favorites: Ranking, spots: Sequence[int], winner: int, rivals: Ranking) -> Profile:
    """Fills in the rankings, each bloc favoring the rivals who trail most. Empty if the winner does not then win."""
    points = [0] * (len(rivals) + 1)  # a first place counts as 0, and each place down as one less
    # A rival's first choices are allowed for from the start, so that the last blocs can't lift it past the winner.
    for count, favorite in zip(counts, favorites, strict=True):
        points[favorite] += 2 * count
    rankings: list[Ranking] = []
    for count, favorite, spot in zip(counts, favorites, spots, strict=True):
        points[favorite] -= 2 * count
        order = sorted(rivals, key=lambda rival: (rival != favorite, points[rival]))
        order.insert(spot, winner)
        if tuple(order) in rankings:
            return ()
        rankings.append(tuple(order))
        for place, candidate in enumerate(order):
            points[candidate] -= place * count
    return tuple(zip(counts, rankings, strict=True)) if all(points[winner] > points[r] for r in rivals) else ()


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
        return int(self.levels[level - 1].sizes["candidates"]) if type == "winner" else 4

    def draw(self, rng: Rng, brief: Brief) -> Count:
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
        ranking = tuple(only(c for c in scores if ahead[c] == place) for place in range(len(scores)))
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
            yield "first_choices_only", (len(scores) - 1) * plurality_scores(problem.profile)[asked]
            yield "wrong_candidate", scores[rivals[1]]

    def view(self, problem: Count, part: int) -> Mapping[str, Any]:
        points = range(problem.last_place, problem.last_place + len(problem.names))[::-1]
        view = {"ranking_table": ranking_table, "points": points}
        if problem.asked == "ranking":
            view["order"] = ordering(problem.names)
        return view

    def workings(self, problem: Count) -> Mapping[str, Any]:
        return {"scores": problem.scores}
