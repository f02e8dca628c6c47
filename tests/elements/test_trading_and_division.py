import sys
from itertools import islice

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions


def trades(type, level, count):
    questions = islice(planned_questions(load_catalog().entry("top_trading"), 0, type, level), count)
    return [(question._scene.problem, question._values) for question in questions]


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


@pytest.mark.parametrize(("cutter", "asked", "expected"), [(0, 0, 10), (0, 1, 30), (1, 0, 25), (1, 1, 15)])
def test_cut_and_choose_by_hand(cutter, asked, expected):
    element = load_catalog().entry("fair_division").element
    strip = sys.modules[type(element).__module__].Strip(((6, 2, 2, 2), (2, 2, 4, 4)), 10, asked, cutter)
    assert element.solve(strip) == element.check(strip) == expected


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_owner_of_the_item_asked_about_would_rather_have_another(level):
    assert all(market.rankings[market.asked][0] != market.asked for market, _ in trades("recipient", level, 40))
