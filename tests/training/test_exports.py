import json
from contextlib import suppress
from itertools import islice

import pyarrow.parquet as pq
import pytest

import autosteer
from autosteer import training
from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import sparse_questions
from autosteer.evaluation.exam import Part
from autosteer.evaluation.forms.asking import FORMS, Asking, LeftOut
from autosteer.evaluation.forms.views import view
from autosteer.evaluation.prompts import Prompting
from autosteer.training.exporting import sft_record
from tests.support.commands import cli
from tests.support.datasets import rewrite


def question_of(origin):
    return autosteer.regenerate(origin["element"], origin["template_id"], origin["seed"])


def test_every_elements_worked_solution_earns_the_reward_in_each_form():
    catalog, graded = load_catalog(), set()
    for name in catalog.select(benchmark=["steer", "advanced"]):
        questions = (filled.question for filled in islice(sparse_questions(catalog.entry(name), 0), 4))
        for rows in (question.rows() for question in questions if question.grading == "answer"):
            for form in FORMS:
                with suppress(LeftOut):
                    (row,) = view(rows, Asking(form), catalog)
                    messages = sft_record(Part(row, Prompting(0, True).turns(row), rows[0]))["messages"]
                    assert autosteer.reward(rows, messages, form=form) == 1, (form, row["template_id"], row["seed"])
                    graded.add(name)
    assert len(graded) >= 69


@pytest.mark.parametrize("form", FORMS)
def test_sft_has_the_reasoning_prompt_and_the_worked_solution(dataset, form):
    printed = cli("export", "--data", dataset, "--for", "sft", "--form", form, "--per-element", 2, "--out", "-").stdout
    record = json.loads(printed.splitlines()[0])
    question, messages = question_of(record), record["messages"]
    for turn, message in enumerate(messages[::2]):
        assert [message] == autosteer.prompt(question, form=form, turn=turn, chat=True, chain_of_thought=True)
    assert [message["role"] for message in messages] == ["user", "assistant"] * (1 + (form == "hidden"))
    assert messages[1]["content"].startswith(question.explanation)
    assert autosteer.reward(question, messages, form=form) == 1


def test_verl_gets_its_columns_in_the_free_form(dataset, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("export", "--for", "verl")
    records = pq.read_table("verl.parquet").to_pylist()
    assert result.stdout == "Wrote verl.parquet: 36 rows\n"
    assert "left out 12" in result.stderr and "from the test stories" in result.stderr
    assert [record["extra_info"]["index"] for record in records] == list(range(36))
    for record in records[::7]:
        question, truth = question_of(record["extra_info"]), record["reward_model"]["ground_truth"]
        assert record["prompt"] == autosteer.prompt(question, form="free", chat=True)
        scores = [training.compute_score(record["data_source"], reply, truth) for reply in (question.answer, "A")]
        assert scores == [1, 0]


def test_consistency_questions_are_left_out_and_counted(dataset, tmp_path):
    out = tmp_path / "sft.parquet"
    result = cli("export", "--data", dataset, "--for", "sft", "--form", "choice", "--out", out)
    assert "Left out 12 consistency questions" in result.stderr
    assert "two_part" not in pq.read_table(out)["type"].to_pylist()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--for", "verl", "--form", "hidden"], "two turns"),
        (["--for", "verl", "--out", "verl.csv"], "must end in"),
        (["--for", "sft", "--format", "csv"], "must end in"),
        (["--for", "verl", "--type", "two_part", "--form", "choice"], "nothing to train on"),
        (["--for", "verl", "--out", "steer/data/bayes_rule/test.parquet"], "also an input"),
        (["--for", "verl", "--out", "nowhere/verl.parquet"], "nowhere/verl.parquet"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_file(dataset, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    result = cli("export", *flags)
    assert result.exit_code != 0 and message in result.stderr
    assert list(tmp_path.iterdir()) == [dataset]


def test_sft_needs_worked_solutions(dataset):
    rewrite(dataset, "bayes_rule", lambda rows: rows[0].update(explanation=None))
    assert "no worked solution" in cli("export", "--data", dataset, "--for", "sft", "--out", "-").stderr
