from fractions import Fraction as F
from itertools import pairwise

import pytest

from elements.lotteries._agents import POPULATION, population, probability_weight, prospect_choice, prospect_value
from elements.probability._lotteries import binary, lottery, sure

AMOUNTS = sorted({sign * size for sign in (-1, 1) for size in (0, 1, 2, 7, 100, 5_000, 10**6, 10**9)})


@pytest.mark.parametrize("agent", POPULATION)
def test_utilities_increase_and_have_their_shape(agent):
    slopes = [(agent.utility(b) - agent.utility(a)) / (b - a) for a, b in pairwise(AMOUNTS)]
    assert all(isinstance(slope, F) and slope > 0 for slope in slopes)
    bends = [(b > a) - (b < a) for a, b in pairwise(slopes)]
    expected = {"linear": [0] * 13, "concave": [-1] * 13, "convex": [1] * 13, "s_shaped": [1] * 6 + [-1] * 7}
    assert bends == expected[agent.shape]


@pytest.mark.parametrize(("shape", "best"), [("concave", (0,)), ("convex", (1,)), ("linear", (0, 1))])
def test_attitudes_to_a_fair_gamble(shape, best):
    assert {agent.choices([sure(-50), binary(-100, F(1, 2))]) for agent in population(shape)} == {best}


@pytest.mark.parametrize("stake", [1, 100, 100_000])
@pytest.mark.parametrize(("prize", "chance"), [(40, F(4, 5)), (33, F(1, 10)), (300, F(99, 100))])
def test_rational_agents_take_both_sides_and_ignore_a_common_ratio(stake, prize, chance):
    certain = [sure(30 * stake), binary(prize * stake, chance)]
    scaled = [binary(30 * stake, F(1, 4)), binary(prize * stake, chance / 4)]
    assert {(agent.choices(certain), agent.choices(scaled)) for agent in population()} == {((0,), (0,)), ((1,), (1,))}


@pytest.mark.parametrize(("sign", "choices"), [(1, (0, 1)), (-1, (1, 0))])
def test_prospect_theory_shows_the_certainty_and_reflection_effects(sign, choices):
    certain = [sure(sign * 3000), binary(sign * 4000, F(4, 5))]
    scaled = [binary(sign * 3000, F(1, 4)), binary(sign * 4000, F(1, 5))]
    assert (prospect_choice(certain), prospect_choice(scaled)) == choices


def test_prospect_theory_depends_on_the_frame():
    options = [sure(200), binary(600, F(1, 3))]
    assert prospect_choice([sure(0), binary(150, F(1, 2), -100)]) == 0
    assert (prospect_choice(options), prospect_choice(options, reference=600)) == (0, 1)


def test_prospect_values_weight_cumulative_chances_from_the_extremes():
    assert probability_weight(F(1, 2), 0.61) == pytest.approx(0.4206, abs=1e-4)
    assert probability_weight(F(1, 2), 0.69) == pytest.approx(0.4540, abs=1e-4)
    gain, loss = (probability_weight(F(1, 4), curvature) for curvature in (0.61, 0.69))
    gains = gain * 20**0.88 + (0.4206 - gain) * 10**0.88
    losses = loss * 8**0.88 + (0.4540 - loss) * 3**0.88
    gamble = lottery((prize, F(1, 4)) for prize in (10, -8, 20, -3))
    assert prospect_value(gamble) == pytest.approx(gains - 2.25 * losses, abs=1e-3)
