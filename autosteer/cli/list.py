import json
from dataclasses import asdict
from typing import Any

import click

from autosteer.cli import _options
from autosteer.cli._tables import print_table


@click.command()
@_options.benchmark
@_options.elements
@_options.modules
@_options.settings
@_options.published
@_options.packs
@_options.as_json
def command(as_json: bool, elements: tuple[str, ...], **choices: Any) -> None:
    """List the elements. With one --element, say what a new story for it must give."""
    from autosteer.cli._element_guide import print_guide
    from autosteer.engine.catalog import load_catalog
    from autosteer.release import descriptions

    infos, catalog = descriptions.elements(elements, **choices), load_catalog(choices["packs"])
    if as_json:
        click.echo(json.dumps([asdict(info) for info in infos], indent=2))
    elif elements and len(infos) == 1:
        print_guide(catalog.entry(infos[0].element), infos[0])
    else:
        print_table(
            ("id", "element", "module", "grading", "questions", "name"),
            [(each.id, each.element, each.module_id, each.grading, each.test_questions, each.name) for each in infos],
        )
        listed = {name for info in infos for name in info.benchmarks[:1]}
        others = [name for name in catalog.benchmarks if name not in listed]
        advice = f" --benchmark lists {', '.join(others)}." if others else ""
        click.echo(f"\n--element NAME describes one, for writing stories.{advice}", err=True)
