from fractions import Fraction

import pytest

from elements.private_information._signaling import Assessment, SignalingGame, failures, failures_by_nashpy, posterior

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


def test_only_the_ratio_of_the_likelihoods_moves_a_belief():
    assert posterior((25, 75), (60, 20)) == posterior((25, 75), (3, 1)) == (Fraction(1, 2), Fraction(1, 2))
