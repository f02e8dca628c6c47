from fractions import Fraction as F

import pytest

from elements.micro._forms import CobbDouglas
from elements.production._crews import PerWorker, Routine
from elements.production.marginal_production import Shop
from tests.support.elements import agreed_key

ROOTS = CobbDouglas((F(1, 2), F(1, 2)), F(10))
# A machine handles 240 units a shift and needs 2.5 workers. A worker makes 96 with machines, or 60 without.
ROUTINE = Routine(by_machine=F(2), by_hand=F(5), finishing=F(3), shift=8)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Shop(ROOTS, (8, 4), added=0), F("3.43")),
        (Shop(ROOTS, (9, 3), added=1), F("8.04")),
        (Shop(PerWorker(F(5), F(12), F(1)), (3, 2), added=0), 4 * 42 - 3 * 37),
        (Shop(PerWorker(F(5), F(12), F(1)), (7, 2), added=0), 8 * 42 - 7 * 45),
    ],
)
def test_formulas(problem, key):
    assert agreed_key("marginal_production", problem) == key


@pytest.mark.parametrize(("workers", "key"), [(6, 96), (7, 78), (8, 60)])
def test_a_worker_adds_less_once_the_machines_are_full(workers, key):
    assert agreed_key("marginal_production", Shop(ROUTINE, (workers, 3), added=0)) == key


@pytest.mark.parametrize(("workers", "key"), [(9, 240 - 150), (6, 576 - 540)])
def test_a_machine_adds_its_output_less_what_its_crew_made_by_hand(workers, key):
    assert agreed_key("marginal_production", Shop(ROUTINE, (workers, 2), added=1)) == key
