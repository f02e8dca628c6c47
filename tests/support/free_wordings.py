"""Checks how replies to an element's free form are read."""

from tests.support.elements import drawn
from tests.support.views import read, viewed


def assert_wordings_are_read(element, type, wordings, count=20):
    """`wordings(problem, value, text)` gives the replies that mean one option."""
    for question, problem, _, values in drawn(element, count, type):
        (row,) = viewed(question.rows(), "free")
        for place, (value, text) in enumerate(zip(values, row["options"], strict=False)):
            for reply in wordings(problem, value, text):
                assert read(row, f"Let me see.\nAnswer: {reply}") == place, reply
