import shlex
from pathlib import Path
from typing import Any

import click

from autosteer.cli import _exam, _options


@click.command()
@_options.data
@click.option("--out", type=_options.PATH, metavar="DIR", help="[default: steer_tasks, or <benchmark>_tasks]")
@_options.selections
@_exam.asking
@click.option("--reasoning", type=_options.PATH, metavar="LOGS", help="The first pass's logs, for the form hidden.")
def command(out: Path | None, reasoning: Path | None, **choices: Any) -> None:
    """Write a task folder for lm-eval's --include_path.

    The form hidden takes two passes. Run the first, then give its logs as --reasoning to write the second.
    """
    from autosteer.evaluation.harnesses.lm_eval_folder import task_prefix, write_tasks
    from autosteer.evaluation.harnesses.lm_eval_reasoning import Reasoning

    exam, prefix = _exam.exam_of(**choices), task_prefix(choices["benchmark"])
    out = out or Path(f"{prefix}_tasks")
    first_pass = Reasoning(reasoning) if reasoning else None
    written = write_tasks(exam, out, prefix, first_pass)
    tasks = f"{prefix}_hidden" if first_pass else ",".join(written.replies)
    chat = " --apply_chat_template" if "hidden" in exam.forms else ""
    click.echo(f"Wrote {out}, with a task <group>_<element> in each group. Run them with:\n")
    click.echo(
        f"lm_eval --include_path {shlex.quote(str(out))} --tasks {tasks} --log_samples --output_path logs{chat} "
        "--model ...\n"
    )
    if "hidden" in exam.forms and not first_pass:
        click.echo(f"{prefix}_reasoning is the first turn of hidden. Then repeat this command with --reasoning logs.")
    if written.letters and not first_pass:
        click.echo(f"For calibration, --tasks {','.join(written.letters)} scores the letters by log-likelihood.")
    click.echo("Most backends stop at 256 tokens. For a model that reasons, add --gen_kwargs max_gen_toks=4096.")
    _exam.say_left_out(exam)
    if first_pass and first_pass.lacking:
        click.echo(f"The form hidden left out {first_pass.lacking:,} questions that the first pass lacks.", err=True)
