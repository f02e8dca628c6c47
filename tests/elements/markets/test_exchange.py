import random
from fractions import Fraction as F

import pytest

from elements.markets._exchange import Exchange
from elements.micro._forms import cost, mrs


def random_case(seed):
    """An economy, the first person's endowment, and any price."""
    rng = random.Random(seed)
    totals = rng.randint(10, 500), rng.randint(10, 500)
    economy = Exchange((F(rng.randint(1, 19), 20), F(rng.randint(1, 19), 20)), totals)
    return economy, tuple(rng.randint(1, total - 1) for total in totals), F(rng.randint(1, 99), rng.randint(1, 99))


def excess_demand(economy, price, owned):
    first, second = economy.demands(price, owned)
    return tuple(first[good] + second[good] - economy.totals[good] for good in (0, 1))


CASES = [random_case(seed) for seed in range(200)]


def test_walras_law_holds_at_prices_that_clear_neither_market():
    for economy, owned, price in CASES:
        excess = excess_demand(economy, price, owned)
        assert cost((price, 1), excess) == 0
        assert (excess[0] > 0) == (price < economy.clearing_price(owned))
        assert all(excess) or price == economy.clearing_price(owned)


def test_the_clearing_price_clears_both_markets():
    for economy, owned, _ in CASES:
        assert excess_demand(economy, economy.clearing_price(owned), owned) == (0, 0)


def test_every_equilibrium_is_on_the_contract_curve():
    for economy, owned, _ in CASES:
        price = economy.clearing_price(owned)
        first, second = economy.demands(price, owned)
        assert economy.efficient_bundle(first[0]) == first
        assert mrs(economy.tastes(1), second) == price
        assert economy.amount_at_wealth(cost((price, 1), owned) / cost((price, 1), economy.totals)) == first[0]


def test_every_efficient_allocation_is_an_equilibrium_after_a_transfer():
    for economy, owned, _ in CASES:
        amount = F(economy.totals[0], 3)
        target, price = economy.efficient_bundle(amount), economy.supporting_price(amount)
        after = owned[0], cost((price, 1), target) - price * owned[0]
        assert economy.clearing_price(after) == price
        assert economy.demands(price, after) == (target, economy.rest(target))


@pytest.mark.parametrize(("owned", "price"), [((10, 0), F(8, 3)), ((0, 20), F(9, 4))])
def test_the_price_when_each_owns_one_good(owned, price):
    assert Exchange((F(3, 4), F(1, 3)), (10, 20)).clearing_price(owned) == price
