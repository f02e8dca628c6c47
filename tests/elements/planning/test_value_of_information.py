from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import fresh_questions
from elements.planning._surveys import Inquiry, Survey, Venture
from elements.planning.value_of_information import (
    ValueOfInformation,
    one_survey_ahead,
    set_fixed_in_advance,
    two_surveys_ahead,
)

ELEMENT = ValueOfInformation()
# Making 100 earns $500 for sure. Making 200 earns $0 or $1,000, with even chances.
MARKET = Venture(demands=(100, 200), chances=(50, 50), price=10, cost=5, surveys=(), limit=0)
RIGHT_FOUR_IN_FIVE = Survey(fee=10, favorable=(20, 80))


def inquiry(*surveys, limit):
    return Inquiry(replace(MARKET, surveys=surveys, limit=limit), first=0)


def drawn(level, count):
    return islice(fresh_questions(load_catalog().entry("value_of_information"), 0, Kinds.of(None, level)), count)


def over_the_whole_tree(venture, beliefs, survey, bought=()):
    """With posteriors, every order of purchase, and quantities between and beyond the levels of demand."""
    fee, rates = venture.surveys[survey]
    bought, value = (*bought, survey), -fee
    quantities = range(0, venture.demands[-1] + 51, 50)
    for likelihoods in (rates, [100 - rate for rate in rates]):
        joint = [belief * Fraction(likelihood, 100) for belief, likelihood in zip(beliefs, likelihoods, strict=True)]
        posterior = [each / sum(joint) for each in joint]
        states = list(zip(posterior, venture.demands, strict=True))
        choices = [sum(p * venture.price * min(q, d) for p, d in states) - venture.cost * q for q in quantities]
        if len(bought) < venture.limit:
            others = [other for other in range(len(venture.surveys)) if other not in bought]
            choices += [over_the_whole_tree(venture, posterior, other, bought) for other in others]
        value += sum(joint) * max(choices)
    return value


@pytest.mark.parametrize(
    ("problem", "profit"),
    [
        # Half of the time the result is favorable and 200 units earn $800. Otherwise 100 earn $500.
        (inquiry(RIGHT_FOUR_IN_FIVE, limit=1), 650 - 10),
        # A second such survey can at most bring the odds back to even, so it is not bought.
        (inquiry(RIGHT_FOUR_IN_FIVE, RIGHT_FOUR_IN_FIVE, limit=2), 650 - 10),
        # The first survey is paid for even if it says nothing. The second reveals demand.
        (inquiry(Survey(30, (50, 50)), Survey(40, (0, 100)), limit=2), 750 - 30 - 40),
        (inquiry(Survey(30, (50, 50)), Survey(40, (0, 100)), limit=1), 500 - 30),
    ],
)
def test_both_routes_match_cases_worked_by_hand(problem, profit):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == profit


def test_looking_one_ahead_misses_surveys_that_pay_only_together():
    problem = inquiry(*[RIGHT_FOUR_IN_FIVE] * 3, limit=3)
    # The majority of three is right with probability 0.896. The third is needed when two disagree, 32% of the time.
    majority = 500 + 250 * Fraction(896 - 104, 1000)
    assert ELEMENT.solve(problem) == two_surveys_ahead(problem) == majority - 20 - Fraction(32, 10)
    assert set_fixed_in_advance(problem) == majority - 30
    assert one_survey_ahead(problem) == 650 - 10


def test_the_key_matches_the_whole_decision_tree():
    surveys = Survey(9, (10, 60, 70)), Survey(12, (25, 30, 85)), Survey(7, (35, 55, 80)), Survey(15, (15, 70, 75))
    venture = Venture((100, 200, 350), (30, 45, 25), price=11, cost=5, surveys=surveys, limit=3)
    prior = [Fraction(chance, 100) for chance in venture.chances]
    for first in range(len(surveys)):
        assert ELEMENT.solve(Inquiry(venture, first)) == over_the_whole_tree(venture, prior, first)


@pytest.mark.parametrize("level", [2, 3, 5, 7])
def test_heuristics_fall_short_of_every_option(level):
    for filled in drawn(level, 3):
        shortcuts = [heuristic(filled.telling.problem) for heuristic in ELEMENT.heuristics("default", level)]
        assert max(shortcuts) < min(filled.values)


@pytest.mark.parametrize("level", [1, 2, 4])
def test_the_explained_plan_adds_up_to_the_key(level):
    for filled in drawn(level, 5):
        problem = filled.telling.problem
        surveys, plan = problem.venture.surveys, ELEMENT.workings(problem)["plan"]
        assert sum(each.chance * each.worth for each, _ in plan) - surveys[problem.first].fee == ELEMENT.solve(problem)
        for branch, later in plan:
            if later:
                assert sum(each.chance * each.worth for each in later) - surveys[branch.survey].fee == branch.worth
