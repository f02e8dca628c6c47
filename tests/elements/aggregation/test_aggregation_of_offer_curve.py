from dataclasses import replace
from fractions import Fraction as F

import pytest

from elements.aggregation._producers import Offer, Overtime, Plant
from elements.aggregation.aggregation_of_offer_curve import Industry
from elements.micro._firms import Cost
from elements.micro._markets import Line
from tests.support.elements import agreed_key, drawn, element

# The same two firms: average cost is least at 4 + 2 * 6 = 16, and at 2 + 2 * 4 = 10.
COSTS = Cost(F(36), F(4), F(1)), Cost(F(32), F(2), F(1, 2))
OFFERS = Offer(Line(F(4), F(1, 2)), F(16)), Offer(Line(F(2), F(1)), F(10))


@pytest.mark.parametrize("firms", [COSTS, OFFERS])
@pytest.mark.parametrize(("price", "key"), [(9, 0), (14, 3 * 12), (18, 10 * 7 + 3 * 16)])
def test_costs_and_their_supply_curves_give_the_same_total(firms, price, key):
    assert agreed_key("aggregation_of_offer_curve", Industry((10, 3), firms, F(price), Overtime())) == key


@pytest.mark.parametrize(
    ("opening", "premium", "output"),
    [(300, 5, 100), (300, 2, 120), (420, 2, 120), (420, 5, 0), (450, 2, 0)],
)
def test_a_plant_works_overtime_and_opens_only_if_each_pays(opening, premium, output):
    plant, overtime = Plant(F(opening), F(6), 100), Overtime(F(1, 5), F(premium))
    assert agreed_key("aggregation_of_offer_curve", Industry((4,), (plant,), F(10), overtime)) == 4 * output


def test_two_groups_with_the_same_costs_are_passed_over():
    problem = drawn("aggregation_of_offer_curve", 1, level=2)[0].problem
    twins = replace(problem, firms=problem.firms[:1] * 2 + problem.firms[2:])
    assert [element("aggregation_of_offer_curve").suits_story(each, None) for each in (problem, twins)] == [True, False]
