from pathlib import Path
from typing import Any

import click

from autosteer.cli import _options, _results


@click.command()
@_results.scoring
@click.option("--out", type=_options.FILE, default="report.html", show_default=True, metavar="FILE")
@click.option(
    "--figures", type=click.Path(path_type=Path, file_okay=False), metavar="DIR", help="Also save each figure as SVG."
)
def command(out: Path, figures: Path | None, **choices: Any) -> None:
    """Write a web page that scores and compares models. It works offline."""
    from autosteer.pages.report import write_report

    write_report(_results.results_of(out=out, **choices), out, figures)
    click.echo(f"Wrote {out}, and its figures in {figures}." if figures else f"Wrote {out}.")
