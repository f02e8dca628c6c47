"""Forms, variants and letters in Inspect and lm-eval, each of which must agree with `score`."""

import math
import zlib

import pytest
from inspect_ai.solver import generate
from lm_eval.models.openai_completions import LocalChatCompletion

import autosteer
from autosteer.evaluation.exam import Exam
from autosteer.evaluation.prompts import Prompting, right_answer
from autosteer.evaluation.records.files import read_source
from autosteer.release.reading import read_rows
from autosteer.release.selection import select
from tests.support.commands import cli, error_line
from tests.support.harnesses import Scripted, metrics, run_inspect, run_lm_eval
from tests.support.model_server import model_server

FORMS = ["none", "choice", "free", "hidden"]
INSTRUCTIONS = "Be brief, and give {answer}."
FLAGS = [*(f"--form={form}" for form in FORMS), "--vary=order", "--per-element=6", "--instructions", INSTRUCTIONS]


def thought(question):
    return f"Thought {zlib.crc32(question.encode())}."


@pytest.fixture
def reply(dataset):
    """Right on a share of the questions that differs by form, and wrong in every other variant."""
    replies = {}
    exam = Exam(select(dataset), Prompting(instructions=INSTRUCTIONS), per_element=6, form=FORMS, vary="order")
    places = {row["base_id"]: place for place, row in enumerate(read_rows(dataset, "bayes_rule"))}
    for row, (first, *second), _ in (part for parts in exam for part in parts):
        is_known = places.get(row["base_id"], 6) <= FORMS.index(row["form"]) and "=" not in row["question_id"]
        answer = right_answer(row) if is_known else "Hm."
        replies |= (
            {(first,): thought(first), (first, thought(first), *second): answer} if second else {(first,): answer}
        )
    return lambda *said: replies[said]


# certainty_effect scores 0. Only the form none leaves out all of it, as its keyed questions have two options.
EXPECTED = {"none": 1 / 6, "choice": 2 / 6 / 2, "free": 3 / 6 / 2, "hidden": 4 / 6 / 2}


def forms_scored(logs, dataset):
    return {name: found["score"] for name, found in autosteer.score(logs, dataset)["forms"].items()}


def test_inspect_scores_each_form_apart(dataset, reply, tmp_path):
    # As Inspect's command line hands over text with a comma.
    asking = {"form": ",".join(FORMS), "vary": "order", "instructions": INSTRUCTIONS.split(",")}
    log = run_inspect(reply, tmp_path / "logs", data=str(dataset), per_element=6, **asking)
    assert {name: metrics(log)[name] for name in FORMS} == pytest.approx(EXPECTED)
    assert metrics(log)["mean_of_elements"] == metrics(log)["choice"]
    assert "The form free left out 3 of the questions: 3 have no single key." in log.eval.metadata["left_out"]
    source = read_source(tmp_path / "logs")
    assert source.forms == tuple(FORMS)
    assert {record.prompt_hash for record in source.records} == {Prompting(instructions=INSTRUCTIONS).hash}
    assert forms_scored(tmp_path / "logs", dataset) == pytest.approx(EXPECTED)


def test_inspect_generates_the_questions_that_it_would_select(tmp_path):
    autosteer.build(tmp_path / "steer", elements="bayes_rule")
    chosen = {"elements": "bayes_rule", "difficulty": 2, "per_element": 3}
    logs = [run_inspect(lambda p: "A", tmp_path / "logs", data=data, **chosen) for data in (None, f"{tmp_path}/steer")]
    ids = [f"bayes_rule/{r['base_id']}" for r in read_rows(tmp_path / "steer", "bayes_rule") if r["difficulty"] == 2]
    assert [log.eval.dataset.sample_ids for log in logs] == [ids[:3]] * 2


def test_inspect_takes_one_half_of_the_stories(tmp_path):
    run_inspect(lambda p: "A", tmp_path / "logs", elements="bayes_rule", per_element=3, stories="test")
    card = autosteer.score(tmp_path / "logs")
    assert {half: found["questions"] for half, found in card["stories"].items()} == {"test": 3}


def test_a_solver_of_one_turn_is_not_scored_as_hidden(dataset, tmp_path):
    options = {"solver": generate(), "limit": 1}
    log = run_inspect(
        lambda p: "A", tmp_path, options, "error", data=str(dataset), elements="bayes_rule", form="hidden"
    )
    assert "keep the solver autosteer/each_part" in log.error.message


def test_lm_eval_scores_each_form_apart_and_hidden_in_two_passes(dataset, reply, tmp_path):
    def answer(request):
        assert [message["role"] for message in request["messages"]] in (["user"], ["user", "assistant", "user"])
        return reply(*(message["content"] for message in request["messages"])), "stop"

    logs, second = tmp_path / "logs", [*FLAGS, "--reasoning", tmp_path / "logs"]
    written = cli("lm-eval", "--data", dataset, "--out", tmp_path / "tasks", *FLAGS)
    assert "--tasks steer_none,steer,steer_free,steer_reasoning " in written.stdout
    assert "The form free left out 3" in written.stderr
    with model_server(answer) as url:
        model = LocalChatCompletion(base_url=f"{url}/chat/completions", model="m")

        def run(tasks, flags, name="m"):
            return run_lm_eval(
                model, dataset, tmp_path, tasks, flags, model_args={"model": name}, apply_chat_template=True
            )

        assert set(run("steer_reasoning", FLAGS).values()) == {None}
        assert "only the first turn" in error_line(cli("score", logs, "--data", dataset))
        scores = run("steer_none,steer,steer_free,steer_hidden", second)
        assert {form: scores[f"steer_{form}".removesuffix("_choice")] for form in FORMS} == pytest.approx(EXPECTED)
        assert read_source(logs).forms == tuple(FORMS)
        assert forms_scored(logs, dataset) == pytest.approx(EXPECTED)

        other_prompts = cli(
            "lm-eval", "--data", dataset, "--out", tmp_path / "tasks", *second, "--shots=1", "--element=bayes_rule"
        )
        assert "no reasoning on these prompts" in error_line(other_prompts)
        with pytest.raises(autosteer.AutosteerError, match="--apply_chat_template"):
            run_lm_eval(lambda prompt: "A", dataset, tmp_path, "steer_hidden", second)
        run("steer_hidden_certainty_effect", second, name="other")
    assert "other was shown the reasoning of m" in error_line(cli("score", logs, "--data", dataset))


def test_lm_eval_scores_the_letters_by_their_likelihood(dataset, tmp_path):
    class Likelihoods(Scripted):
        def loglikelihood(self, requests):
            return [(math.log({" B": 0.07}.get(request.args[1], 0.01)), False) for request in requests]

    scores = run_lm_eval(Likelihoods(lambda prompt: "A"), dataset, tmp_path, "steer_letters,steer", flags=())
    models = {record.model for record in read_source(tmp_path / "logs").records}
    replying, letters = (autosteer.score(tmp_path / "logs", dataset, model=name) for name in sorted(models, key=len))
    assert (replying["overall"]["score"], letters["overall"]["score"]) == (scores["steer"], scores["steer_letters"])
    share = [row["correct_index"] for row in read_rows(dataset, "bayes_rule")].count(1) / 24
    assert scores["steer_letters_bayes_rule"] == share
    assert letters["elements"]["bayes_rule"]["calibration"]["key_probability"] == pytest.approx(
        0.7 * share + 0.1 * (1 - share)
    )
