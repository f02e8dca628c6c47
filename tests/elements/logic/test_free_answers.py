"""Replies without the options, worded as models word them."""

import pytest

from tests.support.free_wordings import assert_wordings_are_read

VERDICTS = {
    "yes": ["true", "It is true."],
    "no": ["False", "The statement is false."],
    "undetermined": ["impossible to determine", "Impossible", "Can't be determined"],
}


@pytest.mark.parametrize("type", ["affirming", "denying", "compound", "rival_affirming", "rival_denying"])
def test_a_verdict_is_given_in_the_words_of_the_question(type):
    assert_wordings_are_read("conditional_syllogism", type, lambda _, verdict, __: VERDICTS[verdict], count=6)


@pytest.mark.parametrize("type", ["plausible", "implausible", "invented", "rival_chains"])
def test_a_conclusion_is_copied(type):
    assert_wordings_are_read(
        "categorical_syllogism", type, lambda _, value, text: [f'"{text}."' if value else "none"], count=10
    )
