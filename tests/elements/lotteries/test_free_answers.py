"""Replies without the options, worded as models word them."""

import re

import pytest

from tests.support.free_wordings import assert_wordings_are_read


@pytest.mark.parametrize("element", ["certainty_effect", "reflection_effect"])
def test_an_offer_is_named_without_its_noun(element):
    def wordings(problem, side, _):
        return [problem.names[1 - problem.earlier[0]][side == "risky"]]

    assert_wordings_are_read(element, "stated_prior", wordings)


@pytest.mark.parametrize(
    ("element", "type"),
    [
        ("maximize_expected_utility", "table"),
        ("maximize_expected_utility", "function"),
        ("risk_averse", "choice"),
        ("risk_seeking", "choice"),
    ],
)
def test_an_alternative_is_named_without_its_article_or_verb(element, type):
    assert_wordings_are_read(
        element, type, lambda _, __, name: [re.sub(r"^(The|Opening|Entering|Going to) ", "", name)]
    )


def test_one_venture_is_answered_with_yes_or_no():
    assert_wordings_are_read("loss_aversion", "accept_or_decline", lambda _, value, __: [("yes", "No.")[value]])


def test_one_of_several_ventures_is_named_without_its_verb():
    def wordings(problem, value, action):
        return ["none" if value == len(problem.ventures) else action.removeprefix("Take ").split(" ", 1)[1]]

    assert_wordings_are_read("loss_aversion", "best_of_several", wordings)
