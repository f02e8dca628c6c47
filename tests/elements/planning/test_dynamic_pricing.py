from dataclasses import replace

from elements.planning.dynamic_pricing import Season, best_price_for_today, one_price_throughout
from tests.support.elements import agreed_key, drawn

NAME = "dynamic_pricing"


def test_stock_is_held_back_for_a_better_day():
    season = Season(2, 4, (10, 20), buyers=((4, 1), (6, 3)), moves=((5, 5), (2, 8)), start=0, salvage=2)
    # One sells at 20. The three left bring 30 at the low price if demand stays weak, and otherwise 60.
    assert agreed_key(NAME, season) == 20 + (30 + 60) / 2
    assert best_price_for_today(season) == 40
    assert one_price_throughout(season) == 20 + (24 + 60) / 2


def test_one_more_unit_is_worth_between_salvage_and_the_top_price():
    for _, season, key, _ in drawn(NAME, 10, level=4):
        assert season.salvage <= replace(season, stock=season.stock + 1).best_revenue - key <= season.prices[-1]
