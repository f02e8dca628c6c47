"""The certainty and reflection effects, where one of the two choices is stated."""

import pytest

from tests.support.choosers import COUNT, cases, excess_of_one_fixed_answer, margin
from tests.support.elements import drawn, element

both_effects = pytest.mark.parametrize("name", ["certainty_effect", "reflection_effect"])


@both_effects
def test_rational_agents_are_right_and_one_fixed_answer_scores_chance(name):
    assert all(element(name).check(case.problem) == case.key for case in cases(name, "stated_prior")[:360])
    assert excess_of_one_fixed_answer(name, "stated_prior") < margin()


@both_effects
def test_prospect_theory_reverses_the_stated_choice(name):
    right = []
    for _, problem, key, _ in cases(name, "stated_prior"):
        chosen, (decided, side) = next(element(name).biased_choices(problem)), problem.earlier
        if chosen[decided] == side:
            right.append(chosen[1 - decided] == key)
    # The prizes are drawn where prospect theory is safe in one version and risky in the other.
    assert len(right) / COUNT == pytest.approx(1 / 2, abs=margin())
    assert not any(right)


@pytest.mark.parametrize("type", ["two_part", "stated_prior"])
def test_every_frame_says_what_becomes_of_the_rest(type):
    for question, *_ in drawn("reflection_effect", 24, type):
        assert all("Whatever is not " in part.text for part in question.parts)
