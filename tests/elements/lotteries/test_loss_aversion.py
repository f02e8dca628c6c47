from itertools import product

import pytest

from elements.lotteries._agents import LOSS_AVERSION, prospect_choice
from elements.lotteries._ventures import Venture, Ventures
from tests.support.choosers import best, excess, excess_of_one_fixed_answer, margin, score
from tests.support.elements import agreed_key, drawn

TYPES = ("accept_or_decline", "best_of_several")


@pytest.mark.parametrize(("covered_percent", "alone", "among_three"), [(0, 1, 2), (50, 0, 0)])
def test_worked_ventures(covered_percent, alone, among_three):
    # Expected gains are 400, 150 and 70, and expected losses 420, 160 and 60 before any cover.
    terms = (1000, 40, ((600, 50), (1200, 10))), (300, 50, ((320, 50),)), (100, 70, ((200, 30),))
    ventures = tuple(Venture(*venture) for venture in terms)
    assert agreed_key("loss_aversion", Ventures(ventures[:1], covered_percent)) == alone
    assert agreed_key("loss_aversion", Ventures(ventures, covered_percent)) == among_three


def venturer(weight_on_losses):
    def agent(p):
        weight = weight_on_losses * (100 - p.covered_percent) / 100
        return best([*(v.gain * v.gain_percent - weight * sum(x * q for x, q in v.losses) for v in p.ventures), 0])

    return agent


@pytest.mark.parametrize("type", TYPES)
def test_weighing_losses_and_gains_alike_is_right_and_one_fixed_answer_scores_chance(type):
    assert score("loss_aversion", type, venturer(1)) == 1
    assert excess_of_one_fixed_answer("loss_aversion", type) < margin()


RULES = {
    "loss averse": venturer(LOSS_AVERSION),
    "prospect theory": lambda p: prospect_choice(p.lotteries_in_cents()),
    "largest gain": lambda p: best(v.gain for v in p.ventures),
    "likeliest gain": lambda p: best(v.gain_percent for v in p.ventures),
    "gain less loss": lambda p: best([*(v.gain - v.losses[0][0] for v in p.ventures), 0]),
}


@pytest.mark.parametrize(("type", "rule"), list(product(TYPES, RULES)))
def test_no_other_rule_beats_chance(type, rule):
    assert excess("loss_aversion", type, RULES[rule]) < margin()


def test_a_refund_of_losses_is_set_apart_from_the_amounts_listed():
    for question, *_ in drawn("loss_aversion", 20, level=3):
        assert "allow for all costs, but not for the fact that" in question.parts[0].text


def test_one_venture_is_asked_about_with_a_yes_or_no_question():
    for question, *_ in drawn("loss_aversion", 20, "accept_or_decline"):
        (part,) = question.parts
        assert part.text.rpartition(". ")[2].startswith("Should ")
        assert sorted(option.partition(", ")[0] for option in part.options) == ["No", "Yes"]
