"""What every element of the advanced benchmark meets besides the common suite."""

import re
import runpy
from collections import defaultdict
from itertools import islice
from pathlib import Path

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import fresh_questions, sparse_questions, split_templates
from autosteer.evaluation.forms.quantities import quantities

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


def five_word_runs(text):
    prose = " ".join(line for line in text.lower().splitlines() if not line.startswith("|"))
    words = re.findall(r"[a-z'#]+", re.sub(r"\d[\d,.]*", "#", prose))
    return list(zip(*(words[start:] for start in range(5)), strict=False))


def test_stories_share_at_most_a_quarter_of_their_wording(entry):
    questions = [
        (telling.template.story.number, five_word_runs(question.parts[0].text))
        for question, telling, *_ in islice(sparse_questions(entry, 0), 200)
    ]
    stories_with = defaultdict(set)
    for story, runs in questions:
        for run in runs:
            stories_with[run].add(story)
    for story, runs in questions:
        shared = [" ".join(run) for run in runs if len(stories_with[run]) > 1]
        assert len(shared) <= len(runs) / 4, (story, shared)
