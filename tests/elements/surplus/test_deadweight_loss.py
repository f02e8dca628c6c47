from fractions import Fraction as F

import pytest

from autosteer.element import Redraw, Rng, sig
from elements.micro._check import measured
from elements.micro._firms import Cost
from elements.micro._markets import Line
from elements.surplus._buyers_at_a_price import Sale
from elements.surplus._monopolies import Curves, Period, Records
from elements.surplus._price_takers import Producer
from elements.surplus._spillover_lines import Lines
from tests.support.elements import agreed_key, drawn

DEMAND = Line(F(100), F(-1))  # P = 100 - Q


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Curves(DEMAND, Cost(F(0), F(20), F(0))), 800),
        (Curves(DEMAND, Cost(F(0), F(10), F(1, 2))), 225),
        (Records((Period(F(80), 20, F(700)), Period(F(50), 50, F(1300)))), 800),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("deadweight_loss", problem) == key


def test_the_classic_mistake_adds_the_transfer_to_the_loss():
    compared = 0
    for question, market, _, values in drawn("deadweight_loss", 30, level=2):
        offered = dict(zip(question.rows()[0]["option_roles"], values, strict=True))
        if "transfer_counted" in offered:
            high, low = (market.demand.price(output) for output in (market.output, market.efficient))
            transfer = (high - low) * market.output
            assert offered["transfer_counted"] == measured(market.loss + transfer)
            compared += 1
    assert compared


def surpluses(rng):
    """Of one market, by the four elements: its greatest surplus, and its parts under competition and under monopoly."""
    start, spread, fixed = F(rng.between(5, 60)), rng.between(20, 150), F(rng.between(0, 2000))
    fall, rise = F(rng.between(5, 90), 1000), F(rng.between(2, 90), 1000)
    demand, cost = Line(start + spread, -1 / fall), Cost(fixed, start, rise / 2)

    def shares(output):
        """A monopolist earns what a price taker would at its price, if held to its output."""
        price = start + spread - fall * output
        return [
            agreed_key("consumer_surplus", Sale(demand, price)),
            agreed_key("producer_surplus", Producer(cost, price, capacity=output)),
        ]

    return (
        agreed_key("efficient_surplus", Lines(demand, Line(start, 1 / rise))),
        shares(spread / (fall + rise)),
        [*shares(spread / (2 * fall + rise)), agreed_key("deadweight_loss", Curves(demand, cost))],
    )


def test_the_four_elements_add_up_in_one_market():
    compared = 0
    for seed in range(200):
        try:
            greatest, *divisions = surpluses(Rng("one market", seed))
        except Redraw:  # a key is nearly halfway between two roundings
            continue
        for parts in divisions:
            rounding = sum(F(10) ** -sig(key).places / 2 for key in (greatest, *parts))
            assert abs(sum(parts) - greatest) < rounding, seed
        compared += 1
    assert compared >= 80
