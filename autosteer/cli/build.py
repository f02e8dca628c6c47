import json
from pathlib import Path
from typing import Any

import click

from autosteer.cli import _options

# `load_dataset` would take these for file formats.
_LOADERS = ("arrow", "csv", "json", "pandas", "parquet", "sql", "text", "xml")
_SIZE = _options.WholeNumber()


def _seed(context: click.Context, parameter: click.Parameter, value: str | None) -> int | str | None:
    if value is None or value == "random":
        return value
    if not (value.isascii() and value.isdigit()):
        raise click.BadParameter(f"{value!r} is neither a whole number from 0 nor 'random'")
    return _options.SEED.convert(value, parameter, context)


@click.command()
@_options.selections
@_options.published
@click.option("--out", type=_options.PATH, metavar="DIR", help="[default: the benchmark's name]")
@click.option(
    "--seed", callback=_seed, metavar="N|random", help="`random` makes a private set.  [default: the release's]"
)
@click.option("--per-cell", type=_SIZE, metavar="N", help="Test questions for each type, domain and level.")
@click.option("--floor", type=_SIZE, metavar="N", help="The fewest test questions of an element.")
@click.option("--few-shot", type=_SIZE, metavar="N", help="Examples for each type.")
@click.option(
    "--exclude", multiple=True, type=_options.PATH, metavar="DIR", help="Share no question with this dataset."
)
@_options.packs
@_options.workers
@click.option("--scheduler", metavar="ADDRESS", help="Fill the questions on this Dask cluster.")
def command(out: Path | None, seed: int | str | None, **choices: Any) -> None:
    """Build a dataset that `load_dataset` opens.

    With no element, module or setting named, it builds the benchmark. Other elements already in DIR stay. The sizes
    default to the release's: 20 a cell, at least 200 an element, and 5 examples a type.
    """
    from autosteer.cli._progress import terminal_progress
    from autosteer.cli._tables import print_table
    from autosteer.engine.catalog import load_catalog
    from autosteer.release.building import build, default_out
    from autosteer.release.recipe import private_seed

    if isinstance(seed, str):
        seed = private_seed()
        click.echo(f"Private seed: {seed}\nKeep it to rebuild this set. It is not written to the dataset.")
    with terminal_progress() as progress:
        built = build(out, seed=seed, _progress=progress, **choices)
    counts = [(each.test, each.few_shot, each.rows, each.redraws, each.repeats) for each in built]
    rows: list[tuple[Any, ...]] = [(each.element, *numbers) for each, numbers in zip(built, counts, strict=True)]
    if len(built) > 1:
        rows.append(("total", *map(sum, zip(*counts, strict=True))))
    print_table(("element", "test", "few_shot", "rows", "draws discarded", "repeats dropped"), rows)
    out = out or Path(
        default_out(load_catalog(choices["packs"]), [each.element for each in built], choices["benchmark"])
    )
    path = f"./{out}" if str(out) in _LOADERS else str(out)
    arguments = [path, built[0].element] if len(built) == 1 else [path]
    quoted = ", ".join(json.dumps(argument, ensure_ascii=False) for argument in arguments)
    click.echo(f"\nfrom datasets import load_dataset\ndata = load_dataset({quoted})")
