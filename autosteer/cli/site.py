from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@click.option("--out", type=_options.PATH, default="site", show_default=True, metavar="DIR")
@click.option("--benchmark", multiple=True, metavar="NAME", help="Only this benchmark. Repeatable.  [default: all]")
@_options.packs
def command(out: Path, benchmark: tuple[str, ...], packs: tuple[Path, ...]) -> None:
    """Write a static site with each element's description and questions to try."""
    from autosteer.pages.site import write_site

    click.echo(f"Wrote pages for {write_site(out, packs, benchmark)} elements. Open {out / 'index.html'}.")
