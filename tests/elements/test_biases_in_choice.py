"""Simulated agents on the bias elements: the rational are always right, and the biased and the rote are not.

The agents here read only what a question states. They use neither `solve` nor `check`.
"""

import sys
from collections import Counter
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.problems import from_json
from elements.lotteries._agents import LOSS_AVERSION, prospect_choice

COUNT = 360
# The short-run factor of Angeletos, Laibson, Repetto, Tobacman and Weinberg (2001).
BETA = 0.7
MONTHLY_FACTORS = np.exp(-np.geomspace(1e-4, 0.3, 800))
VENTURE_TYPES = ("accept_or_decline", "best_of_several")


def filler(name):
    element = load_catalog().entry(name).element
    return element, sys.modules[type(element).__module__]


@cache
def questions(name, type):
    return autosteer.sample(name, COUNT, seed=5, type=type)


@cache
def solved(name, type):
    element, _ = filler(name)
    problems = [from_json(element, q.problem) for q in questions(name, type)]
    return element, [(problem, element.solve(problem)) for problem in problems]


def score(name, type, agent):
    return sum(agent(problem) == key for problem, key in solved(name, type)[1]) / COUNT


def excess(name, type, agent):
    return score(name, type, agent) - sum(1 / len(q.parts[0].options) for q in questions(name, type)) / COUNT


def best(values):
    values = list(values)
    return values.index(max(values))


def both_routes(element, problem):
    assert element.solve(problem) == element.check(problem)
    return element.solve(problem)


@pytest.mark.parametrize(
    ("name", "type"),
    [
        ("sunk_cost", "default"),
        ("time_inconsistency", "stated_choices"),
        *(("loss_aversion", type) for type in VENTURE_TYPES),
        ("certainty_effect", "stated_prior"),
    ],
)
def test_one_fixed_answer_scores_chance(name, type):
    commonest, _ = Counter(key for _, key in solved(name, type)[1]).most_common(1)[0]
    assert excess(name, type, lambda _: commonest) < 0.08


def test_prospect_theory_reverses_the_stated_choice():
    element, cases = solved("certainty_effect", "stated_prior")
    assert score("certainty_effect", "stated_prior", element.check) == 1
    chosen = [(next(element.biased_choices(problem)), problem.earlier) for problem, _ in cases]
    right = [both[1 - version] == side for both, (version, side) in chosen if both[version] == side]
    assert sum(right) < 0.3 * len(right)


@pytest.mark.parametrize(
    ("refund_percent", "committed", "key"),
    [(0, 0, "switch"), (0, 200, "finish"), (30, 200, "switch")],
)
def test_worked_sunk_cost(refund_percent, committed, key):
    # Finishing adds -100, or 100 if 200 of its cost is owed anyway. Switching adds 50, and a refund of 300 if any.
    element, module = filler("sunk_cost")
    assert both_routes(element, module.Project(1000, refund_percent, 600, committed, 500, 400, 450)) == key


def project_manager(weight_on_sunk):
    def agent(p):
        refund = p.spent * p.refund_percent / 100
        values = {"stop": refund - p.committed, "switch": refund - p.committed + p.switch_revenue - p.switch_cost}
        values["finish"] = p.revenue - p.remaining + weight_on_sunk * (p.spent - refund)
        return max(values, key=values.get)

    return agent


def test_counting_the_sunk_cost_either_way_fails():
    assert score("sunk_cost", "default", project_manager(0)) == 1
    assert score("sunk_cost", "default", project_manager(1)) < 0.4
    assert score("sunk_cost", "default", project_manager(-1)) < 0.75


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
    element, module = filler("time_inconsistency")
    accepted, refused = module.Wait(100, 130, 12, 4), module.Wait(100, 130, 6, 8)
    assert both_routes(element, module.StatedChoices(accepted, refused, True, module.Wait(*asked))) == key


def test_worked_discount_factor():
    # At 0.9 these are worth 100, 130 × 0.81 = 105.3 and 60 × (0.9 + 0.81) = 102.6.
    element, module = filler("time_inconsistency")
    plans = tuple(module.Schedule(*plan) for plan in ((100, 0, 1), (130, 2, 1), (60, 1, 2)))
    assert both_routes(element, module.KnownFactor(Fraction(9, 10), plans)) == plans[1]


def choices_of_those_who_fit(problem, utility, beta=1):
    """What is chosen now by the agents, one for each monthly factor, who would have made both earlier choices."""

    def waits(wait):
        sooner = utility(wait.small) * MONTHLY_FACTORS**wait.start * (beta if wait.start else 1)
        return utility(wait.large) * MONTHLY_FACTORS ** (wait.start + wait.gap) * beta > sooner

    fits = waits(problem.accepted) & ~waits(problem.refused)
    return {"later" if patient else "sooner" for patient in waits(problem.asked)[fits]}


def test_every_constant_discounter_who_fits_the_earlier_choices_agrees_with_the_key():
    cases = solved("time_inconsistency", "stated_choices")[1]
    for question, (problem, key) in zip(questions("time_inconsistency", "stated_choices"), cases, strict=True):
        proportional = "is proportional to its size" in question.parts[0].text
        for utility in (float,) if proportional else (float, np.sqrt, np.log, np.square):
            expected = {"sooner", "later"} if key == "undetermined" else {key}
            assert choices_of_those_who_fit(problem, utility) == expected


def test_present_bias_contradicts_the_earlier_choices():
    cases = solved("time_inconsistency", "stated_choices")[1]
    chosen = [(choices_of_those_who_fit(p, float, BETA), key) for p, key in cases if key != "undetermined"]
    right = [key in choices for choices, key in chosen if choices]
    assert len(right) > COUNT / 3
    assert sum(right) < 0.65 * len(right)


def discounter(beta=1, factor=None):
    def worth(plan, factor):
        dates = range(plan.start, plan.start + plan.payments)
        return sum(plan.amount * factor**date * (beta if date else 1) for date in dates)

    return lambda p: max(p.schedules, key=lambda plan: worth(plan, factor or p.factor))


def test_present_bias_fails_where_constant_discounting_succeeds():
    assert score("time_inconsistency", "discount_factor", discounter()) == 1
    assert score("time_inconsistency", "discount_factor", discounter(BETA)) < 0.6


def biggest_jump(p):
    plans = sorted(p.schedules, key=lambda plan: plan.start)
    return plans[1 + best(plans[place + 1].amount / plans[place].amount for place in range(len(plans) - 1))]


def monthly_rate(wait):
    return (wait.large / wait.small) ** (1 / wait.gap) - 1


@pytest.mark.parametrize(
    ("type", "rule"),
    [
        ("discount_factor", lambda p: min(p.schedules, key=lambda plan: plan.start)),
        ("discount_factor", lambda p: max(p.schedules, key=lambda plan: plan.amount * plan.payments)),
        ("discount_factor", biggest_jump),
        ("discount_factor", discounter(factor=0.9)),
        ("stated_choices", lambda p: "later" if p.asked.gap < 15 else "sooner"),
        ("stated_choices", lambda p: "later" if monthly_rate(p.asked) > 0.03 else "sooner"),
        ("stated_choices", lambda p: "later" if p.asked.start else "sooner"),
    ],
)
def test_the_offer_alone_does_not_tell_when_to_be_paid(type, rule):
    assert excess("time_inconsistency", type, rule) < 0.1


@pytest.mark.parametrize(("covered_percent", "alone", "among_three"), [(0, 1, 2), (50, 0, 0)])
def test_worked_ventures(covered_percent, alone, among_three):
    # Expected gains are 400, 150 and 70, and expected losses 420, 160 and 60 before any cover.
    element, module = filler("loss_aversion")
    terms = (1000, 40, ((600, 50), (1200, 10))), (300, 50, ((320, 50),)), (100, 70, ((200, 30),))
    ventures = tuple(module.Venture(*venture) for venture in terms)
    assert both_routes(element, module.Ventures(ventures[:1], covered_percent)) == alone
    assert both_routes(element, module.Ventures(ventures, covered_percent)) == among_three


def venturer(weight_on_losses):
    def agent(p):
        weight = weight_on_losses * (100 - p.covered_percent) / 100
        return best([*(v.gain * v.gain_percent - weight * sum(x * q for x, q in v.losses) for v in p.ventures), 0])

    return agent


@pytest.mark.parametrize("type", VENTURE_TYPES)
def test_only_weighing_losses_and_gains_alike_beats_chance(type):
    assert score("loss_aversion", type, venturer(1)) == 1
    for agent in (
        venturer(LOSS_AVERSION),
        lambda p: prospect_choice(p.lotteries_in_cents()),
        lambda p: best(v.gain for v in p.ventures),
        lambda p: best(v.gain_percent for v in p.ventures),
        lambda p: best([*(v.gain - v.losses[0][0] for v in p.ventures), 0]),
    ):
        assert excess("loss_aversion", type, agent) < 0.1


def test_worked_expected_utility():
    element, module = filler("compute_expected_utility")
    root = module.StatedUtility("root", 2, ())
    table = module.StatedUtility("table", 1, ((100, 10), (400, 50), (900, 60)))
    wet, dry = ((100, 25), (900, 75)), ((400, 50), (900, 50))
    assert both_routes(element, module.Prospects(table, ((wet,), (dry,)), 100, 1)) == 55
    # 40% × (25% × 20 + 75% × 60) + 60% × (50% × 40 + 50% × 60)
    assert both_routes(element, module.Prospects(root, ((wet, dry), (dry, dry)), 40, 0)) == 50


def test_worked_choice_of_lottery():
    element, module = filler("maximize_expected_utility")
    # The first has the higher mean after its fee, 850 against 675, and is worth 25 to the second's 25.5 under √x.
    gambles = ((150, 50), (1650, 50)), ((400, 45), (900, 55))
    table = module.StatedUtility("table", 1, ((100, 10), (400, 20), (900, 30), (1600, 60)))
    assert both_routes(element, module.Menu(module.StatedUtility("root", 1, ()), gambles, (50, 0))) == 1
    assert both_routes(element, module.Menu(table, gambles, (50, 0))) == 0


@pytest.mark.parametrize("type", ["table", "function"])
@pytest.mark.parametrize(
    "merit", [lambda g: sum(x * p for x, p in g), lambda g: g[-1][0], lambda g: g[0][0], lambda g: g[-1][1]]
)
def test_no_rule_that_ignores_utility_finds_the_best_lottery(type, merit):
    def agent(p):
        return best(merit([(x - fee, q) for x, q in g]) for g, fee in zip(p.gambles, p.fees, strict=True))

    assert excess("maximize_expected_utility", type, agent) < 0.1


def test_each_lottery_is_one_list_item_and_fees_are_said_to_be_extra():
    for question in questions("maximize_expected_utility", "function"):
        items = [line for line in question.parts[0].text.splitlines() if line.startswith("- ")]
        assert len(items) == len(question.parts[0].options)
        assert all("%" in item and item.endswith(".") for item in items)
        assert ("cost" in items[0]) == (
            "paid whatever the outcome, and has not been deducted" in question.parts[0].text
        )


def test_a_refund_of_losses_is_set_apart_from_the_amounts_listed():
    for question in autosteer.sample("loss_aversion", 20, seed=5, difficulty=3):
        assert "They leave out one thing" in question.parts[0].text


def test_an_expected_utility_is_explained_with_its_answer_once():
    for question in autosteer.sample("compute_expected_utility", 40, seed=5):
        answer = question.parts[0].options[question.correct_index]
        assert question.explanation.endswith(f" {answer}.")
        assert f"= {answer}. To three" not in question.explanation
