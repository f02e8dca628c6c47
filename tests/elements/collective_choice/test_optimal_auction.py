from fractions import Fraction
from itertools import combinations, product
from math import prod
from random import Random

import pytest

from elements.collective_choice._reserves import Market
from elements.collective_choice.optimal_auction import OptimalAuction, Sale, monopoly_prices, no_reserve

ELEMENT = OptimalAuction()
COIN_FLIPS = Market((100, 180), ((50, 50), (50, 50)), 0)


@pytest.mark.parametrize(("rule", "revenue"), [("posted", 135), ("common", 135), ("personal", 140)])
def test_alike_bidders_are_best_given_unlike_reserves(rule, revenue):
    """Asking 180 of both sells three times in four. Asking it of one, and 100 of the other, gets each half the time."""
    sale = Sale(COIN_FLIPS, rule)
    assert ELEMENT.solve(sale) == ELEMENT.check(sale) == revenue


def test_a_tie_at_the_top_pays_the_tied_bid():
    sale = Sale(COIN_FLIPS, "personal")
    assert no_reserve(sale) == monopoly_prices(sale) == Fraction(3 * 100 + 180, 4)


def played_out(market, reserves):
    total = 0
    for profile in product(*(zip((0, *market.values), (100 - sum(row), *row), strict=True) for row in market.chances)):
        bids = sorted((bid, reserve) for (bid, _), reserve in zip(profile, reserves, strict=True) if bid >= reserve)
        price = max([bids[-1][1], *(bid for bid, _ in bids[:-1])]) if bids else market.fallback
        total += price * prod(chance for _, chance in profile)
    return Fraction(total, 100 ** len(reserves))


@pytest.mark.parametrize("seed", range(6))
def test_no_reserves_do_better_even_between_or_beyond_the_values(seed):
    random = Random(seed)
    chances = tuple(tuple(random.randint(1, 33) for _ in range(3)) for _ in range(3))
    sale = Sale(Market((10, 14, 20), chances, random.randint(0, 9)), "personal")
    best = max(played_out(sale.market, reserves) for reserves in product((5, 10, 12, 14, 20, 21), repeat=3))
    assert ELEMENT.solve(sale) == ELEMENT.check(sale) == best


def gappy_market(seed, bidders):
    """Each bidder has only some of the values."""
    random = Random(seed)
    owned = [random.sample(range(4), 2) for _ in range(bidders)]
    chances = tuple(tuple(random.randint(1, 45) * (place in own) for place in range(4)) for own in owned)
    return Market((10, 14, 20, 23), chances, random.randint(0, 9))


@pytest.mark.parametrize("seed", range(6))
def test_no_reserves_do_better_than_the_bidders_own_values(seed):
    sale = Sale(gappy_market(seed, 3), "personal")
    best = max(played_out(sale.market, reserves) for reserves in product((10, 14, 20, 23, 24), repeat=3))
    assert ELEMENT.solve(sale) == ELEMENT.check(sale) == best


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("movers", [1, 2])
def test_local_search_stops_only_when_no_move_pays(seed, movers):
    market = gappy_market(seed, 6)
    found = Sale(market, "personal").search.improved((0,) * 6, pairs=movers == 2)
    for group, places in product(combinations(range(6), movers), product(range(4), repeat=movers)):
        changes = dict(zip(group, places, strict=True))
        trial = tuple(changes.get(bidder, place) for bidder, place in enumerate(found))
        assert market.revenue(trial) <= market.revenue(found)
