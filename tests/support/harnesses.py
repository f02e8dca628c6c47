"""Runs Inspect and lm-eval on scripted models."""

import inspect_ai
import lm_eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from lm_eval.api.model import LM
from lm_eval.loggers import EvaluationTracker
from lm_eval.tasks import TaskManager

from tests.support.commands import cli


def run_inspect(reply, logs, options=(), status="success", **arguments):
    def output(messages, *unused):
        text = reply(*(message.text for message in messages))
        usage = ModelUsage(output_tokens=len(text), total_tokens=len(text))
        return ModelOutput.from_content("mockllm", text).model_copy(update={"usage": usage})

    model = get_model("mockllm/model", custom_outputs=output, memoize=False)
    options = {"log_dir": str(logs), "display": "none", **dict(options)}
    (log,) = inspect_ai.eval("autosteer/steer", model=model, task_args=arguments, **options)
    assert log.status == status, log.error
    return log


def metrics(log):
    return {name: metric.value for name, metric in log.results.scores[0].metrics.items()}


class Scripted(LM):
    def __init__(self, reply):
        super().__init__()
        self.reply = reply

    def generate_until(self, requests):
        return [self.reply(request.args[0]) for request in requests]

    def loglikelihood(self, requests):
        raise NotImplementedError

    loglikelihood_rolling = loglikelihood


def run_lm_eval(model, data, folder, task="steer", flags=("--shots", 2), tasks=None, **options):
    if not tasks:
        cli("lm-eval", "--data", data, "--out", tasks := folder / "tasks", *flags)
    tracker = EvaluationTracker(output_path=str(folder / "logs"))
    manager = TaskManager(include_path=str(tasks), include_defaults=False)
    results = lm_eval.simple_evaluate(
        model if isinstance(model, LM) else Scripted(model),
        tasks=task.split(","),
        task_manager=manager,
        evaluation_tracker=tracker,
        **options,
    )
    samples = results.pop("samples")
    tracker.save_results_aggregated(results, samples)
    for name, logged in samples.items():
        tracker.save_results_samples(name, logged)
    return {name: found.get("score,none") for name, found in results["results"].items()}
