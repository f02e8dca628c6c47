import math
import shlex
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from autosteer.cli import _exam, _options, _results
from autosteer.engine.errors import AutosteerError

if TYPE_CHECKING:
    from autosteer.evaluation.exam import Exam
    from autosteer.release.building import Progress

_COUNT = _options.WholeNumber(1)
_MOST_RUNS = 1_000
_RESUME = "Run the same command again to make only the calls that are left."


@click.command()
@click.option("--model", "models", multiple=True, required=True, metavar="NAME", help="As in Inspect. Repeatable.")
@click.option("--base-url", metavar="URL", help="An OpenAI-compatible server, such as http://localhost:8000/v1.")
@click.option("--data", metavar="DIR_OR_REPO", help="[default: the benchmark's folder, or else what it builds]")
@click.option("--out", type=_options.PATH, metavar="DIR", help="[default: steer_results, or <benchmark>_results]")
@_options.selections
@_exam.asking
@click.option("--runs", type=_options.WholeNumber(1, _MOST_RUNS), default=1, metavar="N", help="Ask it all N times.")
@click.option("--logprobs", is_flag=True, help="Ask for log-probabilities, to measure calibration.")
@click.option("--max-tokens", type=_COUNT, metavar="N", help="For each reply.  [default: the provider's]")
@click.option("--temperature", type=click.FloatRange(min=0), default=0.0, show_default=True, metavar="T")
@click.option("--connections", type=_COUNT, metavar="N", help="Calls at a time.  [default: Inspect's]")
def command(
    models: tuple[str, ...],
    base_url: str | None,
    out: Path | None,
    runs: int,
    logprobs: bool,
    max_tokens: int | None,
    temperature: float,
    connections: int | None,
    **choices: Any,
) -> None:
    """Run models through Inspect, print their scores and write a report.

    Every answer is kept in DIR, so the same command picks up where it stopped.
    """
    if not (find_spec("inspect_ai") and find_spec("openai")):
        raise AutosteerError('this command needs the `eval` extra: pip install ".[eval]" in a clone')
    if not math.isfinite(temperature):
        raise click.BadParameter("it must be a finite number", param_hint="--temperature")
    from dotenv import find_dotenv, load_dotenv

    from autosteer.cli._progress import terminal_progress
    from autosteer.evaluation.exporting import cost_of
    from autosteer.evaluation.harnesses.lm_eval_folder import task_prefix
    from autosteer.evaluation.harnesses.models import Settings, expect_a_server, open_model
    from autosteer.evaluation.harnesses.running import Run
    from autosteer.evaluation.harnesses.saved_answers import saved_answers

    # Inspect reads this file too, but only after a model has needed its key.
    load_dotenv(find_dotenv(usecwd=True))
    settings = Settings(base_url and base_url.rstrip("/"), max_tokens, temperature, logprobs)
    if settings.base_url:
        expect_a_server(settings.base_url)
    out = out or Path(f"{task_prefix(choices['benchmark'])}_results")
    with saved_answers(out) as saved:
        exam = _exam_for(out / "dataset", **choices)
        questions = list(exam)
        click.echo(f"{'Each run has ' * (runs > 1)}{cost_of(questions)}.")
        _exam.say_left_out(exam)
        planned = [Run(name, settings, exam, questions, runs, saved) for name in dict.fromkeys(models)]
        for run in planned:
            click.echo(f"{run.name}: {run.total - run.answered:,} calls to make, {run.answered:,} already answered.")
        logs, problems = [], []
        for run in planned:
            try:
                model = open_model(run.name, settings, connections)
                with terminal_progress("calls") as progress:
                    log = run.ask(model, out / "logs", _reporter(run.name, progress))
            except KeyboardInterrupt:
                raise AutosteerError(f"interrupted. {_RESUME}") from None
            except AutosteerError as error:
                problems.append(f"{str(error).rstrip('.')}.")
                continue
            logs += [log] if run.answered else []
            if left := run.total - run.answered:
                problems.append(f"{run.name} left {left:,} of {run.total:,} calls unanswered ({run.last_error}).")
        if logs:
            _score(logs, exam, out / "report.html", choices["packs"])
    if problems:
        raise AutosteerError(" ".join([*problems, _RESUME] if logs else problems))


def _exam_for(spare_folder: Path, data: str | None, **choices: Any) -> "Exam":
    """A dataset that is there is only read. What is built here is a slice, so it never goes by a benchmark's name."""
    from autosteer.cli._progress import terminal_progress
    from autosteer.evaluation.harnesses.needed_questions import build_needed
    from autosteer.release.sources import benchmark_folder
    from autosteer.release.workers import available_cores

    if data is None and (
        len(set(choices["benchmark"])) > 1 or not Path(benchmark_folder(choices["benchmark"])).exists()
    ):
        names = ("per_element", "shots", "packs", "benchmark", "settings", "modules", "elements", "type", "difficulty")
        click.echo(f"There is no dataset here, so the questions are built in {spare_folder}.", err=True)
        with terminal_progress() as progress:
            needs = {name: choices[name] for name in (*names, "stories")}
            built = build_needed(spare_folder, **needs, workers=available_cores(), progress=progress)
        data = str(spare_folder)
        choices |= {"elements": built.elements, "benchmark": (), "settings": (), "modules": ()}
    return _exam.exam_of(data, **choices)


def _reporter(model: str, progress: "Progress") -> Callable[[int, int], None]:
    """Where no bar shows, a line at each tenth of the calls."""

    def advance(done: int, total: int) -> None:
        progress.advance(done, total)
        if done and not sys.stderr.isatty() and done * 10 // total > (done - 1) * 10 // total:
            progress.note(f"{model}: {done:,} of {total:,} calls answered")

    return advance


def _score(logs: list[Path], exam: "Exam", report: Path, packs: tuple[Path, ...]) -> None:
    """Only this run's logs, so that no answer under other settings counts."""
    from autosteer.cli._scorecard import print_results
    from autosteer.pages.report import write_report

    folder, elements, kinds, _ = exam.selection
    results = _results.results_of(
        logs, folder, elements=elements, type=kinds.types, difficulty=kinds.levels, stories=kinds.stories, packs=packs
    )
    click.echo()
    print_results(results, ("setting", "element"))
    write_report(results, report)
    again = ["autosteer", "score", *logs, "--data", folder, *(f"--pack={pack}" for pack in packs)]
    click.echo(f"\nWrote {report}. For more tables:\n{shlex.join(map(str, again))}")
