from pathlib import Path

import click

from autosteer.cli import _options
from autosteer.cli._show import show


@click.command()
@click.argument("element")
@click.option("-n", "n", type=_options.WholeNumber(), default=1, show_default=True, help="How many questions.")
@click.option("--seed", type=_options.SEED, default=0, show_default=True)
@_options.types
@_options.difficulties
@_options.stories
@_options.packs
@_options.as_json
def command(
    element: str,
    n: int,
    seed: int,
    type: tuple[str, ...],
    difficulty: tuple[int, ...],
    stories: str | None,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Print questions with their keys, mistakes and explanations."""
    from autosteer.engine.single_questions import sample

    show(sample(element, n, seed=seed, type=type, difficulty=difficulty, stories=stories, packs=packs), as_json, packs)
