import json
from pathlib import Path
from typing import Literal

import click

from autosteer.cli import _options

_SLICES = ("setting", "module", "element", "type", "domain", "level", "perspective")


@click.command()
@click.argument("predictions", type=_options.PATH)
@_options.data
@_options.benchmark
@_options.elements
@_options.missing
@click.option("--by", multiple=True, type=click.Choice(_SLICES), help="Print only these tables. Repeatable.")
@click.option("--grades", type=_options.FILE, metavar="FILE", help="Also write each question's grade as CSV.")
@_options.as_json
def command(
    predictions: Path,
    data: str | None,
    benchmark: tuple[str, ...],
    elements: tuple[str, ...],
    missing: Literal["skip", "wrong"],
    by: tuple[str, ...],
    grades: Path | None,
    as_json: bool,
) -> None:
    """Score a model's predictions.

    PREDICTIONS is JSON Lines, JSON or CSV with `question_id` and either `choice` or `response`; or an Inspect log; or
    lm-eval's samples or their folder.
    """
    from autosteer.cli._scorecard import print_scorecard
    from autosteer.evaluation.answer_key import AnswerKey
    from autosteer.evaluation.gradebook import grade_file, write_grades
    from autosteer.evaluation.scorecard import scorecard

    key = AnswerKey(data, elements, benchmark)
    _options.expect_not_an_input(grades, key.folder, [predictions])
    graded = grade_file(predictions, key)
    card = scorecard(key, graded, missing)
    if grades:
        write_grades(grades, graded)
    if as_json:
        click.echo(json.dumps(card, indent=2))
    else:
        print_scorecard(card, by or _SLICES)
    for warning in card["warnings"]:
        click.secho(f"Warning: {warning}", fg="yellow", err=True)
