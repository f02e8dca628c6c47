"""What every form and variant must do with every element's questions."""

from contextlib import suppress
from fractions import Fraction
from functools import cache

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.evaluation.forms.asking import LeftOut
from autosteer.evaluation.forms.quantities import quantities
from autosteer.evaluation.forms.variants import other_variants
from autosteer.evaluation.prompts import Prompting
from autosteer.quality.blemishes import blemishes
from tests.released.fixtures import PACK, read_lines
from tests.support.elements import drawn
from tests.support.views import read, viewed, views_of

pytestmark = pytest.mark.sweep
NAMES = load_catalog().select()
SAMPLE = 72  # most elements have 12, 24 or 36 cells


@cache
def free_views(element):
    return views_of(element, SAMPLE, "free")


@pytest.mark.parametrize("element", NAMES)
def test_each_option_given_freely_is_read_as_itself(element):
    for row in free_views(element):
        for place, option in enumerate(row["options"][:-1]):
            assert read(row, f"Let me see.\nAnswer: {option}") in (place, *[None] * ('"amounts"' in row["free"])), (
                option
            )
        assert autosteer.reward(row, row["model_answer"]) == 1
        assert autosteer.reward(row, " or ".join(row["options"][:-1])) == 0
        assert list(blemishes(f"Reply with only {row['shape']}.")) == []
        assert autosteer.reward(row, Prompting().turns(row)[0]) == 0


@pytest.mark.parametrize("element", NAMES)
def test_every_numeric_key_has_a_free_form(element):
    for question in autosteer.sample(element, 12):
        if question.answer and quantities(question.parts[0].text, question.parts[0].options):
            assert autosteer.reward(viewed(question.rows(), "free"), question.answer) == 1


@pytest.mark.parametrize("element", NAMES)
def test_the_exact_value_behind_a_rounded_key_passes(element):
    for question, _, key, _ in drawn(element, SAMPLE):
        amounts = question.answer and quantities(question.parts[0].text, question.parts[0].options)
        # Some values are indices or are counted in thousands, and so aren't the amount printed.
        if amounts and isinstance(key, Fraction) and abs(key - amounts.values[question.correct_index]) < abs(key) / 50:
            assert autosteer.reward(viewed(question.rows(), "free"), f"{float(key):.9f}") == 1, question.answer


def test_the_free_form_covers_over_55_percent_of_the_keyed_questions():
    free = keyed = 0
    for info in autosteer.elements():
        weight = info.test_questions / SAMPLE
        free += weight * len(free_views(info.element))
        keyed += weight * sum(question.answer is not None for question in autosteer.sample(info.element, SAMPLE))
    assert free / keyed > 0.55


@pytest.mark.parametrize("element", NAMES)
def test_another_perspective_keeps_the_key_and_the_roles(element):
    for question in autosteer.sample(element, 3):
        rows = question.rows()
        for voice in other_variants(rows, "perspective", load_catalog()) if question.perspective else ():
            retold = viewed(rows, "choice", "perspective", voice)
            assert retold[0]["question_text"] != rows[0]["question_text"]
            assert [row["option_roles"] for row in retold] == [row["option_roles"] for row in rows]


def test_stories_written_for_the_first_release_work_in_the_free_form():
    passed = []
    for rows in read_lines("pack_questions.jsonl.gz"):
        with suppress(LeftOut):
            (row,) = viewed(rows, "free", packs=PACK)
            passed.append(autosteer.reward(row, row["model_answer"]))
    assert len(passed) > 100
    assert all(passed)
