import pickle
import sys
from itertools import islice

import pytest
from datasets import Dataset
from datasets.distributed import split_dataset_by_node

import autosteer
from autosteer import training
from autosteer.engine.halves import half_tagged
from tests.support.commands import python
from tests.support.toy_pack import make_pack

BOTH = ["bayes_rule", "pure_nash"]


def question_of(row):
    return autosteer.regenerate(row["element"], row["template_id"], row["seed"])


def test_importing_it_loads_no_library():
    heavy = "{'numpy', 'pyarrow', 'datasets', 'torch'}"
    assert python(f"import sys; from autosteer import training; print({heavy} & set(sys.modules))").stdout == "set()\n"


@pytest.mark.parametrize("form", ["free", "choice", "none"])
def test_a_row_has_the_evaluations_prompt_and_grades_itself_after_a_trip_through_parquet(form, tmp_path):
    training.dataset(BOTH, 12, form=form, stories="train").to_parquet(tmp_path / "rows.parquet")
    data = Dataset.from_parquet(str(tmp_path / "rows.parquet"), cache_dir=str(tmp_path))
    assert len(data) == 12
    for row in data:
        question = question_of(row)
        assert None not in row.values()
        assert row["prompt"] == autosteer.prompt(question, form=form, chat=True)
        assert row["prompt"] == [{"role": "user", "content": autosteer.prompt(question, form=form)}]
        assert half_tagged(question.rows()[0]["tags"]) == "train"
    assert training.trl_reward(completions=data[:]["answer"], **data[:]) == [1.0] * 12


@pytest.mark.parametrize("asking", [{"chain_of_thought": True}, {"instructions": "Box {answer}."}])
def test_prompts_as_text(asking):
    (row,) = training.dataset(BOTH, 1, chat=False, **asking)
    assert row["prompt"] == autosteer.prompt(question_of(row), form="free", **asking)


def test_no_letter_pays_by_default():
    columns = training.dataset(BOTH, 24)[:]
    assert [sum(training.trl_reward([f"Answer: {letter}"] * 24, **columns)) for letter in "ABCD"] == [0] * 4


def test_a_packs_question_is_graded_without_the_pack(tmp_path):
    (row,) = training.dataset("toy", 1, packs=make_pack(tmp_path))
    assert training.compute_score("toy", row["answer"], row["ground_truth"]) == 1


def test_what_a_form_leaves_out_is_passed_over():
    assert set(training.dataset(["sc_monotonicity_rules"], 8)["type"]) & {"default"} == set()
    elements = set(training.dataset(size=8, modules="logic")["element"])
    assert elements == {"categorical_syllogism", "conditional_syllogism"}
    assert set(training.dataset("certainty_effect", 8, form="choice")["type"]) == {"stated_prior"}


def test_a_dataset_of_a_size_has_no_repeats(tmp_path, monkeypatch):
    monkeypatch.setattr("autosteer.training.prompt_sets._MOST_PASSED_OVER", 50)
    pack = make_pack(tmp_path, ("price: [1, 900, 0.25], bought: [2, 40]", "price: [1, 9], bought: [2, 9]"))
    choices = {"packs": pack, "chat": False}
    assert len({row["prompt"] for row in islice(training.dataset("toy", **choices), 80)}) < 80
    assert len(set(training.dataset("toy", 80, **choices)["prompt"])) == 80
    with pytest.raises(autosteer.AutosteerError, match="ask for fewer"):
        training.dataset("toy", 100_000, **choices)


def test_an_endless_dataset_starts_as_one_of_a_size_does():
    endless = training.dataset(BOTH, seed=3)
    assert list(islice(endless, 6)) == list(training.dataset(BOTH, 6, seed=3))
    assert list(islice(pickle.loads(pickle.dumps(endless)), 2)) == list(islice(endless, 2))


@pytest.mark.parametrize("nodes", [2, 11])
def test_nodes_share_no_question(nodes):
    endless = training.dataset("bayes_rule")
    seeds = [row["seed"] for rank in (0, 1) for row in islice(split_dataset_by_node(endless, rank, nodes), 5)]
    assert len(set(seeds)) == 10


def test_trl_in_several_processes_gets_one_shard(monkeypatch):
    monkeypatch.setitem(sys.modules, "trl", type(sys)("trl"))
    monkeypatch.setenv("WORLD_SIZE", "2")
    assert training.dataset(BOTH).n_shards == autosteer.stream(BOTH).to_dataset().n_shards == 1


@pytest.mark.parametrize(
    ("elements", "options", "message"),
    [
        (BOTH, {"size": 0}, "at least 1"),
        (BOTH, {"size": 10**12}, "over the limit"),
        (BOTH, {"form": "hidden"}, "two turns"),
        (BOTH, {"form": "fre"}, "did you mean 'free'"),
        (BOTH, {"consistency": True}, "leaves out consistency questions"),
        (["bayes_rule", "completeness"], {}, "completeness has no keyed questions"),
        (["bayes_rule", "equiv_contrapositive"], {}, "free leaves out all the questions of equiv_contrapositive"),
        (None, {"modules": "logic", "type": "if_then"}, "free leaves out all the questions that were chosen"),
    ],
)
def test_bad_input_is_refused_at_once(elements, options, message):
    with pytest.raises(autosteer.AutosteerError, match=message):
        training.dataset(elements, **options)
