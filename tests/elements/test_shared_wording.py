"""Outside STEER, whose released stories are older than the rule, a story has its own sentences."""

import re
from collections import defaultdict
from itertools import islice

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import sparse_questions

pytestmark = pytest.mark.sweep
CATALOG = load_catalog()
NAMES = [name for name in CATALOG.select(benchmark=list(CATALOG.benchmarks)) if name not in CATALOG.select()]


def five_word_runs(text):
    prose = " ".join(line for line in text.lower().splitlines() if not line.startswith("|"))
    words = re.findall(r"[a-z'#]+", re.sub(r"\d[\d,.]*", "#", prose))
    return list(zip(*(words[start:] for start in range(5)), strict=False))


@pytest.mark.parametrize("name", NAMES)
def test_stories_share_at_most_a_quarter_of_their_wording(name):
    questions = [
        (telling.template.story.number, five_word_runs(question.parts[0].text))
        for question, telling, *_ in islice(sparse_questions(CATALOG.entry(name), 0), 200)
    ]
    stories_with = defaultdict(set)
    for story, runs in questions:
        for run in runs:
            stories_with[run].add(story)
    for story, runs in questions:
        shared = [" ".join(run) for run in runs if len(stories_with[run]) > 1]
        assert len(shared) <= len(runs) / 4, (story, shared)
