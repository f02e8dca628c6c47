from fractions import Fraction as F

import pytest

from elements.micro._forms import Ces, CobbDouglas
from elements.productivity.shephards_lemma import CostFunction, Job, Quote
from tests.support.elements import agreed_key, drawn

PRICES = F(16), F(81)


@pytest.mark.parametrize(
    ("known", "hours"),
    [
        (CostFunction(F(2), CobbDouglas((F(1, 4), F(3, 4))), 8), (F("13.5"), 8)),
        (CostFunction(F(1), Ces((F(1, 2), F(1, 2)), F(1, 2)), 144), (117, 52)),
    ],
)
def test_both_inputs_from_a_cost_function(known, hours):
    assert tuple(agreed_key("shephards_lemma", Job(known, PRICES, asked)) for asked in (0, 1)) == hours


def test_a_quote_gives_one_input_by_its_slope_and_the_other_as_the_rest():
    # The cost is $10,000, of which 50 hours at $100 take half.
    assert agreed_key("shephards_lemma", Job(Quote(F(12000), F(1, 5), F(60)), (F(20), F(100)), 0)) == 250


def test_the_lemma_recovers_the_cheapest_inputs_of_the_technology():
    cheapest = CobbDouglas((F(1, 2), F(1, 2))).cheapest(PRICES, 36)
    dual = CostFunction(F(2), CobbDouglas((F(1, 2), F(1, 2))), 36)
    for asked in (0, 1):
        assert agreed_key("shephards_lemma", Job(dual, PRICES, asked)) == pytest.approx(cheapest[asked])


def test_the_cost_over_the_price_strikes_out_one_option_at_most_and_the_share_varies_widely():
    questions = drawn("shephards_lemma", 120)
    assert all(max(each.values) <= each.problem.affordable for each in questions)
    shares = sorted(each.key / each.problem.affordable for each in questions)
    assert shares[20] < 0.5 and shares[-20] > 0.75
