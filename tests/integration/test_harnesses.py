"""Inspect, lm-eval and `score` put the same prompts and give the same grades."""

import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

import inspect_ai
import pytest
from inspect_ai.solver import generate
from lm_eval.models.openai_completions import LocalChatCompletion

import autosteer
from autosteer.release.reading import read_rows
from tests.released.fixtures import FIRST
from tests.support.commands import cli
from tests.support.datasets import right_choice, write_predictions
from tests.support.harnesses import Scripted, metrics, run_inspect, run_lm_eval
from tests.support.manual import ROOT, commands
from tests.support.model_server import model_server
from tests.support.toy_pack import make_pack

ELEMENTS = ["bayes_rule", "certainty_effect", "completeness"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harnesses") / "steer"
    autosteer.build(folder, elements=ELEMENTS, per_cell=0, floor=24)
    return folder


@pytest.fixture(scope="module")
def prompted(data):
    """The rows by their exported prompts, so that any other prompt is an error."""
    rows = {row["question_id"]: row for element in ELEMENTS for row in read_rows(data, element)}
    exported = map(json.loads, cli("export", "--data", data, "--out", "-", "--shots", 2).stdout.splitlines())
    return {record["prompt"]: rows[record["question_id"]] for record in exported}


def knowing(row):
    return f"The answer is **{'ABCD'[right_choice(row)]}**."


def guessing(row):
    return "ABCD"[zlib.crc32(row["question_id"].encode()) % len(row["options"])]


def findings(card):
    return card | dict.fromkeys(("model", "tokens", "prompt_hash"))


@pytest.mark.parametrize(("model", "log_format"), [(knowing, "json"), (guessing, "eval")])
def test_all_three_agree(data, prompted, tmp_path, model, log_format):
    def reply(prompt):
        return model(prompted[prompt])

    card = autosteer.score(write_predictions(tmp_path / "p", prompted.values(), lambda r: {"response": model(r)}), data)
    overall = card["overall"]
    if model is knowing:
        assert overall["score"] == 1
    else:
        assert overall["score"] == pytest.approx(overall["chance"], abs=0.1)
    log = run_inspect(reply, tmp_path / "inspect", {"log_format": log_format}, data=str(data), shots=2)
    assert metrics(log)["mean_of_elements"] == pytest.approx(overall["score"])
    low, high = overall["interval"]
    assert metrics(log)["stderr"] == (0 if model is knowing else pytest.approx((high - low) / 4, rel=0.4))
    assert findings(autosteer.score(tmp_path / "inspect", data)) == card
    scores = run_lm_eval(reply, data, tmp_path)
    expected = {f"steer_{name}": element["score"] for name, element in card["elements"].items()}
    assert scores == pytest.approx(expected | {"steer": overall["score"]})
    assert findings(autosteer.score(tmp_path / "logs", data)) == card


def test_lm_eval_leaves_out_a_question_that_the_limit_cuts(data, prompted, tmp_path, caplog):
    group = "steer_setting_decisions_in_single_agent_environments"
    scores = run_lm_eval(lambda prompt: knowing(prompted[prompt]), data, tmp_path, group, limit=4)
    assert scores == {group: 1, "steer_certainty_effect": 1, "steer_completeness": 1}
    assert "that --limit cut short" in caplog.text


def test_inspect_generates_the_start_of_a_default_build(data, tmp_path):
    log = run_inspect(lambda prompt: "A", tmp_path, {"limit": 4}, elements="bayes_rule,completeness", per_element=3)
    elements = autosteer.score(log.location, data)["elements"]
    assert {name: element["questions"] for name, element in elements.items()} == {"bayes_rule": 2, "completeness": 2}


def test_inspects_log_scores_without_a_dataset(data, tmp_path, monkeypatch):
    log = run_inspect(
        lambda prompt: "A", tmp_path, elements="bayes_rule", per_element=3, form="choice,free", vary="order"
    )
    monkeypatch.chdir(tmp_path)
    alone, with_data = autosteer.score(log.location), autosteer.score(log.location, data)
    for field in ("elements", "forms", "variants"):
        assert alone[field] == with_data[field]


def test_inspect_takes_a_pack(tmp_path):
    pack = str(make_pack(tmp_path / "pack"))
    log = run_inspect(
        lambda prompt: "A", tmp_path / "logs", elements="toy", per_element=8, packs=pack, chain_of_thought=True
    )
    assert [sample.metadata["element"] for sample in log.samples] == ["toy"] * 8
    assert "step by step" in log.samples[0].input


def test_all_three_agree_on_cut_null_failed_and_retried_calls(data, prompted, tmp_path, caplog, monkeypatch):
    ids = [row["question_id"] for row in [*list(read_rows(data, "bayes_rule"))[:4], next(read_rows(data, ELEMENTS[1]))]]
    troubles = {ids[0]: ("<think>The prior is", "length"), ids[1]: (None, "stop"), ids[-1]: ("Hm.", "stop")}
    statuses, requests = {}, []

    def answer(request):
        requests.append(request)
        row = prompted[request["messages"][-1]["content"]]
        if statuses.get(row["question_id"]):
            return statuses[row["question_id"]].pop()
        return troubles.get(row["question_id"], (knowing(row), "stop"))

    def counts(card):
        names = ("score", "questions", "unparsed", "cut_short", "empty", "missing", "failed_calls", "retried")
        return [card["overall"][name] for name in names]

    right = pytest.approx((2 / 4 + 3 / 4) / 2)
    chosen = {"data": str(data), "elements": ELEMENTS[:2], "per_element": 4, "shots": 2}
    logs = tmp_path / "inspect"
    with model_server(answer) as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        # One call is refused for good, and one is turned away once.
        statuses |= {ids[2]: [400], ids[3]: [429]}
        options = {"log_dir": str(logs), "display": "none", "fail_on_error": False}
        (log,) = inspect_ai.eval("autosteer/steer", model="openai/gpt-4o-mini", task_args=chosen, **options)
        partial = pytest.approx((1 / 3 + 3 / 4) / 2)
        assert metrics(log)["mean_of_elements"] == partial
        assert counts(autosteer.score(logs, data)) == [partial, 7, 3, 1, 1, 1, 1, 1]
        assert {request["temperature"] for request in requests} == {0}

        (log,) = inspect_ai.eval_retry(log, **options)
        assert metrics(log)["mean_of_elements"] == right
        assert counts(autosteer.score(logs, data)) == [right, 8, 3, 1, 1, 0, 0, 2]

        statuses |= {ids[3]: [429]}
        model = LocalChatCompletion(base_url=f"{url}/chat/completions", model="m", max_gen_toks=5_000)
        flags = ("--shots", 2, "--per-element", 4, *(f"--element={name}" for name in ELEMENTS[:2]))
        assert run_lm_eval(model, data, tmp_path, flags=flags, apply_chat_template=True)["steer"] == right
    assert counts(autosteer.score(tmp_path / "logs", data)) == [right, 8, 3, 1, 1, 0, 0, 0]
    assert "bayes_rule: 2 of 4 answers are cut short or empty" in caplog.text
    assert (requests[-1]["max_tokens"], requests[-1]["stop"]) == (5_000, [])


def test_the_manuals_inspect_command_reaches_an_openai_model(data, tmp_path):
    (command,) = (each for each in commands(ROOT / "docs" / "evaluating.md") if each[0] == "inspect")
    (tmp_path / "steer").symlink_to(data)
    with model_server(lambda request: ("A", "stop")) as url:
        environment = os.environ | {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "none"}
        program = Path(sys.executable).with_name("inspect")
        subprocess.run([program, *command[1:], "--limit", "2"], cwd=tmp_path, env=environment, check=True)
    card = autosteer.score(tmp_path / "logs", data)
    assert (card["model"], card["overall"]["questions"], card["overall"]["missing"]) == ("openai/gpt-4o-mini", 2, 0)


def test_a_sample_past_inspects_token_limit_is_wrong(data, prompted, tmp_path):
    first = next(iter(prompted))

    def reply(prompt):
        return knowing(prompted[prompt]) + " " * 500 * (prompt == first)

    log = run_inspect(
        reply, tmp_path, {"token_limit": 100}, data=str(data), elements="bayes_rule", per_element=4, shots=2
    )
    overall = autosteer.score(tmp_path, data)["overall"]
    assert (metrics(log)["mean_of_elements"], overall["score"], overall["cut_short"]) == (0.75, 0.75, 1)


def test_another_solver_gets_the_true_score_or_an_error(data, prompted, tmp_path):
    def run(element, status):
        options = {"solver": generate(), "limit": 2}
        return run_inspect(
            lambda p: knowing(prompted[p]),
            tmp_path / element,
            options,
            status,
            data=str(data),
            elements=element,
            shots=2,
        )

    log = run("bayes_rule", "success")
    assert metrics(log)["mean_of_elements"] == autosteer.score(log.location, data)["overall"]["score"] == 1
    assert "keep the solver autosteer/each_part" in run("completeness", "error").error.message


@pytest.mark.parametrize("message_limit", [None, 3])
def test_a_samples_messages_show_every_part(data, prompted, tmp_path, message_limit):
    options = {"limit": 1, "message_limit": message_limit}
    log = run_inspect(
        lambda p: knowing(prompted[p]), tmp_path, options, data=str(data), elements="completeness", shots=2
    )
    (sample,) = log.samples
    prompts = [part["prompt"] for part in sample.metadata["parts"]]
    assert [message.text for message in sample.messages[::2]] == (prompts[-1:] if message_limit else prompts)
    assert metrics(log)["mean_of_elements"] == 1


def test_lm_eval_reads_a_reply_that_restates_the_question(data, tmp_path):
    rows = list(read_rows(data, "bayes_rule"))

    class Restating(Scripted):
        def generate_until(self, requests):
            assert all(request.args[1] == {"until": [], "do_sample": False} for request in requests)
            return super().generate_until(requests)

    def reply(prompt):
        (row,) = (row for row in rows if prompt.startswith(row["question_text"]))
        return f"To restate:\nQuestion: how likely is it?\nUse Bayes' rule.\nAnswer: {'ABCD'[right_choice(row)]}"

    flags = ("--element", "bayes_rule", "--per-element", 3, "--chain-of-thought")
    assert run_lm_eval(Restating(reply), data, tmp_path, flags=flags)["steer"] == 1
    assert autosteer.score(tmp_path / "logs", data)["overall"]["score"] == 1


def test_lm_evals_padding_of_a_rank_is_not_a_second_run(data, prompted, tmp_path):
    class FirstOfTwoRanks(Scripted):
        """Told that the other rank has one more request, so that lm-eval repeats one here."""

        device = "cpu"

        def __init__(self, reply):
            super().__init__(reply)
            self._world_size = 2

        def all_gather(self, count):
            return count.new_tensor([count, count + 1])

        def gather_object(self, gathered, dst):
            return [gathered]

    flags = ("--element", "bayes_rule", "--shots", 2)
    assert run_lm_eval(FirstOfTwoRanks(lambda p: knowing(prompted[p])), data, tmp_path, flags=flags)["steer"] == 1
    (samples,) = tmp_path.rglob("samples_*.jsonl")
    assert len(json.loads(samples.read_text().splitlines()[-1])["resps"][0]) == 2
    card = autosteer.score(samples, data, missing="wrong")
    assert (card["overall"]["score"], card["runs"]) == (1, 1)


def test_a_task_folder_of_the_first_release_runs(tmp_path):
    scores = run_lm_eval(lambda prompt: "A", None, tmp_path, tasks=FIRST / "lm_eval_tasks")
    assert scores["steer"] == autosteer.score(tmp_path / "logs", FIRST / "dataset")["overall"]["score"]
