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
@_options.per_element
@click.option("--model", metavar="NAME", help="The model to score, if the predictions are of several.")
@_options.missing
@click.option("--by", multiple=True, type=click.Choice(_SLICES), help="Print only these tables. Repeatable.")
@click.option("--grades", type=_options.FILE, metavar="FILE", help="Also write each question's grade as CSV.")
@_options.as_json
def command(
    predictions: Path,
    data: str | None,
    benchmark: tuple[str, ...],
    elements: tuple[str, ...],
    per_element: int | None,
    model: str | None,
    missing: Literal["skip", "wrong"],
    by: tuple[str, ...],
    grades: Path | None,
    as_json: bool,
) -> None:
    """Score a model's predictions.

    PREDICTIONS is JSON Lines, JSON, CSV or Parquet with `question_id` and either `choice` or `response`; OpenAI's batch
    output; a log of Inspect or lm-eval, or a folder of logs; or - for standard input.
    """
    from autosteer.cli._scorecard import print_scorecard
    from autosteer.evaluation.answer_key import AnswerKey
    from autosteer.evaluation.gradebook import grade_models, only_model, write_grades
    from autosteer.evaluation.scorecard import scorecard

    key = AnswerKey(data, elements, benchmark)
    _options.expect_not_an_input(grades, key.folder, [predictions])
    books = grade_models(predictions, key, per_element, model)
    for book in [only_model(books)] if as_json or grades else books:
        card = scorecard(key, book, missing)
        if grades:
            write_grades(grades, book.grades)
        if as_json:
            click.echo(json.dumps(card, indent=2))
        else:
            if len(books) > 1:
                click.secho(f"\n== {book.model or 'unnamed model'} ==\n", bold=True)
            print_scorecard(card, by or _SLICES)
        for warning in card["warnings"]:
            click.secho(f"Warning: {warning}", fg="yellow", err=True)
