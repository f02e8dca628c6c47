from dataclasses import replace
from fractions import Fraction

import pytest

from autosteer.element import Redraw
from elements.strategy._minimax import equalizer, equilibrium
from elements.strategy.mixed_equilibrium import ATTACKER, DEFENDER, Contest, Game, make_oneself_indifferent
from tests.support.elements import agreed_key, drawn

NAME = "mixed_equilibrium"
# The attacker expects -1 or 7 from the first row, and 10 or -2 from the second.
BORDER = Contest(Game(unit=1, stakes=(15, 25), fine=5, successes=((2, 6), (5, 1))), ATTACKER, action=0)


def test_each_player_makes_the_other_indifferent():
    assert agreed_key(NAME, BORDER) == Fraction(12, 20)
    assert agreed_key(NAME, replace(BORDER, player=DEFENDER)) == make_oneself_indifferent(BORDER) == Fraction(9, 20)
    assert BORDER.game.value == Fraction(17, 5)


def test_an_action_that_only_a_mix_beats_goes_unused():
    rows, columns = equilibrium([[7, 1], [1, 7], [3, 4]])
    assert (rows, columns) == ([Fraction(1, 2), Fraction(1, 2), 0], [Fraction(1, 2)] * 2)


@pytest.mark.parametrize("payoffs", [[[7, 1], [1, 7], [4, 4]], [[7, 1, 4], [1, 7, 4]]])
def test_a_game_with_several_equilibria_is_refused(payoffs):
    with pytest.raises(Redraw):
        equilibrium(payoffs)


def test_equalizing_weights_can_be_negative():
    assert equalizer([[4, 3], [2, 2]]) == [-1, 2]


def test_exactly_the_actions_used_are_best_replies():
    for game in (each.problem.game for each in drawn(NAME, 10, level=5)):
        lines = game.payoffs, zip(*game.payoffs, strict=True)
        for own, mix, best, support in zip(lines, game.mixes[::-1], (max, min), game.supports, strict=True):
            earned = [sum(payoff * chance for payoff, chance in zip(line, mix, strict=True)) for line in own]
            assert [action for action, each in enumerate(earned) if each == best(earned)] == support
            assert 5 <= len(support) < 10
