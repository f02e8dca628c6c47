from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from autosteer.cli import _options

if TYPE_CHECKING:
    from autosteer.quality.balancing import Balanced

_WORTH_SHOWING = 0.05


@click.command()
@click.option("--element", "elements", multiple=True, required=True, metavar="NAME", help="An element. Repeatable.")
@_options.types
@_options.difficulties
@_options.packs
def command(
    elements: tuple[str, ...], type: tuple[str, ...], difficulty: tuple[int, ...], packs: tuple[Path, ...]
) -> None:
    """Work out which seeds to pass over, so that an element's rules of thumb stay near chance.

    Writes balance/NAME.json in the element's pack, and prints each rule's points over chance before and after.
    """
    from autosteer.engine.catalog import load_catalog
    from autosteer.engine.kinds import Kinds
    from autosteer.engine.plan import entries_with
    from autosteer.engine.rules_of_thumb import rule_meanings
    from autosteer.quality.balancing import balance

    catalog, kinds = load_catalog(packs), Kinds.of(type, difficulty)
    for entry in entries_with(kinds, list(map(catalog.entry, elements))):
        if not rule_meanings(entry.element):
            raise click.ClickException(f"{entry.name} names no rules of thumb, so there is nothing to balance")
        for found in balance(entry, kinds):
            click.echo("\n    ".join(_lines(entry.name, found)))


def _lines(element: str, found: "Balanced") -> Iterator[str]:
    kept = f"keeps {found.kept:.0%} of {found.draws:,} seeds; {found.classic:.0%} offer the classic mistake"
    yield f"{element}, {found.type}, level {found.level}: {kept}"
    for rule, after in found.after.items():
        yield f"{100 * found.before[rule]:+6.1f} -> {100 * after:+5.1f}  {rule}"
    if found.unevenness > _WORTH_SHOWING:
        yield f"a class of `brief.evenly` is {100 * found.unevenness:.0f} points off its share"
    if found.open_pattern:
        told = (f"{name} {'>' if above else '<='} {cut:g}" for name, above, cut in found.open_pattern.conditions)
        yield f"still a tell: {' and '.join(told)}"
