from pathlib import Path
from typing import Literal

import click

from autosteer.cli import _options


@click.command()
@click.argument("predictions", type=_options.PATH, nargs=-1, required=True)
@_options.data
@click.option("--out", type=_options.FILE, default="report.html", show_default=True, metavar="FILE")
@click.option("--name", "names", multiple=True, help="Each model's name, in order.  [default: its own, or its file's]")
@_options.benchmark
@_options.elements
@_options.per_element
@_options.missing
def command(
    predictions: tuple[Path, ...],
    data: str | None,
    out: Path,
    names: tuple[str, ...],
    benchmark: tuple[str, ...],
    elements: tuple[str, ...],
    per_element: int | None,
    missing: Literal["skip", "wrong"],
) -> None:
    """Write a web page that scores and compares models. It works offline."""
    from autosteer.evaluation.answer_key import AnswerKey
    from autosteer.pages.report import report_page

    key = AnswerKey(data, elements, benchmark)
    _options.expect_not_an_input(out, key.folder, predictions)
    page = report_page(key, predictions, names, missing, per_element)
    out.write_text(page, encoding="utf-8", errors="replace")
    click.echo(f"Wrote {out}.")
