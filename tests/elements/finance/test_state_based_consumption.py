from fractions import Fraction as F

import pytest

from elements.finance._two_states import Exposure
from tests.support.elements import agreed_key, drawn


def key_of(chance, price, aversion, asked):
    return agreed_key("state_based_consumption", Exposure(100_000, 50_000, F(chance), F(price), F(aversion), asked))


@pytest.mark.parametrize(
    ("chance", "price", "aversion", "asked", "key"),
    [
        ("0.2", "0.25", 1, "bad", 70_000),
        ("0.2", "0.25", 1, "good", 93_300),
        ("0.25", "0.2", 1, "bad", 112_500),
        ("0.2", "0.25", 1, "cover", 26_700),
        ("0.1", "0.2", 2, "cover", 17_900),
        ("0.1", "0.2", "1/2", "cover", 0),
        ("0.1", "0.2", 2, "share", F("0.357")),
    ],
)
def test_worked_cases(chance, price, aversion, asked, key):
    assert key_of(chance, price, aversion, asked) == key


@pytest.mark.parametrize("aversion", ["1/2", 1, 4])
def test_a_fair_price_brings_full_cover_at_any_aversion(aversion):
    assert key_of("0.2", "0.2", aversion, "share") == 1
    assert key_of("0.2", "0.2", aversion, "good") == key_of("0.2", "0.2", aversion, "bad") == 90_000


def test_nobody_insures_at_or_below_cost():
    assert all(each.problem.price > each.problem.chance for each in drawn("state_based_consumption", 300))


def test_all_options_lie_on_one_side_of_full_cover():
    for _, problem, _, options in drawn("state_based_consumption", 300):
        full = {"cover": problem.loss, "share": 1}.get(problem.asked, problem.income - problem.price * problem.loss)
        assert min(options) > full if problem.asked == "good" else max(options) < full


def test_no_cover_is_sometimes_right_and_more_often_wrong():
    keys = [each.key for each in drawn("state_based_consumption", 300, level=2) if 0 in each.values]
    assert 0.1 < keys.count(0) / len(keys) < 0.4
