from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from ._check import majority_graph
from ._draw import draw_majority_winner, draw_names, draw_profile
from ._model import (
    Election,
    Profile,
    borda_scores,
    candidates,
    has_tied_contest,
    margins,
    plurality_scores,
    standings,
    winners,
)
from ._text import ranking_table

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Tournament(Election):
    asked: int | None  # the candidate whose score is wanted, or None for the winner


def copeland_scores(profile: Profile) -> dict[int, int | Fraction]:
    """1 for each head-to-head win, and a half for each tie."""
    scores: dict[int, int | Fraction] = dict.fromkeys(candidates(profile), 0)
    for (candidate, _), margin in margins(profile).items():
        if margin >= 0:
            scores[candidate] += 1 if margin else HALF
    return scores


def scores_by_degree(profile: Profile) -> dict[int, Fraction]:
    """Copeland's scores: what all ties would give, with a half added for each win and taken off for each loss."""
    graph = majority_graph(profile)
    return {c: Fraction(len(graph) - 1 + graph.out_degree(c) - graph.in_degree(c), 2) for c in graph}


def scores_on_offer(size: int, has_tie: bool) -> list[Fraction]:
    """Every whole score or, where a contest is tied, the five scores in the middle of the range."""
    if has_tie:
        return [Fraction(size - 1 + step, 2) for step in range(-2, 3)]
    return [Fraction(wins) for wins in range(size)]


def with_tie(rng: Rng, profile: Profile, candidate: int) -> Profile:
    """Enlarges one bloc, so that the candidate's closest contest ends level."""
    leads = {rival: margin for (one, rival), margin in margins(profile).items() if one == candidate}
    rival = min(leads, key=lambda rival: abs(leads[rival]))
    gap = abs(leads[rival])
    leader, trailer = (candidate, rival) if leads[rival] > 0 else (rival, candidate)
    backers = [ranking for _, ranking in profile if ranking.index(trailer) < ranking.index(leader)]
    # Where possible, the bloc's favorite does not overtake the candidate on first choices.
    firsts = plurality_scores(profile)
    harmless = [r for r in backers if not firsts[r[0]] <= firsts[candidate] <= firsts[r[0]] + gap]
    chosen = rng.choice(harmless or backers)
    return tuple((count + gap if ranking == chosen else count, ranking) for count, ranking in profile)


class CopelandMethod(AnswerElement[Tournament]):
    """Score alternatives by their wins and ties in head-to-head majority votes."""

    id = "4.2.c"
    title = "Copeland's Method"
    module = "4.2"
    prerequisites = ("condorcet_criterion",)
    types = {"winner": "Which alternative wins.", "score": "How many points one alternative gets."}
    levels = (
        Level("Four alternatives, six groups of voters and no ties.", candidates=4, blocs=6, tie=False),
        Level(
            "Eight groups and a tied contest. The winner does not beat every rival.", candidates=4, blocs=8, tie=True
        ),
        Level("Five alternatives and nine groups.", candidates=5, blocs=9, tie=True),
    )
    mistakes = {
        "plurality_winner": "Picks the alternative with the most first choices.",
        "margins_summed": "Adds up the margins instead of counting wins, which gives the Borda winner.",
        "losses_counted": "Gives the point for each contest to its loser.",
        "contest_miscounted": "Gets the result of one or more contests wrong.",
        "tie_miscounted": "Is half a point out: misses a tie, or sees one where there is none.",
    }

    def option_count(self, type: str, level: int) -> int:
        sizes = self.levels[level - 1].sizes
        size: int = sizes["candidates"]
        return size if type == "winner" else len(scores_on_offer(size, sizes["tie"]))

    def draw(self, rng: Rng, brief: Brief) -> Tournament:
        size, blocs, has_tie = brief.sizes["candidates"], brief.sizes["blocs"], brief.sizes["tie"]
        asked = None
        if brief.type == "winner":
            profile, winner = draw_majority_winner(rng, brief, size, blocs, brief.evenly(range(size)))
            if has_tie:
                profile = with_tie(rng, profile, winner)
            require(winners(copeland_scores(profile)) == (winner,), "another winner")
        else:
            wanted = brief.evenly(scores_on_offer(size, has_tie))
            profile = draw_profile(rng, brief, size, blocs)
            if has_tie:
                profile = with_tie(rng, profile, rng.below(size))
            matching = [candidate for candidate, score in copeland_scores(profile).items() if score == wanted]
            require(matching, "no one has the score")
            asked = rng.choice(matching)
        require(has_tie or not has_tied_contest(profile), "a contest is tied")
        return Tournament(draw_names(rng, brief, size), rng.shuffled(profile), asked)

    def solve(self, problem: Tournament) -> int | Fraction:
        """Gives 1, 1/2 or 0 points by the sign of each majority margin."""
        scores = copeland_scores(problem.profile)
        return only(winners(scores)) if problem.asked is None else scores[problem.asked]

    def check(self, problem: Tournament) -> int | Fraction:
        """Builds the majority graph voter by voter in networkx, and reads the scores off its degrees."""
        scores = scores_by_degree(problem.profile)
        if problem.asked is None:
            return only(candidate for candidate in scores if scores[candidate] == max(scores.values()))
        return scores[problem.asked]

    def distractors(self, problem: Tournament, rng: Rng) -> Iterator[tuple[str, int | Fraction]]:
        profile, size, scores = problem.profile, len(problem.names), copeland_scores(problem.profile)
        if problem.asked is None:
            roles = dict.fromkeys(winners(borda_scores(profile)), "margins_summed")
            roles |= dict.fromkeys(winners(plurality_scores(profile)), "plurality_winner")
            return ((roles.get(c, "contest_miscounted"), c) for c in standings(scores)[1:])
        key = scores[problem.asked]
        offered = scores_on_offer(size, has_tied_contest(profile))
        slips = {key - HALF: "tie_miscounted", key + HALF: "tie_miscounted", size - 1 - key: "losses_counted"}
        return ((slips.get(wrong, "contest_miscounted"), wrong) for wrong in offered if wrong != key)

    def view(self, problem: Tournament, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table}

    def workings(self, problem: Tournament) -> Mapping[str, Any]:
        return {"scores": copeland_scores(problem.profile)}
