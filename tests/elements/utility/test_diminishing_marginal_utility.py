from fractions import Fraction as F

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.filling import fill
from elements.utility._diminishing import Bids, Cubic, Step, Table
from tests.support.elements import agreed_key

NAME = "diminishing_marginal_utility"
TABLE = Table((100, 140, 190, 240, 280, 310, 330))  # adds 40, 50, 50, 40, 30 and 20
CUBIC = Cubic(200, 10, F(3), F(-1, 10))  # the slope is 10 + 6x - 0.3x^2, which peaks at 10


def packs(*rows):
    return Bids(tuple(size for size, _ in rows), tuple(F(bid) for _, bid in rows))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Step(TABLE, 1, 2), F("0.25")),
        (Step(TABLE, 2, 3), 0),
        (Step(TABLE, 3, 5), F("-0.4")),
        (Step(CUBIC, 5, 10), F("0.231")),
        (Step(CUBIC, 7, 13), 0),
        (Step(CUBIC, 10, 14), F("-0.12")),
        # 10, 20, 22 and 21 a unit: the steps between the bids shrink earlier, and the bid per unit never falls.
        (packs((2, 20), (8, 140), (10, 184), (15, 289)), 10),
        # 10, 20, 20 and 19 a unit: a level stretch is no fall.
        (packs((2, 20), (4, 60), (7, 120), (12, 215)), 7),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key(NAME, problem) == key


def test_the_origin_and_unit_of_utility_do_not_matter():
    rescaled = Table(tuple(3 * total + 70 for total in TABLE.totals))
    assert agreed_key(NAME, Step(rescaled, 4, 5)) == agreed_key(NAME, Step(TABLE, 4, 5)) == F("-0.25")


def test_the_table_of_bids_starts_from_nothing():
    """Otherwise marginal utility could first fall within the smallest pack."""
    entry = load_catalog().entry(NAME)
    stories = {template.story.number: template for template in entry.templates.values() if template.level == 3}
    assert len(stories) == 10
    for template in stories.values():
        assert "\n| 0 | $0 |\n" in fill(entry, template, 0).question.parts[0].text


def test_a_day_of_vacation_does_not_gain_in_value_for_weeks():
    entry = load_catalog().entry(NAME)
    stories = {template.story.number: template for template in entry.templates.values() if template.level == 3}
    for number in (5, 6):
        assert max(int(fill(entry, stories[number], seed).question.answer) for seed in range(30)) <= 18
