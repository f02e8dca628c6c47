"""The options that say which predictions to score, and on which questions."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from autosteer.cli import _options

if TYPE_CHECKING:
    from autosteer.evaluation.results import Results

scoring = _options.together(
    click.argument("predictions", type=_options.PATH, nargs=-1, required=True),
    _options.data,
    click.option(
        "--name", "names", multiple=True, help="Each model's name, in order.  [default: its own, or its file's]"
    ),
    click.option("--model", metavar="NAME", help="Only this model, if the predictions are of several."),
    _options.selections,
    _options.per_element,
    _options.missing,
    _options.packs,
)


def results_of(
    predictions: Sequence[Path],
    data: str | Path | None,
    *,
    out: Path | None = None,
    names: Sequence[str] = (),
    model: str | None = None,
    per_element: int | None = None,
    missing: Literal["skip", "wrong"] = "skip",
    **selected: Any,
) -> "Results":
    """From the values of `scoring`, for `_scorecard.print_results` and `pages.report.write_report`.

    `out` is the file that the command will write, which must not be one that it reads.
    """
    from autosteer.evaluation.logged_questions import key_and_sources
    from autosteer.evaluation.results import Results

    # Scoring keeps all that it makes, so frequent searches for garbage only add a tenth to its time.
    gc.set_threshold(100_000)
    key, sources = key_and_sources(predictions, data, **selected)
    _options.expect_not_an_input(out, key.folder, predictions)
    return Results(key, sources, names=names, missing=missing, per_element=per_element, model=model)
