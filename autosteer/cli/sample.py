from pathlib import Path
from typing import Any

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
@click.option("--story", type=_options.WholeNumber(1), metavar="NUMBER", help="Only this story, such as a new one.")
@_options.packs
@_options.as_json
def command(
    element: str,
    n: int,
    seed: int,
    type: tuple[str, ...],
    difficulty: tuple[int, ...],
    stories: str | None,
    story: int | None,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Print questions with their keys, mistakes and explanations."""
    from autosteer.engine.single_questions import sample, sample_story

    if story and stories:
        raise click.UsageError("give --story or --stories, not both")
    chosen: dict[str, Any] = {"seed": seed, "type": type, "difficulty": difficulty, "packs": packs}
    questions = sample_story(element, story, n, **chosen) if story else sample(element, n, stories=stories, **chosen)
    show(questions, as_json, packs)
