from itertools import pairwise
from operator import itemgetter
from statistics import fmean

import pytest

from tests.support.designs import offers, score
from tests.support.elements import drawn

PAYOFFS = {
    "outcome": lambda problem, path: problem.tree.payoffs[problem.tree.endings.index(path)],
    "payoff": lambda problem, own: next(pair for pair in problem.tree.payoffs if pair[problem.asked] == own),
}


@pytest.mark.parametrize("type", PAYOFFS)
def test_picking_the_best_outcome_for_either_player_or_both_scores_near_chance(type):
    cases = drawn("backward_induction", 600, type)
    for size in (sum, min, itemgetter(0), itemgetter(1)):
        # Chance is a quarter, and the margin is four standard errors.
        assert 0.18 < score(cases, lambda problem, value, size=size: size(PAYOFFS[type](problem, value))) < 0.32


def test_a_players_favorite_ending_is_usually_on_offer():
    """Each player's best ending on offer is wrong three times in four, and is its favorite where the tree allows."""
    assert fmean(offers("counts_on_help", case) for case in drawn("backward_induction", 600, "outcome")) > 1 / 2


def test_a_bargain_states_its_conventions():
    for question, *_ in drawn("backward_induction", 6, "bargaining"):
        assert "accepts an offer when indifferent" in question.parts[0].text
        assert "no discounting" in question.parts[0].text


@pytest.mark.parametrize(("name", "type"), [("backward_induction", "opening"), ("subgame_nash", "bluff")])
def test_payoffs_drawn_without_regard_to_the_moves_are_not_called_dollars(name, type):
    assert not any("dollars" in case.question.parts[0].text for case in drawn(name, 48, type))


def test_no_round_of_talks_loses_over_half_of_the_sum():
    for case in drawn("backward_induction", 90, "bargaining"):
        assert all(2 * after >= before for before, after in pairwise(case.problem.talks.sums))
