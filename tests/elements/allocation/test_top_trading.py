from itertools import permutations

import pytest

from autosteer.engine.draws import Rng
from elements.allocation.top_trading import allocation_after, serial_dictatorship, trading_rounds
from tests.support.elements import drawn


def trades(type, level, count):
    return [(each.problem, each.values) for each in drawn("top_trading", count, type, level)]


def top_trading_cycles(rankings):
    return allocation_after(trading_rounds(rankings))


def test_trading_cycles_by_hand():
    rankings = [[1, 3, 0, 2], [2, 0, 1, 3], [1, 0, 2, 3], [1, 0, 3, 2]]
    assert trading_rounds(rankings) == [{1: 2, 2: 1}, {0: 3, 3: 0}]
    assert serial_dictatorship(rankings) == [1, 2, 0, 3]


def test_nobody_gains_by_misreporting_a_ranking():
    rng = Rng("cycles")
    for _ in range(20):
        truth, *others = [rng.shuffled(range(4)) for _ in range(4)]
        best = min((top_trading_cycles([report, *others])[0] for report in permutations(range(4))), key=truth.index)
        assert top_trading_cycles([truth, *others])[0] == best


def test_the_own_item_has_no_fixed_rank():
    places = {market.rankings[market.asked].index(market.asked) for market, _ in trades("item", 3, 40)}
    assert places == {3, 4, 5, 6}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_ranks_and_keepers_do_not_tell_allocations_apart(level):
    for market, options in trades("allocation", level, 20):
        ranks = {tuple(sorted(map(tuple.index, market.rankings, option))) for option in options}
        keepers = {sum(person == item for person, item in enumerate(option)) for option in options}
        assert len(ranks) == len(keepers) == 1


@pytest.mark.parametrize("level", [1, 2, 3])
def test_popularity_does_not_tell_cycles_apart(level):
    for market, options in trades("first_cycle", level, 20):
        assert len({sum(ranking[0] in option for ranking in market.rankings) for option in options}) == 1


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_owner_of_the_item_asked_about_would_rather_have_another(level):
    assert all(market.rankings[market.asked][0] != market.asked for market, _ in trades("recipient", level, 40))
