from fractions import Fraction
from itertools import product

import pytest

from elements.lotteries._gambles import StatedUtility, clearly_best
from elements.lotteries.compute_expected_utility import Prospects
from elements.lotteries.maximize_expected_utility import Menu
from tests.support.choosers import best, cases, excess, falls_short, margin
from tests.support.elements import agreed_key, drawn


def test_worked_expected_utility():
    root = StatedUtility("root", 2, ())
    table = StatedUtility("table", 1, ((100, 10), (400, 50), (900, 60)))
    wet, dry = ((100, 25), (900, 75)), ((400, 50), (900, 50))
    assert agreed_key("compute_expected_utility", Prospects(table, ((wet,), (dry,)), 100, 1)) == 55
    # 40% × (25% × 20 + 75% × 60) + 60% × (50% × 40 + 50% × 60)
    assert agreed_key("compute_expected_utility", Prospects(root, ((wet, dry), (dry, dry)), 40, 0)) == 50


def test_worked_choice_of_lottery():
    # The first has the higher mean after its fee, 850 against 675, and is worth 25 to the second's 25.5 under √x.
    gambles = ((150, 50), (1650, 50)), ((400, 45), (900, 55))
    table = StatedUtility("table", 1, ((100, 10), (400, 20), (900, 30), (1600, 60)))
    assert agreed_key("maximize_expected_utility", Menu(StatedUtility("root", 1, ()), gambles, (50, 0))) == 1
    assert agreed_key("maximize_expected_utility", Menu(table, gambles, (50, 0))) == 0


MERITS = {
    "mean": lambda g: sum(x * p for x, p in g),
    "best case": lambda g: g[-1][0],
    "worst case": lambda g: g[0][0],
    "chance of the best case": lambda g: g[-1][1],
}


def excess_of_going_by(merit, type):
    def agent(p):
        return best(MERITS[merit]([(x - fee, q) for x, q in g]) for g, fee in zip(p.gambles, p.fees, strict=True))

    return excess("maximize_expected_utility", type, agent)


@pytest.mark.parametrize(
    ("merit", "type"),
    [
        *product(["mean", "best case", "chance of the best case"], ["table", "function"]),
        falls_short("worst case", "table", reason="it scores 32.0%, where chance is 27.8%"),
        falls_short("worst case", "function", reason="it scores 30.5%, where chance is 27.8%"),
    ],
)
def test_no_rule_that_ignores_utility_finds_the_best_lottery(merit, type):
    assert excess_of_going_by(merit, type) < margin()


@pytest.mark.parametrize(("type", "known_excess"), [("table", 0.042), ("function", 0.027)])
def test_the_lead_of_the_best_worst_case_does_not_grow(type, known_excess):
    assert excess_of_going_by("worst case", type) < known_excess + margin()


def test_each_lottery_is_one_list_item_and_fees_are_said_to_be_extra():
    for question, *_ in cases("maximize_expected_utility", "function"):
        items = [line for line in question.parts[0].text.splitlines() if line.startswith("- ")]
        assert len(items) == len(question.parts[0].options)
        assert all("%" in item and item.endswith(".") for item in items)
        assert ("cost" in items[0]) == (
            "paid whatever the outcome, and has not been deducted" in question.parts[0].text
        )


def test_an_expected_utility_is_explained_with_its_answer_once():
    for question, *_ in drawn("compute_expected_utility", 40):
        answer = question.parts[0].options[question.correct_index]
        assert question.explanation.endswith(f" {answer}.")
        assert f"= {answer}. To three" not in question.explanation


def test_a_lead_of_exactly_the_percentage_is_not_clear():
    leads = [clearly_best([Fraction(other, 100), Fraction(101, 2)], 1, percent=2) for other in (4948, 4949, 5100)]
    assert leads == [True, False, False]
