from itertools import combinations, permutations

import pytest

from autosteer.engine.draws import Rng
from elements.allocation._trading_rules import first_trade_only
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


@pytest.mark.parametrize("level", [1, 2, 3])
def test_swaps_keepers_and_the_first_round_do_not_tell_outcomes_apart(level):
    for market, options in trades("outcome", level, 20):
        swaps = {sum(option[item] == person for person, item in enumerate(option)) for option in options}
        keepers = {sum(person == item for person, item in enumerate(option)) for option in options}
        first_round = {tuple(option[person] for person in market.first_cycle) for option in options}
        assert len(swaps) == len(keepers) == len(first_round) == 1


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_outcome_on_offer_leaves_anyone_worse_off_or_two_people_eager_to_swap(level):
    for market, options in trades("outcome", level, 20):
        place = [ranking.index for ranking in market.rankings]
        for gets in options:
            assert all(place[person](item) <= place[person](person) for person, item in enumerate(gets))
            for a, b in combinations(range(len(gets)), 2):
                assert place[a](gets[a]) < place[a](gets[b]) or place[b](gets[b]) < place[b](gets[a])


@pytest.mark.parametrize("level", [1, 2, 3])
def test_all_on_offer_prefer_a_contested_item_to_their_own_and_outlast_the_first_round(level):
    for market, options in trades("contested_item", level, 20):
        assert set(options).isdisjoint(market.first_cycle)
        assert all(market.rankings[p].index(market.asked) < market.rankings[p].index(p) for p in options)


@pytest.mark.parametrize("type", ["outcome", "contested_item"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_first_trade_rules_out_no_option(type, level):
    for market, options in trades(type, level, 20):
        assert first_trade_only(market, options) == list(options)
