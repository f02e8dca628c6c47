from itertools import islice

import pytest

from autosteer.catalog import load_catalog
from autosteer.release.plan import planned_questions
from autosteer.solvers import bayesian, tree_routes
from autosteer.solvers.extensive_form import reached


def drawn(name, type, count):
    questions = (question for question in planned_questions(load_catalog().entry(name), 0) if question.type == type)
    return list(islice(questions, count))


TOTALS = {
    ("backward_induction", "outcome"): lambda p, path: sum(p.tree.payoffs[p.tree.endings.index(path)]),
    ("backward_induction", "payoff"): lambda p, payoff: payoff,
    ("subgame_nash", "find"): lambda p, profile: sum(p.tree.payoffs[reached(p.tree.stages, profile)[()]]),
    ("bayes_nash", "default"): lambda p, plans: sum(bayesian.ex_ante(p.game, plans)),
}


@pytest.mark.parametrize(("name", "type"), TOTALS)
def test_picking_the_highest_payoffs_scores_chance(name, type):
    score = 0
    for question in drawn(name, type, 400):
        totals = [TOTALS[name, type](question._scene.problem, value) for value in question._values]
        score += (totals[question.correct_index] == max(totals)) / totals.count(max(totals))
    assert 0.18 < score / 400 < 0.32


def test_each_profile_on_offer_is_what_its_role_says():
    for question in drawn("subgame_nash", "find", 24):
        tree = question._scene.problem.tree
        for profile, role in zip(question._values, question.parts[0].option_roles, strict=True):
            choices = dict(zip(tree.points, profile, strict=True))
            holds = [tree_routes.is_nash_in_subgame(tree, choices, point) for point in tree.points]
            assert role == ("key" if all(holds) else "empty_threat" if holds[0] else "deviation_missed")
