"""Simulated agents on the reflection effect: the rational are always right, and prospect theory is not."""

from collections import Counter

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.problems import from_json

ELEMENT = load_catalog().entry("reflection_effect").element
COUNT = 240


@pytest.fixture(scope="module")
def problems():
    questions = autosteer.sample("reflection_effect", COUNT, seed=5, type="stated_prior")
    return [from_json(ELEMENT, question.problem) for question in questions]


def test_rational_agents_are_right_and_one_fixed_answer_scores_chance(problems):
    assert all(ELEMENT.check(problem) == ELEMENT.solve(problem) for problem in problems)
    assert max(Counter(map(ELEMENT.solve, problems)).values()) < 0.6 * COUNT


def test_prospect_theory_reverses_the_stated_choice(problems):
    chosen = [(next(ELEMENT.biased_choices(problem)), problem) for problem in problems]
    right = [both[1 - p.earlier[0]] == ELEMENT.solve(p) for both, p in chosen if both[p.earlier[0]] == p.earlier[1]]
    assert sum(right) < 0.3 * len(right)


@pytest.mark.parametrize("type", ELEMENT.types)
def test_every_part_says_what_becomes_of_the_rest(type):
    for question in autosteer.sample("reflection_effect", 24, seed=5, type=type):
        assert all("Whatever is not " in part.text for part in question.parts)
