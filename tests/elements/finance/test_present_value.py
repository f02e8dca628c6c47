from fractions import Fraction as F

import pytest

from elements.finance.present_value import Stream
from tests.support.elements import agreed_key


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Stream(1000, F("0.05"), 10, "one"), 614),
        (Stream(1000, F("0.08"), 1, 10), 6710),
        (Stream(1000, F("0.08"), 0, 10), 7250),
        (Stream(1000, F("0.05"), 1, "endless"), 20000),
        (Stream(1000, F("0.05"), 0, "endless"), 21000),
        (Stream(1210, F("0.1"), 3, "endless", F("0.02")), 12500),
        (Stream(1000, F("0.1"), 2, 2, F("0.05"), "today"), 1780),  # 1102.5/1.21 + 1157.625/1.331
        (Stream(1210, F("0.1"), 2, 2, F("-0.12")), 1800),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("present_value", problem) == key


def test_an_annuity_is_a_perpetuity_less_a_deferred_one():
    rate = F("0.06")
    assert (
        Stream(500, rate, 1, 12).value == Stream(500, rate, 1, "endless").value - Stream(500, rate, 13, "endless").value
    )
