from fractions import Fraction

import pytest

from elements.private_information._assessments import Assessment, SignalingGame, failures
from elements.private_information.subgame_bayes_nash import failures_by_nashpy
from tests.support.designs import offers
from tests.support.elements import drawn
from tests.support.rates import assert_rate

# Cho and Kreps's game. The states are weak and strong, the messages quiche and beer, the replies duel and retreat.
BEER_QUICHE = SignalingGame((10, 90), (((1, 3), (0, 2)), ((0, 2), (1, 3))), (((1, 0), (1, 0)), ((0, 1), (0, 1))))
WEAK, STRONG, PRIOR = ((Fraction(tenths, 10), Fraction(10 - tenths, 10)) for tenths in (10, 0, 1))


@pytest.mark.parametrize("route", [failures, failures_by_nashpy])
@pytest.mark.parametrize(
    ("assessment", "failed"),
    [
        (Assessment((1, 1), (0, 1), (WEAK, PRIOR)), []),
        (Assessment((0, 0), (1, 0), (PRIOR, WEAK)), []),
        (Assessment((0, 1), (0, 1), (WEAK, STRONG)), ["sender_0"]),
        (Assessment((0, 1), (1, 1), (PRIOR, PRIOR)), ["beliefs"]),
        (Assessment((1, 1), (0, 1), (STRONG, PRIOR)), ["receiver"]),
    ],
)
def test_beer_and_quiche(route, assessment, failed):
    assert route(BEER_QUICHE, assessment) == failed


@pytest.mark.parametrize(("level", "rate"), [(1, 2 / 5), (2, 2 / 5), (3, 3 / 6)])
def test_imitation_can_be_missed_as_often_as_the_options_name_a_state(level, rate):
    cases = drawn("subgame_bayes_nash", 200, "separating", level)
    assert_rate([offers("imitation_missed", case) for case in cases], rate)
