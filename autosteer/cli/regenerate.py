from pathlib import Path

import click

from autosteer.cli import _options
from autosteer.cli._show import show


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, metavar="(ELEMENT TEMPLATE_ID SEED | --data DIR QUESTION_ID)")
@click.option("--data", type=_options.PATH, metavar="DIR", help="Look the question up in this dataset, and compare.")
@_options.packs
@_options.as_json
def command(arguments: tuple[str, ...], data: Path | None, packs: tuple[Path, ...], as_json: bool) -> None:
    """Rebuild one question from its element, template id and seed."""
    if data and len(arguments) == 1:
        from autosteer.quality.stored import regenerate_stored

        show([regenerate_stored(data, arguments[0], packs)], as_json, packs)
        click.echo(f"This is the question stored in {data}.", err=True)
    elif not data and len(arguments) == 3:
        from autosteer.engine.single_questions import regenerate

        element, template_id, seed = arguments
        if not (seed.isascii() and seed.isdigit()):
            raise click.UsageError(f"the seed must be a whole number from 0, not {seed!r}")
        show([regenerate(element, template_id, _options.SEED(seed), packs=packs)], as_json, packs)
    else:
        raise click.UsageError("give ELEMENT TEMPLATE_ID SEED, or --data DIR and a QUESTION_ID")
