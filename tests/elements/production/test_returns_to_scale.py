from fractions import Fraction as F

import pytest

from elements.micro._forms import CobbDouglas
from elements.production._scaling import Nested, Plant, Plants
from elements.production.returns_to_scale import Rescaling
from tests.support.elements import agreed_key

EVEN = F(1, 2), F(1, 2)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Rescaling(CobbDouglas((F(3, 10), F(7, 10))), 400, F(1, 2)), 600),
        (Rescaling(CobbDouglas((F(1, 4), F(1, 4))), 400, F(-3, 4)), 200),
        (Rescaling(Nested(EVEN, F(1, 2), F(3, 2), F(3, 4)), 100, F(3)), 800),
        (Rescaling(Nested(EVEN, F(-1), F(-1, 4), F(1, 4)), 100, F(3)), 200),
        (Rescaling(Plants(150, Plant(100, 40, 50), Plant(400, 160, 400)), 64, F(5, 4)), 216),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("returns_to_scale", problem) == key


def test_returns_can_increase_while_each_marginal_product_diminishes():
    assert agreed_key("returns_to_scale", Rescaling(CobbDouglas((F(3, 4), F(3, 4))), 100, F(1))) == 283
