import numpy as np
import pytest
from scipy.stats import binomtest

from autosteer.evaluation.answer_key import KeyedQuestion, Traits
from autosteer.evaluation.comparison import compare_within
from autosteer.evaluation.intervals import share_interval
from benchmarks.coverage import coverage


@pytest.mark.parametrize(
    ("score", "correlation", "elements"), [(0.5, 0.1, 1), (0.8, 0.1, 1), (0.5, 0.3, 1), (0.8, 0.3, 5)]
)
def test_intervals_cover_with_eight_stories(score, correlation, elements):
    ours, ordinary = coverage(score, correlation, per_story=60, elements=elements, trials=1000)
    assert ordinary < ours
    assert 0.935 <= ours <= 0.985


def test_with_a_story_for_each_question_the_interval_is_about_the_exact_binomial_one():
    _, low, high = share_interval([[(1, float(place < 30)) for place in range(200)]])
    assert (low, high) == pytest.approx(tuple(binomtest(30, 200).proportion_ci()), abs=0.001)


def test_equal_models_rarely_differ_anywhere_and_a_real_gap_is_found():
    rng = np.random.default_rng(0)
    traits = [Traits(f"e{element}", *"-" * 7, str(story)) for element in range(10) for story in range(8)]
    questions = [KeyedQuestion(each, (), None, 0.25) for each in traits for _ in range(15)]

    def model(edge=0):
        rates = np.repeat(rng.beta(8, 8, len(traits)), 15) + edge * (np.arange(len(questions)) < 120)
        return dict(zip(questions, (rng.random(len(questions)) < rates) * 1.0, strict=True))

    def compare(models):
        return compare_within({"choice": models})["choice"]

    alarms = [any(d.beyond_noise for d in compare({"a": model(), "b": model()})) for _ in range(200)]
    assert np.mean(alarms) <= 0.05
    found = [d for d in compare({"a": model(edge=1), "b": model(edge=-0.3)}) if d.beyond_noise and d.element]
    assert [(d.element, d.gap > 0.5) for d in found] == [("e0", True)]
