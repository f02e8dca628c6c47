from collections.abc import Mapping
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, require

from .._draws import swapped
from . import _check as majority_graph
from . import _model as voting
from ._contests import Contests
from ._draw import Election, draw_majority_winner, election
from ._model import Profile
from ._text import ballot_view

NO_WINNER = "none"
SHAPES = ((4, 6), (4, 8), (5, 9))  # candidates and blocs, by level


def without_winner(rng: Rng, profile: Profile, winner: int) -> Profile:
    """Moves the winner down a step in one bloc, so that a table with no winner looks like a table with one."""
    rankings = [ranking for _, ranking in profile]
    for bloc in rng.shuffled(range(len(profile))):
        count, ranking = profile[bloc]
        spot = ranking.index(winner)
        if 0 < spot < len(ranking) - 1 and (lower := swapped(ranking, spot, spot + 1)) not in rankings:
            changed = (*profile[:bloc], (count, lower), *profile[bloc + 1 :])
            if voting.condorcet_winner(changed) is None:
                return changed
    raise Redraw("there is a winner")


class CondorcetCriterion(AnswerElement[Election]):
    """Find the alternative that a majority prefers to each of the others, or see that there is none."""

    title = "Condorcet Winner"
    module = "4.2"
    prerequisites = ("plurality_voting",)
    types = {"default": "The Condorcet winner of a table of ranked ballots, if there is one."}
    levels = (
        "Four alternatives and six groups of voters.",
        "Eight groups.",
        "Five alternatives and nine groups.",
    )
    mistakes = {
        "plurality_winner": "Picks the alternative with the most first choices.",
        "most_wins": "Picks an alternative with the most head-to-head wins, although it loses a contest.",
        "defeat_overlooked": "Picks another alternative that loses a contest.",
        "winner_overlooked": "Finds no Condorcet winner where there is one.",
    }

    def option_count(self, type: str, level: int) -> int:
        return SHAPES[level - 1][0] + 1

    def draw(self, rng: Rng, brief: Brief) -> Election:
        size, blocs = SHAPES[brief.level - 1]
        # The winner is equally likely to hold any place by first choices, or not to exist.
        place = brief.evenly(range(size + 1))
        profile, winner = draw_majority_winner(rng, brief, size, blocs, place if place < size else rng.below(size))
        if place == size:
            profile = without_winner(rng, profile, winner)
        require(not Contests(profile).has_tie(), "a contest is tied")
        return election(rng, brief, profile)

    def solve(self, problem: Election) -> int | str:
        """Adds up each pair's majority margin, and looks for an alternative whose margins are all positive."""
        winner = voting.beating_all(problem.wins)
        return NO_WINNER if winner is None else winner

    def check(self, problem: Election) -> int | str:
        """Builds the majority graph voter by voter in networkx, and looks for a node with an edge to every other."""
        winner = majority_graph.condorcet_winner(problem.profile)
        return NO_WINNER if winner is None else winner

    def distractors(self, problem: Election, rng: Rng) -> list[tuple[str, int | str]]:
        wins, firsts = problem.wins, voting.plurality_scores(problem.profile)
        most_wins, most_firsts = max(wins.values()), max(firsts.values())
        wrong: list[tuple[str, int | str]] = []
        for candidate, won in wins.items():
            if won < len(wins) - 1:
                role = "most_wins" if won == most_wins else "defeat_overlooked"
                wrong.append(("plurality_winner" if firsts[candidate] == most_firsts else role, candidate))
        if len(wrong) < len(wins):
            wrong.append(("winner_overlooked", NO_WINNER))
        return wrong

    def view(self, problem: Election, part: int) -> Mapping[str, Any]:
        return ballot_view(problem.names, problem.profile)

    def workings(self, problem: Election) -> Mapping[str, Any]:
        return {"beaten_by": {b: a for (a, b), margin in voting.margins(problem.profile).items() if margin > 0}}
