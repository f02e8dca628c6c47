"""Options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

elements = click.option("--element", "elements", multiple=True, metavar="NAME", help="An element. Repeatable.")
modules = click.option("--module", "modules", multiple=True, metavar="NAME", help="A module's id or name. Repeatable.")
settings = click.option(
    "--setting", "settings", multiple=True, metavar="NAME", help="A setting's id or name. Repeatable."
)
packs = click.option(
    "--pack", "packs", multiple=True, type=PATH, metavar="DIR", help="A pack of your own; its code runs. Repeatable."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")
published = click.option("--published", is_flag=True, help="Only the 58 elements of the published STEER dataset.")


def _all_cores() -> int:
    from autosteer.release.workers import available_cores

    return available_cores()


workers = click.option(
    "--workers", type=click.IntRange(min=1), default=_all_cores, metavar="N", help="Processes.  [default: one a core]"
)
