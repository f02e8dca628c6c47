"""Replies without the options, worded as models word them."""

import pytest

from tests.support.free_wordings import assert_wordings_are_read

CONTRADICTED = {
    "first": ["indifference"],
    "second": ["both", "indifference, strict preference", "strict preference as well as indifference"],
    "indifferent": ["strict preference", "strict preference only"],
    "undetermined": ["neither", "none"],
}


@pytest.mark.parametrize(
    ("element", "type"), [("transitivity", "pair"), ("transitivity_risk", "pair"), ("independence_risk", "default")]
)
def test_the_preferred_one_is_named(element, type):
    def wordings(problem, verdict, _):
        first, second = problem.names[-2:] if type == "default" else (problem.names[place] for place in problem.asked)
        return [{"first": first, "second": second}.get(verdict, verdict)]

    assert_wordings_are_read(element, type, wordings)


@pytest.mark.parametrize("element", ["transitivity", "transitivity_risk"])
def test_the_contradicted_claims_are_named(element):
    assert_wordings_are_read(element, "cycle", lambda _, verdict, __: CONTRADICTED[verdict], count=4)
