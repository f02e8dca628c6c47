from fractions import Fraction as F

import pytest

from elements.factor_choice._orders import Order, Recipe, Site, Sites
from elements.micro._forms import CobbDouglas
from tests.support.elements import agreed_key

EVEN = CobbDouglas((F(1, 2), F(1, 2)))
UNEVEN = CobbDouglas((F(1, 4), F(1, 2)), F(2))
RECIPE = Recipe((F("0.5"), F("0.8")), need=F(2), material_price=F(5))
SITES = Sites((Site((F(1), F(1)), F(60)), Site((F("0.5"), F(2)), F(70)), Site((F(2), F("0.4")), F(80))))


@pytest.mark.parametrize(
    ("technology", "prices", "output", "asked", "key"),
    [
        (EVEN, (4, 9), 60, 0, 90),
        (EVEN, (4, 9), 60, 1, 40),
        (UNEVEN, (8, 4), 32, 0, 16),
        (UNEVEN, (8, 4), 32, 1, 64),
        (RECIPE, (20, 24), 100, 0, 4000),  # machines, although their hourly price is higher
        (RECIPE, (20, 36), 100, 0, 5000),
        (SITES, (10, 20), 100, 0, 180),
        (SITES, (10, 20), 100, 1, 52),
        (SITES, (30, 10), 100, 0, 65),
    ],
)
def test_worked_cases(technology, prices, output, asked, key):
    assert agreed_key("cost_minimization_problem", Order(technology, tuple(map(F, prices)), output, asked)) == key


@pytest.mark.parametrize("technology", [UNEVEN, SITES])
def test_only_relative_prices_matter(technology):
    keys = {agreed_key("cost_minimization_problem", Order(technology, (F(8 * n), F(4 * n)), 108, 0)) for n in (1, 3)}
    assert len(keys) == 1
