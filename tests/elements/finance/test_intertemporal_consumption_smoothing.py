from fractions import Fraction as F

import pytest

from elements.finance._spending_plans import Outlook
from elements.micro._curves import Log, Power
from tests.support.elements import agreed_key, drawn

LOG, ROOT, RECIPROCAL = Log(F(1)), Power(F(1), F(1, 2)), Power(F(-1), F(-1))


def path(incomes, rate, discount, utility=LOG, limit=None):
    problems = (Outlook(incomes, F(rate), F(discount), utility, year, limit) for year in range(len(incomes)))
    return [agreed_key("intertemporal_consumption_smoothing", problem) for problem in problems]


def test_log_utility_spends_a_fixed_share_of_wealth():
    assert path((26000, 55000), "0.1", "0.9") == [40000, 39600]


def test_curvature_sets_the_tilt():
    assert path((20000, 30000, 48644), 0, "0.9", ROOT) == [40000, 32400, 26240]
    assert path((20000, 30000, 58400), 0, "0.81", RECIPROCAL) == [40000, 36000, 32400]


def test_consumption_is_level_when_interest_just_offsets_impatience():
    assert path((61600, 25000, 25000), "0.25", "0.8", RECIPROCAL) == [40000] * 3


@pytest.mark.parametrize(
    ("incomes", "limit", "spent"),
    [
        ((20000, 50000, 50000, 40000), 25000, [40000, 40000, 40000, 40000]),
        ((20000, 50000, 50000, 40000), 5000, [25000, 45000, 45000, 45000]),
        ((40000, 20000, 60000, 60000), 6000, [33000, 33000, 57000, 57000]),
        ((20000, 40000, 70000, 60000), 4000, [24000, 40000, 63000, 63000]),
    ],
)
def test_the_limit_splits_the_years_where_it_binds(incomes, limit, spent):
    assert path(incomes, 0, 1, limit=limit) == spent


def test_debt_at_the_limit_is_repaid_with_interest():
    assert path((20000, 66000, 50000, 50000), "0.25", "0.8", limit=8000) == [28000, 52460, 52460, 52460]


def test_no_one_year_is_a_safe_guess_for_where_the_limit_binds():
    problems = [each.problem for each in drawn("intertemporal_consumption_smoothing", 200, level=3)]
    stops = [[spell.years.stop for spell in problem.spells[:-1]] for problem in problems]
    assert all(20 < stops.count(pattern) < 70 for pattern in ([], [1], [2], [3]))
