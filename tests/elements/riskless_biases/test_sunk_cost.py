import pytest

from elements.riskless_biases._rival_projects import Rivals, Venture
from elements.riskless_biases.sunk_cost import Project
from tests.support.choosers import best, cases, excess_of_one_fixed_answer, margin, score
from tests.support.elements import agreed_key


@pytest.mark.parametrize(
    ("refund_percent", "committed", "key"),
    [(0, 0, "switch"), (0, 200, "finish"), (30, 200, "switch")],
)
def test_worked_sunk_cost(refund_percent, committed, key):
    # Finishing adds -100, or 100 if 200 of its cost is owed anyway. Switching adds 50, and a refund of 300 if any.
    assert agreed_key("sunk_cost", Project(1000, refund_percent, 600, committed, 500, 400, 450)) == key


def project_manager(weight_on_sunk):
    def agent(p):
        refund = p.spent * p.refund_percent / 100
        values = {"stop": refund - p.committed, "switch": refund - p.committed + p.switch_revenue - p.switch_cost}
        values["finish"] = p.revenue - p.remaining + weight_on_sunk * (p.spent - refund)
        return max(values, key=values.get)

    return agent


def test_ignoring_the_sunk_cost_is_right_and_one_fixed_answer_scores_chance():
    assert score("sunk_cost", "default", project_manager(0)) == 1
    assert excess_of_one_fixed_answer("sunk_cost", "default") < margin()


def test_counting_the_sunk_cost_is_wrong_whenever_it_pulls_away_from_the_key():
    """What is sunk outweighs every gap, so the stayer always finishes and the quitter never does."""
    stayer, quitter = project_manager(1), project_manager(-1)
    for _, problem, key, _ in cases("sunk_cost", "default"):
        assert stayer(problem) == "finish"
        assert (quitter(problem) == key) == (key != "finish")


@pytest.mark.parametrize(("weight_on_sunk", "rate"), [(1, 1 / 3), (-1, 2 / 3)])
def test_each_way_of_counting_it_scores_what_even_keys_imply(weight_on_sunk, rate):
    assert score("sunk_cost", "default", project_manager(weight_on_sunk)) == pytest.approx(rate, abs=margin())


@pytest.mark.parametrize(("refund_percent", "committed", "key"), [(0, 0, 1), (0, 200, 0), (30, 200, 1)])
def test_worked_rival_projects(refund_percent, committed, key):
    # The first gains 100, plus what is owed anyway, less its refund. The others gain 200 and 150.
    ventures = (
        Venture(1000, refund_percent, 600, committed, 700),
        Venture(500, 0, 400, 0, 600),
        Venture(2000, 0, 100, 0, 250),
    )
    assert agreed_key("sunk_cost", Rivals(ventures)) == key


def test_quitting_over_a_sunk_cost_fails_more_often_than_not():
    def quitter(p):
        return best(each.gain() - (each.spent - each.refund()) for each in p.ventures)

    assert score("sunk_cost", "rival_projects", quitter) < 1 / 2


def test_every_rival_project_is_better_finished_than_abandoned():
    assert all(each.gain() > 0 for case in cases("sunk_cost", "rival_projects") for each in case.problem.ventures)
