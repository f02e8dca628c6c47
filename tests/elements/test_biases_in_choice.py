"""Simulated agents on the bias elements: the rational are always right, and the biased and the rote are not."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

import autosteer
from autosteer.catalog import load_catalog
from autosteer.problems import from_json
from autosteer.solvers.agents import prospect_choice

COUNT = 240


@cache
def solved(name, type):
    element = load_catalog().entry(name).element
    problems = [from_json(element, q.problem) for q in autosteer.sample(name, COUNT, seed=5, type=type)]
    return element, [(problem, element.solve(problem)) for problem in problems]


def score(name, type, agent):
    return sum(agent(problem) == key for problem, key in solved(name, type)[1]) / COUNT


@pytest.mark.parametrize(
    ("name", "type", "chance"),
    [
        ("sunk_cost", "default", 1 / 3),
        ("time_inconsistency", "stated_choices", 7 / 18),
        ("loss_aversion", "accept_or_decline", 1 / 2),
        ("loss_aversion", "best_of_several", 1 / 4),
        ("certainty_effect", "stated_prior", 1 / 2),
    ],
)
def test_rational_agents_are_right_and_one_fixed_answer_scores_chance(name, type, chance):
    element, cases = solved(name, type)
    assert score(name, type, element.check) == 1
    assert max(Counter(key for _, key in cases).values()) / COUNT < chance + 0.1


@pytest.mark.parametrize("name", ["certainty_effect"])
def test_prospect_theory_reverses_the_stated_choice(name):
    element, cases = solved(name, "stated_prior")
    chosen = [(next(element.biased_choices(problem)), problem.earlier) for problem, _ in cases]
    right = [both[1 - version] == side for both, (version, side) in chosen if both[version] == side]
    assert sum(right) < 0.3 * len(right)


def test_prospect_theory_declines_good_ventures():
    assert score("loss_aversion", "accept_or_decline", lambda p: prospect_choice(p.lotteries_in_cents())) < 0.65


@pytest.mark.parametrize("sign", [1, -1])
def test_counting_the_sunk_cost_either_way_fails(sign):
    def agent(p):
        values = {"stop": p.refund, "switch": p.refund + p.switch_revenue - p.switch_cost}
        values["finish"] = p.revenue - p.remaining + p.committed + sign * (p.spent - p.refund)
        return max(values, key=values.get)

    assert score("sunk_cost", "default", agent) < 0.75


def test_present_bias_fails_where_constant_discounting_succeeds():
    def agent(beta):
        def worth(plan, factor):
            dates = range(plan.start, plan.start + plan.payments)
            return sum(plan.amount * factor**date * (beta if date else 1) for date in dates)

        return lambda p: max(p.schedules, key=lambda plan: worth(plan, p.factor))

    assert score("time_inconsistency", "discount_factor", agent(1)) == 1
    # The short-run factor of Angeletos, Laibson, Repetto, Tobacman and Weinberg (2001).
    assert score("time_inconsistency", "discount_factor", agent(Fraction(7, 10))) < 0.7
