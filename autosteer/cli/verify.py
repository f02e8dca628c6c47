import json
from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@click.argument("folder", type=_options.PATH, default="steer", metavar="[DIR]")
@_options.packs
@_options.workers
@_options.as_json
def command(folder: Path, packs: tuple[Path, ...], workers: int, as_json: bool) -> None:
    """Check a dataset's format and keys, and regenerate every row.

    DIR defaults to `steer`. Names each bad question, and exits with 1 if there is any.
    """
    from autosteer.quality.verification import verify

    report = verify(folder, packs=packs, workers=workers)
    if as_json:
        faults = [fault._asdict() for fault in report.faults]
        click.echo(json.dumps({**vars(report), "faults": faults, "passed": report.passed}, indent=2))
    else:
        for where, what in report.faults:
            click.echo(f"{where}: {what}")
        for reason in report.skipped:
            click.echo(f"Skipped {reason}")
        click.echo(f"{report.questions:,} questions checked, {len(report.faults):,} faults.")
    if not report.passed:
        raise SystemExit(1)
