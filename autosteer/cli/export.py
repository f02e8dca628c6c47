import sys
from pathlib import Path
from typing import Any

import click

from autosteer.cli import _exam, _options

_FILES = {None: "prompts.jsonl", "sft": "sft.jsonl", "verl": "verl.parquet"}


@click.command()
@_options.data
@click.option(
    "--out", type=_options.FILE, help="A file, or - to print.  [default: prompts.jsonl, sft.jsonl or verl.parquet]"
)
@click.option("--format", "format", type=click.Choice(["jsonl", "csv"]), help="[default: by the name of the file]")
@click.option(
    "--for", "trainer", type=click.Choice(["verl", "sft"]), help="Write training data, by default in the form free."
)
@_options.selections
@_exam.asking
def command(out: Path | None, format: str | None, trainer: str | None, **choices: Any) -> None:
    """Write prompts for a harness of your own, or data for a trainer.

    Consistency questions get no shots, since they have no key to show. Training data leaves them out.
    """
    out = out or Path(_FILES[trainer])
    if trainer:
        _export_for(trainer, out, format, choices)
    else:
        _export_prompts(out, format, choices)


def _export_prompts(out: Path, format: str | None, choices: dict[str, Any]) -> None:
    from autosteer.evaluation.exporting import export_prompts, write_prompts

    exam = _exam.exam_of(**choices)
    _options.expect_not_an_input(out, exam.selection.folder)
    as_csv = (format or out.suffix.lower().lstrip(".")) == "csv"
    printed = str(out) == "-"
    cost = write_prompts(exam, sys.stdout, as_csv) if printed else export_prompts(exam, out, as_csv)
    click.echo(cost if printed else f"Wrote {out}: {cost}", err=printed)
    _exam.say_left_out(exam)


def _export_for(trainer: str, out: Path, format: str | None, choices: dict[str, Any]) -> None:
    from autosteer.training.exporting import TrainingExport
    from autosteer.training.tables import DEFAULT_FORM

    printed = str(out) == "-"
    if format or not (printed or out.suffix in (".parquet", ".jsonl")):
        raise click.UsageError("with --for, the format follows from --out, which must end in .parquet or .jsonl")
    choices["form"] = choices["form"] or (DEFAULT_FORM,)
    # The reply is a worked solution, so the prompt must ask for one.
    choices["chain_of_thought"] |= trainer == "sft"
    exam = _exam.exam_of(**choices)
    _options.expect_not_an_input(out, exam.selection.folder)
    export = TrainingExport(exam, trainer)
    if printed:
        sys.stdout.writelines(export.lines())
    else:
        export.write(out)
        click.echo(f"Wrote {out}: {export.written:,} rows")
    _exam.say_left_out(exam)
    for note in export.notes():
        click.echo(note, err=True)
