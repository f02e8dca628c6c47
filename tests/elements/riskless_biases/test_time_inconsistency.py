from fractions import Fraction

import numpy as np
import pytest

from elements.riskless_biases._payments import KnownFactor, Schedule, StatedChoices, Wait
from elements.riskless_biases.time_inconsistency import dated
from tests.support.choosers import COUNT, best, cases, excess, excess_of_one_fixed_answer, margin, score
from tests.support.elements import agreed_key

# The short-run factor of Angeletos, Laibson, Repetto, Tobacman and Weinberg (2001).
BETA = 0.7
MONTHLY_FACTORS = np.exp(-np.geomspace(1e-4, 0.3, 800))


@pytest.mark.parametrize(
    ("asked", "key"),
    [
        ((100, 130, 0, 4), "later"),
        ((100, 130, 0, 6), "undetermined"),
        ((100, 130, 0, 8), "sooner"),
        ((200, 242, 0, 2), "later"),  # 10% a month
        ((200, 210, 0, 1), "undetermined"),
        ((200, 206, 0, 1), "sooner"),
    ],
)
def test_worked_stated_choices(asked, key):
    # 30% for four months (6.8% a month) was accepted, and for eight (3.3% a month) refused.
    accepted, refused = Wait(100, 130, 12, 4), Wait(100, 130, 6, 8)
    assert agreed_key("time_inconsistency", StatedChoices(accepted, refused, True, Wait(*asked))) == key


def test_worked_discount_factor():
    # At 0.9 these are worth 100, 130 × 0.81 = 105.3 and 60 × (0.9 + 0.81) = 102.6.
    plans = tuple(Schedule(*plan) for plan in ((100, 0, 1), (130, 2, 1), (60, 1, 2)))
    assert agreed_key("time_inconsistency", KnownFactor(Fraction(9, 10), plans)) == plans[1]


def choices_of_those_who_fit(problem, utility, beta=1):
    """What is chosen now by the agents, one for each monthly factor, who would have made both earlier choices."""

    def waits(wait):
        sooner = utility(wait.small) * MONTHLY_FACTORS**wait.start * (beta if wait.start else 1)
        return utility(wait.large) * MONTHLY_FACTORS ** (wait.start + wait.gap) * beta > sooner

    fits = waits(problem.accepted) & ~waits(problem.refused)
    return {"later" if patient else "sooner" for patient in waits(problem.asked)[fits]}


def test_every_constant_discounter_who_fits_the_earlier_choices_agrees_with_the_key():
    for question, problem, key, _ in cases("time_inconsistency", "stated_choices")[:360]:
        proportional = "is proportional to its size" in question.parts[0].text
        for utility in (float,) if proportional else (float, np.sqrt, np.log, np.square):
            expected = {"sooner", "later"} if key == "undetermined" else {key}
            assert choices_of_those_who_fit(problem, utility) == expected


def test_one_fixed_answer_scores_chance():
    assert excess_of_one_fixed_answer("time_inconsistency", "stated_choices") < margin()


def test_present_bias_contradicts_the_earlier_choices():
    settled = [case for case in cases("time_inconsistency", "stated_choices") if case.key != "undetermined"]
    chosen = [(choices_of_those_who_fit(case.problem, float, BETA), case.key) for case in settled]
    right = [key in choices for choices, key in chosen if choices]
    assert len(right) > COUNT / 3
    # The bias pulls one way in each question, and the key lies that way half of the time.
    assert sum(right) / len(right) < 1 / 2 + margin(len(right))


def discounter(beta=1, factor=None):
    def worth(plan, factor):
        dates = range(plan.start, plan.start + plan.payments)
        return sum(plan.amount * factor**date * (beta if date else 1) for date in dates)

    return lambda p: max(p.schedules, key=lambda plan: worth(plan, factor or p.factor))


def test_present_bias_fails_where_constant_discounting_succeeds():
    assert score("time_inconsistency", "discount_factor", discounter()) == 1
    assert score("time_inconsistency", "discount_factor", discounter(BETA)) < 0.6


def test_present_bias_scores_chance_wherever_a_payment_is_immediate():
    # The bias does no harm in the quarter of questions with no immediate payment. In the rest it scores chance.
    chance = (1 / 2 + 1 / 3 + 1 / 4) / 3
    assert score("time_inconsistency", "discount_factor", discounter(BETA)) < 1 / 4 + 3 / 4 * chance + margin()


def biggest_jump(p):
    plans = sorted(p.schedules, key=lambda plan: plan.start)
    return plans[1 + best(plans[place + 1].amount / plans[place].amount for place in range(len(plans) - 1))]


def rate_a_period(wait):
    return (wait.large / wait.small) ** (1 / wait.gap) - 1


@pytest.mark.parametrize(
    ("type", "rule"),
    [
        ("discount_factor", lambda p: min(p.schedules, key=lambda plan: plan.start)),
        ("discount_factor", lambda p: max(p.schedules, key=lambda plan: plan.amount * plan.payments)),
        ("discount_factor", biggest_jump),
        ("discount_factor", discounter(factor=0.9)),
        ("stated_choices", lambda p: "later" if p.asked.gap < 15 else "sooner"),
        ("stated_choices", lambda p: "later" if rate_a_period(p.asked) > 0.03 else "sooner"),
        ("stated_choices", lambda p: "later" if p.asked.start else "sooner"),
    ],
)
def test_the_offer_alone_does_not_tell_when_to_be_paid(type, rule):
    assert excess("time_inconsistency", type, rule) < margin()


def test_waiting_earns_a_plausible_yearly_rate():
    for question, problem, *_ in cases("time_inconsistency", "stated_choices"):
        periods = 4 if "is proportional to its size" in question.parts[0].text else 12
        assert (1 + rate_a_period(problem.asked)) ** periods <= 1.2
        assert all((1 + rate_a_period(wait)) ** periods <= 1.3 for wait in (problem.accepted, problem.refused))
    for question, problem, *_ in cases("time_inconsistency", "discount_factor"):
        assert "every year" in question.parts[0].text
        assert 1 / problem.factor <= 1.2


def test_quarters_are_told_as_months():
    assert dated(Wait(100, 130, 5, 4), "quarter") == ("$100 in 15 months", "$130 in 27 months")
    assert dated(Wait(100, 130, 0, 8), "quarter") == ("$100 immediately", "$130 in 24 months")
