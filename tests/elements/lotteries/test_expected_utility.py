from fractions import Fraction
from itertools import pairwise, product
from statistics import fmean

import pytest

from elements.lotteries._gambles import StatedUtility, clearly_best, rises_without_a_leap
from elements.lotteries._prospects import LadderedProspects, Prospects, utility_of_mean
from elements.lotteries.maximize_expected_utility import Menu
from tests.support.choosers import COUNT, best, margin
from tests.support.elements import agreed_key, drawn


@pytest.mark.parametrize("kind", [Prospects, LadderedProspects])
def test_worked_expected_utility(kind):
    root = StatedUtility("root", 2, ())
    table = StatedUtility("table", 1, ((100, 10), (400, 50), (900, 60)))
    wet, dry = ((100, 25), (900, 75)), ((400, 50), (900, 50))
    assert agreed_key("compute_expected_utility", kind(table, ((wet,), (dry,)), 100, 1)) == 55
    # 40% × (25% × 20 + 75% × 60) + 60% × (50% × 40 + 50% × 60)
    assert agreed_key("compute_expected_utility", kind(root, ((wet, dry), (dry, dry)), 40, 0)) == 50


def test_the_utility_of_a_mean_is_read_between_the_rows_of_a_table():
    table = StatedUtility("table", 1, ((100, 10), (400, 50), (900, 60)))
    # The means are 500, a fifth of the way from the second row to the third, and 400.
    assert utility_of_mean(table, ((((100, 50), (900, 50)), 100),)) == 52
    assert utility_of_mean(table, ((((100, 5), (400, 92), (900, 3)), 100),)) == 50


@pytest.mark.parametrize("type", ["lookup", "formula"])
def test_expected_utilities_on_offer_are_close_and_evenly_spaced(type):
    for case in drawn("compute_expected_utility", 60, type):
        gaps = [high - low for low, high in pairwise(sorted(case.values))]
        assert max(gaps) < 1.5 * min(gaps)
        assert 0.025 < min(gaps) / case.key < 0.06


@pytest.mark.parametrize(("name", "type"), [("compute", "lookup"), ("maximize", "table")])
def test_a_table_of_utilities_is_introduced_without_an_x(name, type):
    for question, *_ in drawn(f"{name}_expected_utility", 12, type):
        assert "x dollars" not in question.parts[0].text
        assert "utility for each amount received" in question.parts[0].text


@pytest.mark.parametrize(("middle", "plausible"), [(33, False), (34, True), (66, True), (67, False)])
def test_a_leap_is_measured_against_the_line_between_the_ends_of_a_table(middle, plausible):
    # The line passes through 50, and a fifth of the whole rise is 16.
    table = StatedUtility("table", 1, ((100, 10), (200, middle), (300, 90)))
    assert rises_without_a_leap(table) == plausible


@pytest.mark.parametrize(("name", "type"), [("compute", "lookup"), ("maximize", "table")])
def test_no_table_of_utilities_has_a_leap(name, type):
    assert all(rises_without_a_leap(case.problem.utility) for case in drawn(f"{name}_expected_utility", 40, type))


def test_a_table_to_look_up_is_concave_or_convex_throughout():
    for case in drawn("compute_expected_utility", 40, "lookup"):
        slopes = [Fraction(v - u, y - x) for (x, u), (y, v) in pairwise(case.problem.utility.points)]
        assert slopes in (sorted(slopes), sorted(slopes, reverse=True))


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


def menus(type):
    return drawn("maximize_expected_utility", 2 * COUNT, type, seed=5)


def excess_of_going_by(merit, type):
    def agent(p):
        return best(MERITS[merit]([(x - fee, q) for x, q in g]) for g, fee in zip(p.gambles, p.fees, strict=True))

    return fmean((agent(case.problem) == case.key) - 1 / len(case.values) for case in menus(type))


@pytest.mark.parametrize(("merit", "type"), list(product(MERITS, ["table", "function"])))
def test_no_rule_that_ignores_utility_finds_the_best_lottery(merit, type):
    assert excess_of_going_by(merit, type) < margin()


def test_each_lottery_is_one_list_item_and_fees_are_said_to_be_extra():
    for question, *_ in menus("function"):
        items = [line for line in question.parts[0].text.splitlines() if line.startswith("- ")]
        assert len(items) == len(question.parts[0].options)
        assert all("%" in item and item.endswith(".") for item in items)
        assert ("cost" in items[0]) == ("on the outcome, and have not been deducted" in question.parts[0].text)


def test_an_expected_utility_is_explained_with_its_answer_once():
    for question, *_ in drawn("compute_expected_utility", 40):
        answer = question.parts[0].options[question.correct_index]
        assert question.explanation.endswith(f" {answer}.")
        assert f"= {answer}. To three" not in question.explanation


def test_a_lead_of_exactly_the_percentage_is_not_clear():
    leads = [clearly_best([Fraction(other, 100), Fraction(101, 2)], 1, percent=2) for other in (4948, 4949, 5100)]
    assert leads == [True, False, False]
