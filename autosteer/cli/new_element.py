import shlex
from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@click.argument("name")
@click.option("--pack", type=_options.PATH, required=True, metavar="DIR", help="Created if need be.")
def command(name: str, pack: Path) -> None:
    """Start an element of your own: a filler and a template file that work as they are."""
    from autosteer.cli._starter import write_starter

    for path in write_starter(name, pack):
        click.echo(f"Wrote {path}")
    flag = f"--pack {shlex.quote(str(pack))}"
    click.echo(f"\nautosteer sample {name} {flag}\nautosteer check {flag}\nautosteer audit --element {name} {flag}")
