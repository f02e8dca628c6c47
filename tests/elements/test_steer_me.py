"""What every element of STEER-ME meets besides the common suite."""

import csv
from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import fresh_questions
from autosteer.evaluation.forms.quantities import quantities

pytestmark = pytest.mark.sweep
CATALOG = load_catalog()
NAMES = CATALOG.select(benchmark="steer_me")
OWN = [name for name in NAMES if name not in CATALOG.select()]
with Path(__file__).with_name("taxonomy_me.csv").open(newline="") as file:
    TAXONOMY = {row["element"]: row for row in csv.DictReader(file)}


@pytest.fixture(scope="module", params=OWN)
def questions(request):
    return [each.question for each in islice(fresh_questions(CATALOG.entry(request.param), 0), 120)]


@pytest.mark.parametrize("name", NAMES)
def test_the_element_matches_the_taxonomy(name):
    (row,), listed = autosteer.sample(name)[0].rows(), TAXONOMY[name]
    assert (row["setting"], row["module"], row["grading"]) == (listed["setting"], listed["module"], "answer")
    assert CATALOG.entry(name).element.title == listed["name"]
    assert len(CATALOG.entry(name).element.levels) == 3


def test_the_free_form_takes_the_key_and_no_other_option(questions):
    for question in questions[:36]:
        (part,) = question.parts
        assert quantities(part.text, part.options)
        rewards = [autosteer.reward(question, option, form="free") for option in part.options]
        assert rewards == [option == question.answer for option in part.options]


def test_the_classic_mistake_is_on_offer_in_a_third_of_the_questions(questions):
    classic = next(iter(CATALOG.entry(questions[0].element).element.mistakes))
    offered = sum(classic in question.rows()[0]["option_roles"] for question in questions)
    assert Fraction(offered, len(questions)) >= Fraction(1, 3)
