import inspect
import pickle
from itertools import islice

import numpy as np
import pytest
from datasets.distributed import split_dataset_by_node

import autosteer
from tests.support.datasets import rows_of
from tests.support.toy_pack import make_pack

BOTH = ["bayes_rule", "certainty_effect"]


def take(count, *arguments, **options):
    return list(islice(autosteer.stream(*arguments, **options), count))


def test_consistency_questions_come_only_when_asked_for():
    assert {question.grading for question in take(20, BOTH)} == {"answer"}
    assert {question.grading for question in take(20, BOTH, consistency=True)} == {"answer", "consistency"}


def test_a_named_element_is_not_silently_dropped():
    with pytest.raises(autosteer.AutosteerError, match="consistency=True"):
        autosteer.stream(["bayes_rule", "completeness"], difficulty=1)


def test_filters():
    questions = take(20, BOTH, type="frequencies", difficulty=[1, 3])
    assert {(question.type, question.difficulty) for question in questions} == {("frequencies", 1), ("frequencies", 3)}


def test_resuming():
    stream = autosteer.stream(BOTH, 5)
    head = list(islice(stream, 7))
    assert head + take(6, BOTH, 5, start=stream.position) == take(13, BOTH, 5)


def test_questions_made_ahead_are_those_of_their_positions():
    stream = autosteer.stream(BOTH)
    head = list(islice(stream, 150))
    assert head == [next(autosteer.stream(BOTH, start=start)) for start in range(150)]
    stream.position = 3
    assert next(stream) == head[3]
    assert next(pickle.loads(pickle.dumps(stream))) == head[4]


def test_shards_cover_all_elements_and_share_no_seed():
    for index in range(4):
        questions = take(30, BOTH, shard=(index, 4))
        assert {question.element for question in questions} == set(BOTH)
        assert {question.seed // len(question.parts[0].options) % 4 for question in questions} == {index}


def test_a_streamed_question_regenerates():
    (question,) = take(1, BOTH, shard=(1, 3), start=10**12)
    assert autosteer.regenerate(question.element, question.template_id, question.seed) == question


def test_excluded_problems_never_come(tmp_path):
    pack = make_pack(tmp_path / "pack", ("price: [1, 900, 0.25], bought: [2, 40]", "price: [1, 9], bought: [2, 9]"))
    autosteer.build(tmp_path / "out", elements="toy", packs=pack, floor=60)
    stored = {row["problem_id"] for row in rows_of(tmp_path / "out", "toy")}
    assert stored & {question.problem_id for question in take(100, "toy", packs=pack)}
    assert not stored & {question.problem_id for question in take(100, "toy", packs=pack, exclude=tmp_path / "out")}


def test_the_second_route_runs_only_when_asked_for(tmp_path):
    pack = make_pack(tmp_path, ("return sum(", "return 1 + sum("))
    assert len(take(3, "toy", packs=pack)) == 3
    with pytest.raises(autosteer.AutosteerError, match="the first route gives"):
        take(3, "toy", packs=pack, check=True)


def test_as_an_iterable_dataset():
    dataset = autosteer.stream(BOTH, start=2).to_dataset()
    expected = [question.rows()[0] for question in take(5, BOTH, start=2)]
    assert list(dataset.take(5)) == list(dataset.take(5)) == expected


@pytest.mark.parametrize(("nodes", "options"), [(2, {}), (3, {}), (11, {"strategy": "shards"})])
def test_nodes_get_whole_questions_and_share_none(nodes, options):
    if options.keys() - inspect.signature(split_dataset_by_node).parameters.keys():
        pytest.skip("this version of datasets has no strategy")
    dataset = autosteer.stream("certainty_effect", type="two_part", consistency=True).to_dataset()
    rows = [
        row for rank in range(3)[:nodes] for row in islice(split_dataset_by_node(dataset, rank, nodes, **options), 6)
    ]
    assert [row["part"] for row in rows] == [0, 1] * (len(rows) // 2)
    assert [row["seed"] for row in rows[::2]] == [row["seed"] for row in rows[1::2]]
    assert len({row["seed"] for row in rows}) == len(rows) // 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"shard": (2, 2)}, "at least 3"),
        ({"type": "frequency"}, "did you mean 'frequencies'"),
        ({"type": "two_part"}, "consistency=True"),
        ({"difficulty": 4}, "`difficulty` can be 1, 2, 3$"),
        ({"difficulty": {1: 9, 2: 1}}, "weights are not supported"),
        ({"type": {"frequencies": 9}}, "weights are not supported"),
        ({"shard": (0, 10**17)}, "over the limit"),
        ({"start": 10**5000}, "over the limit"),
        ({"seed": -(10**5000)}, "over the limit"),
        ({"start": -1}, "at least 0"),
    ],
)
def test_bad_input_is_refused_at_once(options, message):
    with pytest.raises(autosteer.AutosteerError, match=message):
        autosteer.stream(BOTH, **options)


@pytest.mark.parametrize("function", [autosteer.elements, lambda names: autosteer.build(elements=names)])
def test_weights_are_refused_and_not_ignored(function):
    with pytest.raises(autosteer.AutosteerError, match="weights are not supported"):
        function({"bayes_rule": 9, "pure_nash": 1})


def test_names_and_numbers_may_come_from_numpy():
    assert take(4, np.array(BOTH), np.int64(3), difficulty=np.array([1, 2])) == take(4, BOTH, 3, difficulty=[1, 2])
