from dataclasses import replace
from fractions import Fraction

import pytest

from elements.collective_choice._roll_call import Electorate, Voter
from elements.collective_choice.strategic_voting import RollCall, sincere_voting
from tests.support.elements import agreed_key, drawn

NAME = "strategic_voting"


def roll_call(*voters, places=1):
    return RollCall(Electorate(tuple(Voter(*each) for each in voters), places), tuple(range(len(voters))))


def test_the_first_voter_in_a_cycle_settles_for_a_second_choice():
    # If the first backed candidate 0, the second would turn to candidate 2, whom the third then elects.
    problem = roll_call((6, (0, 1, 2)), (5, (1, 2, 0)), (4, (2, 0, 1)))
    assert (problem.votes, agreed_key(NAME, problem), sincere_voting(problem)) == ([1, 1, 2], 11, 6)


def test_a_voter_who_cannot_change_the_result_votes_sincerely():
    problem = roll_call((2, (1, 0, 2)), (9, (0, 1, 2)), (3, (2, 0, 1)))
    assert (problem.votes, agreed_key(NAME, problem)) == ([1, 0, 2], 9)


@pytest.mark.parametrize("first_ranking", [(0, 1, 2), (2, 1, 0)])
def test_a_tie_goes_to_the_earlier_candidate(first_ranking):
    problem = roll_call((5, first_ranking), (5, (1, 0, 2)))
    tallies = problem.electorate.tallies(problem.order, problem.votes)
    assert problem.electorate.finishing_order(tallies)[0] == min(first_ranking[0], 1)
    assert agreed_key(NAME, problem) == 5


@pytest.mark.parametrize(("places", "key"), [(1, 13), (2, 10)])
def test_a_spare_vote_goes_to_the_runner_up_if_that_place_counts(places, key):
    problem = roll_call((10, (0, 2, 1)), (2, (2, 1, 0)), (3, (0, 1, 2)), places=places)
    assert agreed_key(NAME, problem) == key


def test_a_hard_question_needs_several_insincere_votes():
    for _, problem, key, _ in drawn(NAME, 3, level=6):
        favorites = problem.electorate.favorites(problem.order)
        assert sum(vote != favorite for vote, favorite in zip(problem.votes, favorites, strict=True)) >= 2
        assert key != sincere_voting(problem)


def test_a_candidate_without_votes_can_be_second():
    problem = roll_call((9, (2, 1, 0)), (3, (2, 0, 1)), places=2)
    assert (problem.finish[:2], agreed_key(NAME, problem)) == ([2, 0], 12)


def test_a_cycle_has_no_condorcet_winner():
    cycle = [(6, (0, 1, 2)), (5, (1, 2, 0)), (4, (2, 0, 1))]
    assert not roll_call(*cycle).electorate.has_condorcet_winner()
    assert roll_call(*cycle, (7, (1, 0, 2))).electorate.has_condorcet_winner()


def test_a_lot_averages_the_games_that_start_at_each_voter():
    # Whoever starts settles for a second choice, and the next voter joins them: 6 + 5, 5 + 4 and 4 + 6.
    cycle = roll_call((6, (0, 1, 2)), (5, (1, 2, 0)), (4, (2, 0, 1)))
    assert agreed_key(NAME, replace(cycle, by_lot=True)) == Fraction(11 + 9 + 10, 3)


def test_neither_majorities_nor_one_game_settle_a_question_by_lot():
    for _, problem, _, _ in drawn(NAME, 3, level=7):
        assert not problem.electorate.has_condorcet_winner()
        assert len({game.top_tally(game.votes) for game in problem.games}) >= 4
