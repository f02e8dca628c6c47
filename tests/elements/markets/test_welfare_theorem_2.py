from fractions import Fraction as F

import pytest

from elements.markets._exchange import Exchange
from elements.markets._plan import Plan
from tests.support.elements import agreed_key, drawn

ECONOMY = Exchange((F(1, 4), F(1, 2)), (60, 80))


@pytest.mark.parametrize(
    ("plan", "key"),
    [
        (Plan(ECONOMY, (40, 20), "amount", 20, asks_price=True), F("0.8")),  # the target is (20, 48)
        (Plan(ECONOMY, (40, 20), "amount", 20, asks_price=False), 12),
        (Plan(ECONOMY, (30, 60), "amount", 20, asks_price=False), -20),
        (Plan(ECONOMY, (20, 48), "amount", 20, asks_price=False), 0),
        (Plan(ECONOMY, (40, 20), "wealth", 50, asks_price=False), 12),  # the same target, worth 64 of 128
        (Plan(ECONOMY, (30, 60), "wealth", 50, asks_price=False), -20),
    ],
)
def test_worked_cases(plan, key):
    assert agreed_key("welfare_theorem_2", plan) == key


@pytest.mark.parametrize("level", [2, 3])
def test_the_payer_keeps_a_third_and_trade_then_reaches_the_target(level):
    for each in drawn("welfare_theorem_2", 30, level=level):
        plan = each.problem
        after = plan.owned[0], plan.owned[1] + each.key
        assert after[1] > 0.33 * plan.owned[1]
        assert plan.economy.rest(after)[1] > 0.33 * plan.economy.rest(plan.owned)[1]
        reached, _ = plan.economy.demands(plan.economy.clearing_price(after), after)
        assert reached == pytest.approx(plan.bundle, abs=0.2)
