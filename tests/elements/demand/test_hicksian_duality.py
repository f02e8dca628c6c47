from fractions import Fraction as F

import pytest
from sympy.parsing.sympy_parser import convert_xor, implicit_multiplication, parse_expr, standard_transformations

from autosteer.element import nearest
from elements.demand._deriving import PriceChange
from elements.demand._duality import Model, Responses
from elements.micro._curves import Log, Power, Quadratic
from elements.micro._forms import Ces, CobbDouglas, Leontief, Linear, LogLinear, QuasiLinear, cost
from tests.support.elements import agreed_key, drawn

EVEN = CobbDouglas((F(1, 2), F(1, 2)))
QUADRUPLED = (F(1), F(1)), 40, PriceChange(0, F(4))
PRICES, STEP = (F(2), F(3)), F(1, 10**4)
FORMS = [
    CobbDouglas((F(1, 3), F(3, 4)), F(5, 2)),
    LogLinear((F(2), F(1))),
    Linear((F(3), F(1))),
    Leontief((F(2), F(1, 3))),
    Ces((F(2), F(3)), F(1, 3)),
    Ces((F(1), F(4)), F(-2)),
    QuasiLinear(Power(F(8), F(1, 2))),
    QuasiLinear(Log(F(6))),
    QuasiLinear(Quadratic(F(9), F(1, 4))),
]
each_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: form.formula("xy"))
each_income = pytest.mark.parametrize("income", [F(120), F(5)])  # the lower puts quasi-linear tastes at a corner
each_price = pytest.mark.parametrize("moved", [0, 1])


def close(value):
    return pytest.approx(float(value), rel=1e-5, abs=1e-6)


def slope(function):
    """At zero."""
    return (function(STEP) - function(-STEP)) / (2 * STEP)


def nudged(good, by):
    return PriceChange(good, PRICES[good] + by).applied(PRICES)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Model(EVEN, *QUADRUPLED, stated_spending=F(80)), 10),
        (Model(EVEN, *QUADRUPLED), 10),
        (Model(EVEN, (F(1), F(1)), 40, PriceChange(1, F(4))), 40),
        # Utility is 40/4, and the least spending u(p^0.5 + q^0.5)^2 has the slope 10 * 3/2.
        (Model(Ces((F(1), F(1)), F(1, 2)), *QUADRUPLED), 15),
        # Utility is 80, so spending becomes 80/1.25 = 64, of which a fifth goes to the first good.
        (Model(Ces((F(1), F(1)), F(-1)), *QUADRUPLED), F("3.2")),
        # -12.5 + 100 * 0.02, and for an inferior good -12.5 - 100 * 0.01.
        (Responses(F(4), 100, 4000, F("-0.5"), F("0.8")), F("-10.5")),
        (Responses(F(4), 100, 4000, F("-0.5"), F("-0.4")), F("-13.5")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("hicksian_duality", problem) == key


@pytest.mark.parametrize(
    ("index", "tastes"),
    [
        (CobbDouglas((F(1, 4), F(3, 4))), CobbDouglas((F(1, 4), F(3, 4)), 4**0.25 * (4 / 3) ** 0.75)),
        (Ces((F("0.3"), F("0.8")), F(1, 2)), Ces((F("0.09"), F("0.64")), F(-1))),
        (Ces((F("0.25"), F("0.64")), F(-1)), Ces((F("0.5"), F("0.8")), F(1, 2))),
        (Ces((F(1, 8), F(27, 64)), F(-2)), Ces((F("0.5"), F("0.75")), F(2, 3))),
    ],
)
def test_the_printed_functions_come_from_one_utility(index, tastes):
    model, best = Model(index, PRICES, 120, PriceChange(0, F(3))), tastes.demand(PRICES, 120)
    rules = (*standard_transformations, implicit_multiplication, convert_xor)
    for formula, value in ((model.demand_formula, best[0]), (model.indirect_formula, tastes.value(best))):
        assert float(parse_expr(formula, {"p": 2, "q": 3, "m": 120}, transformations=rules)) == close(value)


@each_form
@each_income
@each_price
def test_shephards_lemma(form, income, moved):
    target = form.value(form.demand(PRICES, income))
    spending = slope(lambda by: cost(nudged(moved, by), form.cheapest(nudged(moved, by), target)))
    assert float(spending) == close(form.cheapest(PRICES, target)[moved])


@each_form
@each_income
@each_price
def test_slutskys_equation(form, income, moved):
    bundle = form.demand(PRICES, income)

    def gap(good):
        compensated = slope(lambda by: form.cheapest(nudged(moved, by), form.value(bundle))[good])
        ordinary = slope(lambda by: form.demand(nudged(moved, by), income)[good])
        to_income = slope(lambda by: form.demand(PRICES, income + by)[good])
        return float(compensated - ordinary - bundle[moved] * to_income)

    assert [gap(0), gap(1)] == pytest.approx([0, 0], abs=1e-5)


def test_slutskys_compensation_covers_the_old_bundle():
    # 20 of each good now cost 100, half of which buys 12.5 of the first.
    assert Model(EVEN, *QUADRUPLED).slutsky == F("12.5")


@pytest.mark.parametrize("level", [1, 2])
def test_slutskys_compensation_points_to_the_key_only_when_that_is_the_largest_option(level):
    for each in drawn("hicksian_duality", 30, level=level):
        assert (nearest(each.values, each.problem.slutsky) == [each.key]) == (each.key == max(each.values))
