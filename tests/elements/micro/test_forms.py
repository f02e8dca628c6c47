from fractions import Fraction as F

import pytest
import sympy
from sympy.parsing.sympy_parser import convert_xor, implicit_multiplication, parse_expr, standard_transformations

from autosteer.element import Redraw
from elements.micro import _check
from elements.micro._curves import Log, Power, Quadratic
from elements.micro._forms import Ces, CobbDouglas, Leontief, Linear, LogLinear, QuasiLinear, cost, mrs
from elements.micro._reals import power, settled
from elements.micro._text import raised, summed

FORMS = [
    CobbDouglas((F(1, 3), F(3, 4)), F(5, 2)),
    LogLinear((F(2), F(1))),
    Linear((F(3), F(1))),
    Leontief((F(2), F(1, 3))),
    Leontief((F(5, 2), F(2, 3))),
    Ces((F(2), F(3)), F(1, 3)),
    Ces((F(1), F(4)), F(-2)),
    QuasiLinear(Power(F(8), F(1, 2))),
    QuasiLinear(Log(F(6))),
    QuasiLinear(Quadratic(F(9), F(1, 4))),
]
BUDGETS = [((F(2), F(3)), F(120)), ((F(7, 2), F(1)), F(45)), ((F(2), F(3)), F(5)), ((F(20), F(2)), F(70))]
each_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: form.formula("xy"))
each_budget = pytest.mark.parametrize(("prices", "income"), BUDGETS)


def close(values):
    return pytest.approx([float(value) for value in values], rel=1e-6, abs=1e-6)


@pytest.mark.parametrize(
    ("form", "prices", "income", "bundle"),
    [
        (CobbDouglas((F(1, 4), F(3, 4))), (2, 3), 120, (15, 30)),
        (LogLinear((F(2), F(1))), (4, 5), 60, (10, 4)),
        (Linear((F(3), F(1))), (2, 1), 10, (5, 0)),
        (Leontief((F(1), F(2))), (3, 1), 50, (10, 20)),
        (Ces((F(1), F(1)), F(1, 2)), (1, 4), 20, (16, 1)),
        (Ces((F(1), F(1)), F(-1)), (1, 4), 30, (10, 5)),
        (QuasiLinear(Power(F(4), F(1, 2))), (1, 2), 40, (16, 12)),
        (QuasiLinear(Power(F(4), F(1, 2))), (1, 2), 10, (10, 0)),
        (QuasiLinear(Quadratic(F(10), F(1, 2))), (4, 1), 30, (6, 6)),
        (QuasiLinear(Quadratic(F(10), F(1, 2))), (12, 1), 30, (0, 30)),
    ],
)
def test_demand_in_worked_cases(form, prices, income, bundle):
    assert form.demand(prices, income) == bundle


def test_least_cost_and_rates_in_worked_cases():
    assert CobbDouglas((F(1, 2), F(1, 2))).cheapest((1, 4), 10) == close((20, 5))
    assert Leontief((F(2), F(3))).cheapest((9, 1), 4) == (8, 12)
    assert QuasiLinear(Power(F(4), F(1, 2))).cheapest((1, 2), 8) == (4, 0)
    assert mrs(CobbDouglas((F(1), F(2))), (3, 12)) == 2
    assert [mrs(Ces((F(1), F(1)), F(1, 2)), (4, 9))] == close([1.5])


@each_form
def test_the_printed_formula_is_the_function(form):
    rules = (*standard_transformations, implicit_multiplication, convert_xor)
    printed = parse_expr(form.formula("xy"), {"min": sympy.Min}, transformations=rules)
    for x, y in ((7, 3), (2, 11)):
        assert [form.value((x, y)), _check.of_two(form)(x, y)] == close([printed.subs({"x": x, "y": y})] * 2)


@each_form
def test_slopes_match_differences(form):
    utility = _check.of_two(form)
    differences = _check.slope(lambda x: utility(x, 3), 7), _check.slope(lambda y: utility(7, y), 3)
    assert differences == close(form.slopes((7, 3)))


@each_form
@each_budget
def test_demand_spends_the_budget_and_matches_a_search(form, prices, income):
    bundle = form.demand(prices, income)
    assert cost(prices, bundle) == income
    assert _check.best_bundle(_check.of_two(form), prices, income) == close(bundle)


@each_form
@each_budget
def test_the_cheapest_bundle_is_dual_to_demand(form, prices, income):
    bundle = form.demand(prices, income)
    target = form.value(bundle)
    assert list(map(float, form.cheapest(prices, target))) == close(bundle)


def test_ties_and_kinks_are_drawn_again():
    with pytest.raises(Redraw):
        Linear((F(2), F(1))).demand((4, 2), 10)
    with pytest.raises(Redraw):
        Leontief((F(2), F(1))).slopes((4, 2))


def test_perfect_roots_are_exact():
    assert [power(F(1, 27), F(1, 3)), power(27, F(-2, 3)), power(1024, F(7, 10))] == [F(1, 3), F(1, 9), 128]


def test_both_routes_round_alike_and_narrow_roundings_are_refused():
    assert settled(F(-20, 3)) == _check.measured(-20 / 3) == F("-6.67")
    assert settled(F(12320)) == _check.measured(12320.0) == 12300
    assert settled(F(2, 3), 2) == _check.measured(2 / 3, 2) == F("0.67")
    assert settled(F(0)) == _check.measured(1e-9) == 0
    with pytest.raises(Redraw):
        settled(F("12.249"))
    with pytest.raises(Redraw):
        settled(F("9.995"))
    assert settled(F("9.998")) == 10


def test_formulas_bracket_what_could_be_misread():
    assert summed((-1, raised("x", F(1, 3))), (0, "y"), (F(-2, 3), raised("z", -2)), (5, "ln(x)"), (-7, "")) == (
        "-x^(1/3) - (2/3)z^(-2) + 5 ln(x) - 7"
    )
