import sys
from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@_options.data
@click.option("--out", type=_options.FILE, default="prompts.jsonl", show_default=True, help="A file, or - to print.")
@click.option("--format", "format", type=click.Choice(["jsonl", "csv"]), help="[default: by the name of the file]")
@_options.benchmark
@_options.elements
@_options.per_element
@_options.shots
@_options.chain_of_thought
def command(
    data: str | None,
    out: Path,
    format: str | None,
    benchmark: tuple[str, ...],
    elements: tuple[str, ...],
    per_element: int | None,
    shots: int,
    chain_of_thought: bool,
) -> None:
    """Write prompts with lettered options, one for each model call.

    Consistency questions get no shots, since they have no key to show.
    """
    from autosteer.evaluation.exporting import export_prompts, write_prompts
    from autosteer.evaluation.prompts import prompted_questions
    from autosteer.release.sources import open_dataset

    folder, names = open_dataset(data, elements, benchmark)
    _options.expect_not_an_input(out, folder)
    questions = (q for name in names for q in prompted_questions(folder, name, per_element, shots, chain_of_thought))
    as_csv = (format or out.suffix.lower().lstrip(".")) == "csv"
    printed = str(out) == "-"
    cost = write_prompts(questions, sys.stdout, as_csv) if printed else export_prompts(questions, out, as_csv)
    summary = f"{cost.questions:,} questions, {cost.calls:,} model calls, about {cost.tokens:,} input tokens"
    click.echo(summary if printed else f"Wrote {out}: {summary}", err=printed)
