from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@_options.benchmark
@_options.elements
@_options.modules
@_options.settings
@_options.packs
@click.option("--deep", is_flag=True, help="Draw ten times as many questions.")
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
def command(
    benchmark: tuple[str, ...],
    elements: tuple[str, ...],
    modules: tuple[str, ...],
    settings: tuple[str, ...],
    packs: tuple[Path, ...],
    deep: bool,
    seed: int,
) -> None:
    """Run the property suite on elements.

    With --pack and nothing else named, it checks the elements that the packs add or add stories to.
    """
    from autosteer.engine.catalog import load_catalog
    from autosteer.quality.suite import DEEP, QUICK, check_element

    catalog = load_catalog(packs)
    if not (elements or modules or settings or benchmark):
        elements = tuple(name for pack in catalog.user_packs for name in (*pack.fillers, *pack.template_files))
    failed = 0
    for name in catalog.select(elements, modules, settings, benchmark=benchmark):
        faults, warnings = check_element(catalog.entry(name), DEEP if deep else QUICK, seed)
        click.echo(
            "\n  ".join([f"{name}: {'FAILED' if faults else 'ok'}", *faults, *(f"warning: {w}" for w in warnings)])
        )
        failed += bool(faults)
    if failed:
        raise click.ClickException(f"{failed} of the elements failed")
