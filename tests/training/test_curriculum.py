import json
from itertools import islice
from math import exp
from random import Random
from statistics import fmean

import pytest

import autosteer
from autosteer import training

BOTH = ["add_sub", "bayes_rule"]


def learn(curriculum, element, skills, rng):
    """The levels and results of a learner who solves half of the questions at the level of its skill."""
    for skill in skills:
        level = curriculum.levels[element]
        solved = rng.random() < 1 / (1 + exp(1.5 * (level - skill)))
        curriculum.record(element, level, solved)
        yield level, solved


@pytest.mark.parametrize("band", [(0.3, 0.7), (0.5, 0.8)])
@pytest.mark.parametrize("seed", range(3))
def test_it_holds_a_learner_in_the_band_up_nine_levels_and_down_again(band, seed):
    curriculum = training.Curriculum("voting_power", band=band)
    rising = [1.5 + 8 * step / 8_000 for step in range(8_000)]
    levels, results = zip(*learn(curriculum, "voting_power", rising + rising[::-1], Random(seed)), strict=True)
    assert set(levels[:8_000]) == set(range(1, 10))
    assert levels[-1] <= 2
    assert all(band[0] <= fmean(results[start : start + 1_000]) <= band[1] for start in range(0, 16_000, 1_000))


def test_questions_come_at_each_elements_own_level_and_stop_at_the_ends():
    curriculum = training.Curriculum(["voting_power", "add_sub"], window=1, stories="train")
    asked = []
    for question in islice(curriculum, 20):
        asked.append(question.difficulty)
        curriculum.record(question.element, question.difficulty, question.element == "voting_power")
    assert sorted([asked[::2], asked[1::2]]) == [[1] * 10, [*range(1, 10), 9]]


def test_it_keeps_to_the_levels_chosen_and_ignores_late_results():
    curriculum = training.Curriculum("voting_power", window=2, difficulty=[2, 5, 7])
    for _ in range(6):
        curriculum.record("voting_power", 2, 1)
    assert curriculum.levels == {"voting_power": 5}


def test_a_level_has_all_its_types_and_domains_and_no_seed_twice():
    questions = list(islice(training.Curriculum("bayes_rule"), 24))
    expected = {(each.type, each.domain) for each in islice(autosteer.stream("bayes_rule", difficulty=1), 24)}
    assert {(each.type, each.domain) for each in questions} == expected
    assert len({each.seed for each in questions}) == 24


def test_resuming_gives_the_same_questions():
    def run(curriculum, count):
        for question in islice(curriculum, count):
            curriculum.record(question.element, question.difficulty, question.seed % 7 < 7 - 2 * question.difficulty)
            yield question

    first, second = (training.Curriculum({"add_sub": 2, "bayes_rule": 1}, 4, window=4) for _ in range(2))
    list(run(first, 23))
    state = first.state_dict()
    expected = list(run(first, 60))
    second.load_state_dict(json.loads(json.dumps(state)))
    assert list(run(second, 60)) == expected
    assert len({question.difficulty for question in expected}) > 1 and any(state["results"].values())


def test_its_dataset_follows_its_reward():
    curriculum = training.Curriculum("add_sub", window=1)
    levels = []
    for row in islice(training.dataset(curriculum), 4):
        levels.append(row["difficulty"])
        assert curriculum.trl_reward([row["answer"]], **{name: [value] for name, value in row.items()}) == [1]
    assert levels == [1, 2, 3, 3]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda _: training.Curriculum(BOTH, band=(0.7, 0.3)), "band must be"),
        (lambda _: training.Curriculum(BOTH, band=(30, 70)), "band must be"),
        (lambda _: training.Curriculum(BOTH, band=0.5), "band must be"),
        (lambda _: training.Curriculum(BOTH, window=0), "at least 1"),
        (lambda it: it.record("pure_nash", 1, 1), "unknown element"),
        (lambda it: it.record("add_sub", 1, float("nan")), "from 0 to 1"),
        (lambda it: it.load_state_dict({}), "not a curriculum's"),
        (lambda it: it.load_state_dict(training.Curriculum("add_sub").state_dict()), "other elements"),
        (lambda it: it.load_state_dict(it.state_dict() | {"levels": dict.fromkeys(BOTH, 9)}), "or levels"),
        (lambda it: it.load_state_dict(it.state_dict() | {"results": dict.fromkeys(BOTH, "x")}), "not numbers"),
        (lambda _: training.dataset(training.Curriculum("time_inconsistency"), form="none"), "leaves out level 1"),
        (lambda it: training.dataset(it, size=5), "no size"),
        (lambda it: training.dataset(it, stories="train"), "itself chooses"),
    ],
)
def test_bad_input_is_refused(misuse, message):
    with pytest.raises(autosteer.AutosteerError, match=message):
        misuse(training.Curriculum(BOTH))
