import json
from pathlib import Path
from typing import Any

import click

from autosteer.cli import _options, _results
from autosteer.engine.errors import AutosteerError

_SLICES = ("setting", "module", "element", "type", "domain", "level", "perspective")


@click.command()
@_results.scoring
@click.option(
    "--by",
    multiple=True,
    type=click.Choice([*_SLICES, "story"]),
    help="Print only these tables. `story` sets the train stories beside the test stories. Repeatable.",
)
@click.option("--format", "format", type=click.Choice(["text", "csv", "markdown", "latex"]), help="[default: text]")
@click.option("--grades", type=_options.FILE, metavar="FILE", help="Also write each question's grade as CSV.")
@_options.as_json
def command(by: tuple[str, ...], format: str | None, grades: Path | None, as_json: bool, **choices: Any) -> None:
    """Score models' predictions, and compare them.

    Each of PREDICTIONS is JSON Lines, JSON, CSV or Parquet with `question_id` and either `choice` or `response`;
    OpenAI's batch output; a log of Inspect or lm-eval, or a folder of logs; or - for standard input.
    """
    from autosteer.cli._scorecard import print_results, print_warnings
    from autosteer.evaluation.grade_files import write_grades
    from autosteer.evaluation.table_formats import FORMATS
    from autosteer.evaluation.tables import tables_of

    if as_json and format:
        raise click.UsageError("give either --json or --format")
    results, traits = _results.results_of(out=grades, **choices), list(dict.fromkeys(by or _SLICES))
    if "story" in traits and not any(card["stories"] for card in results.cards.values()):
        raise AutosteerError("these questions can't be scored by story: their rows have no tag `story:<n>`")
    if grades:
        write_grades(grades, results.books)
    if as_json:
        click.echo(json.dumps(results.as_json(), indent=2))
        print_warnings(results)
    elif format in FORMATS:
        click.echo(FORMATS[format](tables_of(results, traits)), nl=False)
        print_warnings(results)
    else:
        print_results(results, traits)
