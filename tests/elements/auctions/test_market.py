from itertools import combinations, product

import numpy as np
import pytest

from elements.auctions._market import Market
from elements.auctions._market_check import numerical_revenue, second_price_bid


def test_the_textbook_common_value_bid():
    # With the plain average of n uniform signals, the second-price bid is (n + 2)x / 2n.
    market = Market(bidders=4, own_weight=25, low=0, high=100, strong_chance=0, draws=1)
    assert market.value(80, market.rivals_mean(80, tied=1, above=0)) == second_price_bid(market, 80) == 60


def test_exit_prices_reveal_signals():
    # With the plain average, signals of 20 and 60 leave at 20 and (20 + 3 * 60) / 4.
    assert Market(4, 25, 0, 100, 0, 1).revealed_signals([20, 50]) == [20, 60]


@pytest.mark.parametrize(
    ("bidders", "own_weight", "chance", "draws"), [*product((2, 3, 5), (70, 100), (30, 70), (2, 3))]
)
def test_solved_revenues_follow_the_linkage_principle(bidders, own_weight, chance, draws):
    market = Market(bidders, own_weight, 0, 1, chance, draws)
    formats = "first_price", "second_price", "english"
    venues = [
        (market.linkage(*venue), numerical_revenue(market, venue[0], True, venue[1]))
        for venue in product(formats, (False, True))
    ]
    for (rank, revenue), (higher_rank, higher_revenue) in combinations(sorted(venues), 2):
        gap = higher_revenue - revenue
        assert gap > 1e-5 if higher_rank > rank else gap < 1e-6
    assert np.ptp([numerical_revenue(market, kind, shared=False, announced=False) for kind in formats]) < 1e-6


def test_simulated_bidders_pay_the_solved_second_price_revenue():
    market, rng = Market(3, 50, 0, 1000, 50, 3), np.random.default_rng(0)
    draws = np.where(rng.random((100_000, 1)) < 0.5, 3, 1)
    runner_up = np.sort(rng.random((100_000, 3)) ** (1 / draws))[:, -2]
    grid = range(1, 1000, 10)
    bids = [float(market.value(signal, market.rivals_mean(signal, 1, 0))) / 1000 for signal in grid]
    simulated = np.interp(1000 * runner_up, grid, bids).mean()
    assert simulated == pytest.approx(numerical_revenue(market, "second_price", True, False), abs=2e-3)
