from fractions import Fraction as F

import pytest

from elements.costs.entry_exit_decisions import Running, Venture
from elements.micro._firms import Cost
from tests.support.elements import agreed_key, drawn

U_SHAPED = Cost(F(0), F(200), F(-1), F("0.005"))
MILL = Running(overhead=40000, start=F(100), rise=F(2))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Venture(U_SHAPED, committed=9000), 150),
        (Venture(Cost(F(40000), F(100), F("0.01")), committed=50000), 140),
        # Leaving would save 50,000 of the rent, so 90,000 is avoidable.
        (Venture(MILL, committed=70000, exit_fee=20000), 160),
        # Standing idle is cheaper than leaving, so all the rent is sunk.
        (Venture(MILL, committed=70000, exit_fee=95000), 140),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("entry_exit_decisions", problem) == key


def test_counting_the_sunk_cost_gives_the_least_average_total_cost():
    # At an output of 200, marginal cost and average total cost are both 400.
    assert float(Venture(U_SHAPED, committed=40000).price_covering(40000)) == pytest.approx(400)


def test_neither_way_out_is_usually_the_cheaper():
    leaves = [each.problem.exit_fee < each.problem.committed for each in drawn("entry_exit_decisions", 100, level=3)]
    assert 35 <= sum(leaves) <= 65
