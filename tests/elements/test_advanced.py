"""What every element of the advanced benchmark meets besides the common suite."""

import runpy
from pathlib import Path

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import fresh_questions, split_templates
from autosteer.evaluation.forms.quantities import quantities

pytestmark = pytest.mark.sweep
CATALOG = load_catalog()
STEPS = Path(__file__).parents[2] / "benchmarks" / "steps"


@pytest.fixture(scope="module", params=CATALOG.select(benchmark="advanced"))
def entry(request):
    return CATALOG.entry(request.param)


@pytest.fixture(scope="module")
def by_level(entry):
    return [next(fresh_questions(entry, 0, Kinds.of(None, level))) for level in range(1, 10)]


def test_it_has_nine_levels_of_one_type_in_four_domains(entry):
    element, templates = entry.element, split_templates(entry, "test")
    assert (list(element.types), len(element.levels), element.level_growth) == (["default"], 9, 3)
    assert all(level.sizes for level in element.levels)
    assert all(len(element.heuristics("default", level)) >= 2 for level in range(3, 10))
    assert len({(each.story.domain, each.level) for each in templates}) == 36
    assert all(list(story.levels) == list(range(1, 10)) for story in entry.stories)


def test_the_text_is_short_and_the_free_form_takes_only_the_key(by_level):
    for question, *_ in by_level:
        (part,) = question.parts
        assert len(part.text) < 6_000
        assert len(question.explanation) < 2_500
        assert quantities(part.text, part.options)
        rewards = [autosteer.reward(question, option, form="free") for option in part.options]
        assert rewards == [option == question.answer for option in part.options]


def test_the_counted_solver_finds_the_key_with_ever_more_work(entry, by_level):
    counted = runpy.run_path(str(STEPS / f"{entry.name}.py"))["counted"]
    keys, steps = zip(*(counted(each.telling.problem) for each in by_level[:7:3]), strict=True)
    assert list(keys) == [each.values[each.question.correct_index] for each in by_level[:7:3]]
    assert steps[0] < steps[1] < steps[2]
