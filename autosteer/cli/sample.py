from pathlib import Path

import click

from autosteer.cli import _options
from autosteer.cli._show import show


@click.command()
@click.argument("element")
@click.option("-n", "n", type=_options.WholeNumber(), default=1, show_default=True, help="How many questions.")
@click.option("--seed", type=_options.SEED, default=0, show_default=True)
@click.option("--type", "type", metavar="NAME", help="Only this type.")
@click.option("--difficulty", type=_options.WholeNumber(1), metavar="LEVEL", help="Only this level.")
@_options.packs
@_options.as_json
def command(
    element: str, n: int, seed: int, type: str | None, difficulty: int | None, packs: tuple[Path, ...], as_json: bool
) -> None:
    """Print questions with their keys, mistakes and explanations."""
    from autosteer.engine.single_questions import sample

    show(sample(element, n, seed=seed, type=type, difficulty=difficulty, packs=packs), as_json, packs)
