from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, RuleOfThumb, require

from .._draws import swapped
from . import _rules_of_thumb as rough
from ._check import majority_graph
from ._draw import draw_majority_winner, draw_names
from ._model import Election, Profile, candidates, has_tied_contest, margins, plurality_scores, winners
from ._text import ranking_table

NO_WINNER = "none"


def contests_won(profile: Profile) -> dict[int, int]:
    """How many rivals each candidate beats by a strict majority."""
    victors = [a for (a, _), margin in margins(profile).items() if margin > 0]
    return {candidate: victors.count(candidate) for candidate in candidates(profile)}


def condorcet_winner(profile: Profile) -> int | None:
    wins = contests_won(profile)
    return next((candidate for candidate, won in wins.items() if won == len(wins) - 1), None)


def without_winner(rng: Rng, profile: Profile, winner: int) -> Profile:
    """Moves the winner down a step in one bloc, so that a table with no winner looks like a table with one."""
    rankings = [ranking for _, ranking in profile]
    for bloc in rng.shuffled(range(len(profile))):
        count, ranking = profile[bloc]
        spot = ranking.index(winner)
        if 0 < spot < len(ranking) - 1 and (lower := swapped(ranking, spot, spot + 1)) not in rankings:
            changed = (*profile[:bloc], (count, lower), *profile[bloc + 1 :])
            if condorcet_winner(changed) is None:
                return changed
    raise Redraw("there is a winner")


def none_without_a_straggler(problem: Election, options: Sequence[int | str]) -> int | str | list[int]:
    """Finds no winner unless most voters rank the same alternative last, and otherwise names any alternative."""
    most_lasts = -min(rough.LASTS.of(problem).values())
    return candidates(problem.profile) if 2 * most_lasts > problem.electorate else NO_WINNER


def none_unless_counts_agree(problem: Election, options: Sequence[int | str]) -> int | str:
    """Takes an alternative that leads on both first choices and the Borda count, and otherwise finds no winner."""
    leader = winners(rough.FIRSTS.of(problem))[0]
    return leader if leader in winners(rough.BORDA.of(problem)) else NO_WINNER


class CondorcetCriterion(AnswerElement[Election]):
    """Find the alternative that a majority prefers to each of the others, or see that there is none."""

    title = "Condorcet Winner"
    module = "4.2"
    prerequisites = ("plurality_voting",)
    types = {"default": "The Condorcet winner of a table of ranked ballots, if there is one."}
    levels = (
        Level("Four alternatives and six groups of voters.", candidates=4, blocs=6),
        Level("Eight groups.", candidates=4, blocs=8),
        Level("Five alternatives and nine groups.", candidates=5, blocs=9),
    )
    mistakes = {
        "plurality_winner": "Picks the alternative with the most first choices.",
        "most_wins": "Picks an alternative with the most head-to-head wins, although it loses a contest.",
        "defeat_overlooked": "Picks another alternative that loses a contest.",
        "winner_overlooked": "Finds no Condorcet winner where there is one.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["candidates"]) + 1

    def draw(self, rng: Rng, brief: Brief) -> Election:
        size, blocs = brief.sizes["candidates"], brief.sizes["blocs"]
        # The winner is equally likely to hold any place by first choices, or not to exist.
        place = brief.evenly(range(size + 1))
        profile, winner = draw_majority_winner(rng, brief, size, blocs, place if place < size else rng.below(size))
        if place == size:
            profile = without_winner(rng, profile, winner)
        require(not has_tied_contest(profile), "a contest is tied")
        return Election(draw_names(rng, brief, size), rng.shuffled(profile))

    def solve(self, problem: Election) -> int | str:
        """Adds up each pair's majority margin, and looks for an alternative whose margins are all positive."""
        winner = condorcet_winner(problem.profile)
        return NO_WINNER if winner is None else winner

    def check(self, problem: Election) -> int | str:
        """Builds the majority graph voter by voter in networkx, and looks for a node with an edge to every other."""
        graph = majority_graph(problem.profile)
        return next((candidate for candidate, wins in graph.out_degree if wins == len(graph) - 1), NO_WINNER)

    def distractors(self, problem: Election, rng: Rng) -> Iterator[tuple[str, int | str]]:
        wins = contests_won(problem.profile)
        roles = dict.fromkeys(winners(wins), "most_wins")
        roles |= dict.fromkeys(winners(plurality_scores(problem.profile)), "plurality_winner")
        beaten = [candidate for candidate, won in wins.items() if won < len(wins) - 1]
        for candidate in beaten:
            yield roles.get(candidate, "defeat_overlooked"), candidate
        if len(beaten) < len(wins):
            yield "winner_overlooked", NO_WINNER

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Election]]:
        # Counting every alternative's head-to-head wins is the whole solution, so it is left out.
        return [
            *map(rough.leader, (*rough.PLACE_COUNTS, *rough.GROUP_COUNTS, rough.BORDA, rough.ROW_CONTESTS)),
            rough.runner_up(rough.BORDA),
            none_without_a_straggler,
            none_unless_counts_agree,
        ]

    def view(self, problem: Election, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table}

    def workings(self, problem: Election) -> Mapping[str, Any]:
        return {"beaten_by": {b: a for (a, b), margin in margins(problem.profile).items() if margin > 0}}
