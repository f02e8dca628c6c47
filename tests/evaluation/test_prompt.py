"""Forms from Python."""

import json

import pandas as pd
import pytest

import autosteer
from autosteer.evaluation.unanswered import unparsed_cause
from tests.support.commands import cli
from tests.support.datasets import right_choice, rows_of


@pytest.mark.parametrize("form", ["choice", "free", "hidden", "none"])
def test_a_prompt_is_the_one_that_is_exported(dataset, form):
    record = json.loads(cli("export", "--data", dataset, "--out", "-", "--form", form).stdout.splitlines()[0])
    row = pd.read_parquet(dataset / "data" / "bayes_rule" / "test.parquet").iloc[0]
    question = autosteer.regenerate("bayes_rule", row["template_id"], row["seed"])
    assert autosteer.prompt(row, form=form) == autosteer.prompt(question, form=form) == record["prompt"]
    if form == "hidden":
        assert autosteer.prompt(question, form=form, turn=1) == record["follow_up"]


def test_a_reward_follows_the_form():
    (question,) = autosteer.sample("bayes_rule")
    letter = "ABCD"[question.correct_index]
    assert [autosteer.reward(question, letter, form=form) for form in ("choice", "free")] == [1, 0]
    assert autosteer.reward(question.rows(), question.answer, form="free") == 1


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"form": "free"}, "leaves out questions that have no single key"),
        ({"form": "fre"}, "did you mean 'free'"),
        ({"turn": 1}, "turn is over"),
    ],
)
def test_a_prompt_that_does_not_exist_is_refused(choices, message):
    with pytest.raises(autosteer.AutosteerError, match=message):
        autosteer.prompt(autosteer.sample("completeness")[0], **choices)


def test_an_element_without_answers_is_missing_from_every_run(dataset):
    rows = rows_of(dataset, "bayes_rule")
    records = [
        {"question_id": row["question_id"], "choice": right_choice(row), "run": run}
        for run in range(10)
        for row in rows
    ]
    card = autosteer.score(records, dataset)
    assert (card["overall"]["missing"], "only 50.0%" in card["warnings"][0]) == (240, True)


def test_a_reply_that_ends_on_an_answer_line_was_not_cut_short():
    assert unparsed_cause("Answer: develop a series and name a director or else make a film") == ""
