"""Questions in the free form, beside what a test needs to word a reply of its own."""

from typing import Any, NamedTuple

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.evaluation.forms.refilling import stored_template
from tests.support.elements import drawn
from tests.support.views import viewed


class Asked(NamedTuple):
    row: dict
    problem: Any
    key: Any
    words: dict  # of the story

    def passes(self, answer):
        return autosteer.reward(self.row, f"Let me work it out.\n\n**Answer:** {answer}") == 1

    def passing(self, answers):
        """The candidates whose answer passes, from a mapping of each candidate to its answer."""
        return [candidate for candidate, answer in answers.items() if self.passes(answer)]


def asked_freely(name, type, count=12, level=None):
    for question, problem, key, _ in drawn(name, count, type, level):
        rows = question.rows()
        story = stored_template(rows[0], load_catalog()).story
        yield Asked(viewed(rows, "free")[0], problem, key, story.words)
