import sys
from pathlib import Path
from typing import Any

import click

from autosteer.cli import _exam, _options


@click.command()
@_options.data
@click.option("--out", type=_options.FILE, default="prompts.jsonl", show_default=True, help="A file, or - to print.")
@click.option("--format", "format", type=click.Choice(["jsonl", "csv"]), help="[default: by the name of the file]")
@_options.selections
@_exam.asking
def command(out: Path, format: str | None, **choices: Any) -> None:
    """Write prompts for a harness of your own.

    Consistency questions get no shots, since they have no key to show.
    """
    from autosteer.evaluation.exporting import export_prompts, write_prompts

    exam = _exam.exam_of(**choices)
    _options.expect_not_an_input(out, exam.selection.folder)
    as_csv = (format or out.suffix.lower().lstrip(".")) == "csv"
    printed = str(out) == "-"
    cost = write_prompts(exam, sys.stdout, as_csv) if printed else export_prompts(exam, out, as_csv)
    click.echo(cost if printed else f"Wrote {out}: {cost}", err=printed)
    _exam.say_left_out(exam)
