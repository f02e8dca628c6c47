"""Replies without the options, worded as models word them."""

from itertools import permutations

import pytest

from tests.support.elements import drawn
from tests.support.free_wordings import assert_wordings_are_read
from tests.support.views import read, viewed


@pytest.mark.parametrize(
    ("element", "type"),
    [
        ("plurality_voting", "winner"),
        ("borda_count", "winner"),
        ("copeland_method", "winner"),
        ("copeland_method", "beaten_winner"),
        ("condorcet_criterion", "default"),
    ],
)
def test_a_winner_is_named_with_or_without_the_word_that_all_names_share(element, type):
    def wordings(problem, value, _):
        if value == "none":
            return ["none", "None, there is no Condorcet winner."]
        name = problem.names[value]
        return [f'"{name}"', name.removeprefix("the ").removeprefix("Lake ").removesuffix(" bill").removesuffix(" pie")]

    assert_wordings_are_read(element, type, wordings)


@pytest.mark.parametrize("element", ["borda_count", "pareto_sc"])
def test_a_ranking_is_read_in_its_order(element):
    assert_wordings_are_read(element, "ranking", lambda problem, order, _: [", ".join(problem.names[c] for c in order)])


@pytest.mark.parametrize(
    ("element", "type"),
    [("pareto_sc", "pair"), ("sc_transitivity_rules", "majority"), ("sc_transitivity_rules", "supermajority")],
)
def test_a_set_is_read_in_any_order(element, type):
    def wordings(problem, value, _):
        return [value] if isinstance(value, str) else [", ".join(problem.names[c] for c in reversed(value))]

    assert_wordings_are_read(element, type, wordings)


@pytest.mark.parametrize("type", ["listed_majority", "listed_supermajority"])
def test_a_listed_set_is_read_in_any_order(type):
    def wordings(problem, value, _):
        return ["none"] if value == "transitive" else [", ".join(problem.names[c] for c in reversed(value))]

    assert_wordings_are_read("sc_transitivity_rules", type, wordings)


def test_a_forecaster_is_named_with_or_without_the_possessive():
    assert_wordings_are_read("sc_monotonicity_rules", "forecasts", lambda _, __, name: [name, name.removesuffix("'s")])


def test_a_possible_dictator_is_named():
    assert_wordings_are_read(
        "sc_nondictatorship", "long_record", lambda _, value, name: ["nobody" if value == "none" else f"Only {name}"]
    )


@pytest.mark.parametrize(("element", "type"), [("plurality_voting", "winner"), ("borda_count", "ranking")])
def test_an_answer_that_is_not_on_offer_is_not_taken_for_one_that_is(element, type):
    for question, problem, key, values in drawn(element, 20, type, level=3):
        (row,) = viewed(question.rows(), "free")
        others = [(gone,) for gone in problem.withdrawn] if type == "winner" else set(permutations(key)) - set(values)
        for other in sorted(others)[::10]:
            assert read(row, "Answer: " + ", ".join(problem.names[c] for c in other)) == len(values)
