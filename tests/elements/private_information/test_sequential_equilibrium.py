from fractions import Fraction
from functools import partial

import pytest

from elements.private_information._information_sets import WholeGame
from elements.private_information._signaling import posterior
from tests.support.designs import offers
from tests.support.elements import agreed_key, drawn
from tests.support.rates import assert_rate

key = partial(agreed_key, "sequential_equilibrium")


def test_only_the_ratio_of_the_likelihoods_moves_a_belief():
    assert posterior((25, 75), (60, 20)) == posterior((25, 75), (3, 1)) == (Fraction(1, 2), Fraction(1, 2))


def test_an_equilibrium_assessment_is_found_from_the_payoffs():
    # The move is dominant in the first state and dominated in the last. In the middle one it pays after reply 1,
    # which is the better reply whether or not that state joins the first.
    sender, receiver = ((9, 8, 1), (2, 7, 5), (1, 2, 9)), ((1, 6), (4, 3), (30, 1))
    game = WholeGame((30, 20, 50), None, 0, receiver, sender)
    assert key(game) == (Fraction(3, 5), 1)


def test_the_first_mover_of_a_last_level_assessment_strictly_prefers_to_walk_away():
    for _, game, *_ in drawn("sequential_equilibrium", 40, "assessment", 3):
        _, reply = key(game)
        staying = sum(chance * max(row[reply], row[2]) for chance, row in zip(game.prior, game.sender, strict=True))
        assert 100 * game.outside > staying


@pytest.mark.parametrize("type", ["belief", "assessment"])
def test_the_prior_is_one_of_three_beliefs_and_so_is_wrong_two_times_in_three(type):
    assert_rate([offers("prior_kept", case) for case in drawn("sequential_equilibrium", 300, type, 2)], 2 / 3)


@pytest.mark.parametrize("type", ["update", "update_and_reply"])
def test_a_belief_that_moves_too_little_or_too_much_moves_the_right_way(type):
    for question, problem, (right, _), values in drawn("sequential_equilibrium", 40, type):
        prior = Fraction(problem.prior[problem.asked], 100)
        for (belief, _), role in zip(values, question.parts[0].option_roles, strict=True):
            if role.startswith("update_too"):
                share = (belief - prior) / (right - prior)
                assert 0 < share < 1 if role == "update_too_small" else share > 1
