"""Identities of microeconomics that tie the elements' keys together, on seeded problems.

Walras's law, Slutsky's equation, the sum of the surpluses and a tax's burden are tested with their topics.
"""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from autosteer.element import Redraw, Rng
from elements.factor_choice._long_runs import Month
from elements.factor_choice._orders import Order
from elements.factor_choice._short_runs import Firm, Plant
from elements.markets._crossings import Equation, Equations
from elements.micro._firms import Cost, best_inputs
from elements.micro._forms import CobbDouglas, cost
from elements.micro._markets import Line, equilibrium
from elements.productivity.shephards_lemma import CostFunction, Job
from elements.surplus._buyers_at_a_price import Sale
from elements.surplus._price_takers import Producer
from elements.surplus._spillover_lines import Lines
from elements.taxes._unit_tax import TaxedMarket
from tests.support.elements import agreed_key

NUDGE = F(1, 1000)


def seeded(identity):
    """A problem whose key rounds narrowly is passed over."""

    def test():
        held = 0
        for seed in range(40):
            try:
                identity(Rng(identity.__name__, seed))
                held += 1
            except Redraw:
                continue
        assert held >= 15

    return test


def to_three_figures(value):
    return pytest.approx(float(value), rel=0.006)


def market(rng):
    price, quantity = rng.between(30, 60), rng.between(150, 300)
    return Line.through(price, quantity, -rng.between(5, 12)), Line.through(price, quantity, rng.between(10, 20))


@seeded
def test_by_shephards_lemma_the_cost_function_gives_the_cheapest_inputs(rng):
    share, prices = F(rng.between(3, 7), 10), (F(rng.between(15, 40)), F(rng.between(15, 40)))
    technology, output, asked = CobbDouglas((share, 1 - share)), rng.between(100, 900), rng.below(2)
    dual = CostFunction(cost((1, 1), technology.cheapest((1, 1), 1)), technology, output)
    cheapest = agreed_key("cost_minimization_problem", Order(technology, prices, output, asked))
    assert agreed_key("shephards_lemma", Job(dual, prices, asked)) == cheapest


@seeded
def test_by_hotellings_lemma_profit_falls_with_the_wage_by_the_labor_demanded(rng):
    exponents, hours = (F(rng.between(3, 5), 10), F(rng.between(2, 3), 10)), (F(200), F(150))
    wage, rent, price = F(rng.between(18, 26)), F(rng.between(14, 22)), F(rng.between(45, 55))
    month = Month(exponents, hours, F(220), (wage, rent), price)
    firm = Firm(Plant(month.form, best_inputs(month.form, price, month.prices)[1]), price, wage)
    fall = (replace(firm, wage=wage - NUDGE).profit - replace(firm, wage=wage + NUDGE).profit) / (2 * NUDGE)
    assert agreed_key("factor_demand", month) == to_three_figures(fall)


@seeded
def test_by_hotellings_lemma_surplus_rises_with_the_price_by_the_output_supplied(rng):
    costs, price = Cost(F(500), F(rng.between(5, 20)), F(rng.between(2, 9), 100)), F(rng.between(26, 40))
    below, above = (agreed_key("producer_surplus", Producer(costs, price + step)) for step in (-5, 5))
    assert (above - below) / 10 == pytest.approx(float(costs.supply(price)), rel=0.02)


@seeded
def test_what_buyers_lose_to_a_tax_is_their_surplus_between_the_two_prices(rng):
    (demand, supply), tax = market(rng), F(rng.between(2, 9))
    equations = (Equation(int(-line.slope * line.zero_price), line.slope, 1, False) for line in (demand, supply))
    before = agreed_key("find_eq_price", Equations(*equations))
    lost = agreed_key("consumer_surplus", Sale(demand, before, equilibrium(demand, supply, tax).paid))
    assert agreed_key("tax_incidence", TaxedMarket(demand, supply, tax, rng.coin(), "surplus", True)) == lost


@seeded
def test_a_taxs_two_burdens_are_its_revenue_and_the_surplus_that_it_destroys(rng):
    (demand, supply), tax, buyers_remit = market(rng), F(rng.between(5, 12)), rng.coin()
    taxed = (TaxedMarket(demand, supply, tax, buyers_remit, "surplus", side) for side in (True, False))
    burdens, traded = (
        sum(agreed_key("tax_incidence", each) for each in taxed),
        equilibrium(demand, supply, tax).quantity,
    )
    untaxed = Lines(demand, supply)
    assert burdens == to_three_figures(tax * traded + untaxed.surplus - untaxed.surplus_at(traded))
