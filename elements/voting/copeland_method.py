from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from . import _rules_of_thumb as rough
from ._check import majority_graph
from ._draw import draw_close_profile, draw_majority_winner, draw_names, draw_profile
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


def copeland_winner(profile: Profile) -> int:
    """Of two who share the lead, the one that beats the other. Redraws if that settles nothing."""
    leaders, margin = winners(copeland_scores(profile)), margins(profile)
    require(len(leaders) <= 2, "three share the lead")
    return only(one for one in leaders if all(margin[one, other] > 0 for other in leaders if other != one))


def beaten(profile: Profile) -> set[int]:
    return {candidate for (candidate, _), margin in margins(profile).items() if margin < 0}


def never_beaten(problem: Tournament, options: Sequence[int]) -> list[int]:
    """Takes an alternative that loses no contest, as Condorcet's method would."""
    return sorted(set(options) - beaten(problem.profile))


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
    types = {
        "winner": "Which alternative wins.",
        "score": "How many points one alternative gets.",
        "beaten_winner": "Which alternative wins, when every one of them loses a contest.",
    }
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
        return len(scores_on_offer(size, sizes["tie"])) if type == "score" else size

    def is_retired(self, type: str, level: int) -> bool:
        # Its winner is never beaten, so Condorcet's method does as well.
        return type == "winner"

    def draw(self, rng: Rng, brief: Brief) -> Tournament:
        size, blocs, has_tie = brief.sizes["candidates"], brief.sizes["blocs"], brief.sizes["tie"]
        asked = None
        if brief.type == "winner":
            profile, winner = draw_majority_winner(rng, brief, size, blocs, brief.evenly(range(size)))
            if has_tie:
                profile = with_tie(rng, profile, winner)
            require(winners(copeland_scores(profile)) == (winner,), "another winner")
        elif brief.type == "beaten_winner":
            profile = draw_close_profile(rng, brief, size, blocs)
            if has_tie:
                profile = with_tie(rng, profile, rng.below(size))
            require(len(beaten(profile)) == size, "an alternative is never beaten")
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
        profile = problem.profile
        return copeland_winner(profile) if problem.asked is None else copeland_scores(profile)[problem.asked]

    def check(self, problem: Tournament) -> int | Fraction:
        """Builds the majority graph voter by voter in networkx, and reads the scores off its degrees."""
        scores = scores_by_degree(problem.profile)
        if problem.asked is None:
            leaders = majority_graph(problem.profile).subgraph(c for c in scores if scores[c] == max(scores.values()))
            return only(candidate for candidate, defeats in leaders.in_degree if not defeats)
        return scores[problem.asked]

    def distractors(self, problem: Tournament, rng: Rng) -> Iterator[tuple[str, int | Fraction]]:
        profile, size, scores = problem.profile, len(problem.names), copeland_scores(problem.profile)
        if problem.asked is None:
            roles = dict.fromkeys(winners(borda_scores(profile)), "margins_summed")
            roles |= dict.fromkeys(winners(plurality_scores(profile)), "plurality_winner")
            winner = copeland_winner(profile)
            return ((roles.get(c, "contest_miscounted"), c) for c in standings(scores) if c != winner)
        key = scores[problem.asked]
        offered = scores_on_offer(size, has_tied_contest(profile))
        slips = {key - HALF: "tie_miscounted", key + HALF: "tie_miscounted", size - 1 - key: "losses_counted"}
        return ((slips.get(wrong, "contest_miscounted"), wrong) for wrong in offered if wrong != key)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Tournament]]:
        readings = (*rough.PLACE_COUNTS, *rough.GROUP_COUNTS, rough.BORDA, rough.ROW_CONTESTS)
        return {
            "score": [*map(rough.same_standing, readings)],
            "beaten_winner": [
                never_beaten,
                *map(rough.leader, readings),
                *map(rough.runner_up, (rough.BORDA, rough.SECONDS, rough.TOP_TWO, rough.LASTS)),
            ],
        }.get(type, [])

    def view(self, problem: Tournament, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table}

    def workings(self, problem: Tournament) -> Mapping[str, Any]:
        scores = copeland_scores(problem.profile)
        return {"scores": scores, "leaders": [problem.names[c] for c in winners(scores)]}
