"""Inspect, lm-eval and `score` put the same prompts and give the same grades."""

import json
import zlib

import inspect_ai
import lm_eval
import pytest
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from lm_eval.api.model import LM
from lm_eval.loggers import EvaluationTracker
from lm_eval.tasks import TaskManager

import autosteer
from autosteer.release.reading import read_rows
from tests.support.commands import cli
from tests.support.datasets import right_choice, write_predictions
from tests.support.toy_pack import make_pack

ELEMENTS = ["bayes_rule", "certainty_effect", "completeness"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harnesses") / "steer"
    autosteer.build(folder, elements=ELEMENTS, per_cell=0, floor=36)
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


def run_inspect(reply, logs, log_format="eval", limit=None, **arguments):
    def output(messages, *unused):
        (message,) = messages
        return ModelOutput.from_content("mockllm", reply(message.text)).model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=output, memoize=False)
    options = {"log_dir": str(logs), "log_format": log_format, "display": "none", "limit": limit}
    (log,) = inspect_ai.eval("autosteer/steer", model=model, task_args=arguments, **options)
    assert log.status == "success", log.error
    return log


class Scripted(LM):
    def __init__(self, reply):
        super().__init__()
        self.reply = reply

    def generate_until(self, requests):
        return [self.reply(request.args[0]) for request in requests]

    def loglikelihood(self, requests):
        raise NotImplementedError

    loglikelihood_rolling = loglikelihood


def run_lm_eval(reply, data, folder, task="steer", **options):
    cli("lm-eval", "--data", data, "--out", folder / "tasks", "--shots", 2)
    tracker = EvaluationTracker(output_path=str(folder / "logs"))
    manager = TaskManager(include_path=str(folder / "tasks"), include_defaults=False)
    results = lm_eval.simple_evaluate(
        Scripted(reply), tasks=[task], task_manager=manager, evaluation_tracker=tracker, **options
    )
    samples = results.pop("samples")
    tracker.save_results_aggregated(results, samples)
    for name, logged in samples.items():
        tracker.save_results_samples(name, logged)
    return {name: found["score,none"] for name, found in results["results"].items()}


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
    log = run_inspect(reply, tmp_path / "inspect", log_format, data=str(data), shots=2)
    assert log.results.scores[0].metrics["mean_of_elements"].value == pytest.approx(overall["score"])
    assert autosteer.score(log.location, data) == card
    scores = run_lm_eval(reply, data, tmp_path)
    expected = {f"steer_{name}": element["score"] for name, element in card["elements"].items()}
    assert scores == pytest.approx(expected | {"steer": overall["score"]})
    assert autosteer.score(tmp_path / "logs", data) == card


def test_lm_eval_leaves_out_a_question_that_the_limit_cuts(data, prompted, tmp_path, caplog):
    group = "steer_setting_decisions_in_single_agent_environments"
    scores = run_lm_eval(lambda prompt: knowing(prompted[prompt]), data, tmp_path, group, limit=4)
    assert scores == {group: 1, "steer_certainty_effect": 1, "steer_completeness": 1}
    assert "that --limit cut short" in caplog.text


def test_inspect_generates_the_start_of_a_default_build(data, tmp_path):
    log = run_inspect(lambda prompt: "A", tmp_path, limit=4, elements="bayes_rule,completeness", per_element=3)
    elements = autosteer.score(log.location, data)["elements"]
    assert {name: element["questions"] for name, element in elements.items()} == {"bayes_rule": 2, "completeness": 2}


def test_inspect_takes_a_pack(tmp_path):
    pack = str(make_pack(tmp_path / "pack"))
    log = run_inspect(
        lambda prompt: "A", tmp_path / "logs", elements="toy", per_element=8, packs=pack, chain_of_thought=True
    )
    assert [sample.metadata["element"] for sample in log.samples] == ["toy"] * 8
    assert "step by step" in log.samples[0].input
