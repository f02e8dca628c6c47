import shlex
from pathlib import Path

import click

from autosteer.cli import _options

_NEXT_STEPS = """
The filler draws, solves and checks a problem. The template file tells it, in stories that give the words and ranges
which the filler reads. Set `module` to one that `autosteer list` shows. After rewriting both:

autosteer sample {name} {pack}
autosteer check {pack}
autosteer balance --element {name} {pack}
autosteer audit --element {name} {pack}"""


@click.command()
@click.argument("name")
@click.option("--pack", type=_options.PATH, required=True, metavar="DIR", help="Created if need be.")
def command(name: str, pack: Path) -> None:
    """Start an element of your own: a filler and a template file that work as they are."""
    from autosteer.cli._starter import write_starter
    from autosteer.engine.catalog import load_catalog

    for path in write_starter(name, pack):
        click.echo(f"Wrote {path}")
    if name in load_catalog():
        click.echo(
            f"With this pack, yours takes the place of the built-in {name}. To add stories to that one instead, "
            f"delete these files and see `autosteer list --element {name}`."
        )
    click.echo(_NEXT_STEPS.format(name=name, pack=f"--pack {shlex.quote(str(pack))}"))
