import json
from pathlib import Path

import click

from autosteer.cli import _options

# click exits with 2 on a mistake in the command line.
_NOT_VERIFIED = 3


@click.command()
@click.argument("folder", type=_options.PATH, default="steer", metavar="[DIR]")
@_options.packs
@_options.workers
@_options.as_json
def command(folder: Path, packs: tuple[Path, ...], workers: int, as_json: bool) -> None:
    """Check a dataset's format and keys, and regenerate every row.

    DIR defaults to `steer`. Names each bad question, and exits with 1 if there is any. Exits with 3 if there
    is none, but some keys could not be proved.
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
        for warning in report.warnings:
            click.echo(f"Warning: {warning}")
        unproved = f", {report.unverified:,} not verified" if report.unverified else ""
        click.echo(f"{report.questions:,} questions checked, {len(report.faults):,} faults{unproved}.")
    if not report.passed:
        raise SystemExit(1 if report.faults else _NOT_VERIFIED)
