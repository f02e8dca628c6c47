import json
from dataclasses import asdict
from typing import Any

import click

from autosteer.cli import _options
from autosteer.cli._tables import print_table


@click.command()
@_options.benchmark
@_options.modules
@_options.settings
@_options.published
@_options.packs
@_options.as_json
def command(as_json: bool, **choices: Any) -> None:
    """List the elements."""
    from autosteer.release.descriptions import elements

    infos = elements(**choices)
    if as_json:
        click.echo(json.dumps([asdict(info) for info in infos], indent=2))
        return
    print_table(
        ("id", "element", "grading", "questions", "name"),
        [(info.id, info.element, info.grading, info.test_questions, info.name) for info in infos],
    )
