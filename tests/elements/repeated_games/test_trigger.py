import re
from fractions import Fraction

import pytest

from elements.matrix_games._model import COLUMN, ROW
from elements.repeated_games import _trigger_check
from elements.repeated_games.trigger import Plan
from tests.support.matrix_games import (
    DILEMMA,
    UNEQUAL,
    assert_both_routes_give,
    bare,
    richest,
    sample,
)

TEXTBOOK = Plan(bare(DILEMMA), False, None, None).dilemmas


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (UNEQUAL, [False, None, None], Fraction(1, 2)),
        (UNEQUAL, [True, Fraction(2, 5), None], (ROW,)),
        (DILEMMA, [True, Fraction(3, 5), 2], (ROW, COLUMN)),
        (DILEMMA, [False, Fraction(3, 5), None], 3),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("trigger", Plan(bare(game), *fields), key)


def test_grim_trigger_holds_from_its_threshold_up():
    payoffs = TEXTBOOK[COLUMN]
    assert payoffs.grim_threshold == _trigger_check.grim_threshold(DILEMMA, COLUMN, 0) == Fraction(1, 2)
    assert not payoffs.gains_by_defecting(Fraction(1, 2), None)
    assert payoffs.gains_by_defecting(Fraction(49, 100), None)


def test_one_period_cannot_deter_a_gain_as_large_as_its_loss():
    assert TEXTBOOK[ROW].gains_by_defecting(Fraction(999, 1000), 1)


def test_every_trigger_game_is_a_dilemma_in_which_cooperation_is_efficient():
    for _, problem, _, _ in sample("trigger"):
        assert all(d.temptation > d.reward > d.punishment > d.sucker for d in problem.dilemmas)
        assert richest(problem.stage) == (0, 0)


def test_the_classic_mistake_is_on_offer_in_half_of_the_questions():
    offers = [
        "wrong_punishment_payoff" in case.question.parts[0].option_roles for case in sample("trigger", "threshold")
    ]
    assert sum(offers) >= len(offers) / 2


def test_a_stated_discount_factor_is_one_that_a_risk_of_a_breakup_can_explain():
    discounts = {problem.discount for _, problem, _, _ in sample("trigger")} - {None}
    assert min(discounts) == Fraction(3, 5)


def test_periods_are_long_and_may_be_the_last():
    for case in sample("trigger"):
        assert re.search("That risk is the same every (year|season)", case.question.parts[0].text)
