import math
from pathlib import Path

import click

from autosteer.cli import _options
from autosteer.engine.errors import AutosteerError

_LONGEST_TIMEOUT = 86_400


def _timeout(context: click.Context, parameter: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds) or seconds > _LONGEST_TIMEOUT:
        raise click.BadParameter(f"it must be a number of at most {_LONGEST_TIMEOUT:,}")
    return seconds


@click.command()
@click.argument("repo_id")
@click.option("--from", "folder", type=_options.PATH, default="steer", show_default=True, metavar="DIR")
@click.option("--private", is_flag=True, help="Create the repository as private; refuse one that is public.")
@click.option("--revision", metavar="BRANCH", help="Commit to this branch, creating it if need be.")
@click.option("--tag", metavar="NAME", help="Tag the commit.")
@click.option("--prune", is_flag=True, help="Remove the elements that are on the Hub but not in DIR.")
@click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    callback=_timeout,
    default=120,
    metavar="SECONDS",
    help="How long the Hub may stay silent.  [default: 120]",
)
@_options.packs
@_options.workers
def command(
    repo_id: str,
    folder: Path,
    private: bool,
    revision: str | None,
    tag: str | None,
    prune: bool,
    dry_run: bool,
    timeout: float,
    packs: tuple[Path, ...],
    workers: int,
) -> None:
    """Verify a dataset and publish it to the Hugging Face Hub in one commit.

    It uses the login of `hf auth login`, or HF_TOKEN.
    """
    from autosteer.quality.verification import verify
    from autosteer.release.hub_client import limit_waiting
    from autosteer.release.pushing import Push

    limit_waiting(timeout)
    report = verify(folder, packs=packs, workers=workers)
    if faults := report.faults:
        raise AutosteerError(f"{folder} fails `autosteer verify`, first at {faults[0].where}: {faults[0].what}")
    if not report.passed:
        raise AutosteerError(f"{report.unverified:,} questions of {folder} are not verified; see `autosteer verify`")
    for warning in report.warnings:
        click.echo(f"Warning: {warning}", err=True)
    push = Push(folder, repo_id, revision, tag, private)
    changes = push.changes
    if changes.removed and not (prune or dry_run):
        raise AutosteerError(f"this would remove {', '.join(changes.removed)} from {repo_id}; add --prune to do so")
    visibility = "private" if private else "public, unless its owner's default is private"
    steps = {
        "create": [f"{repo_id} ({visibility})"] if push.remote.head is None else [],
        "create the branch": [revision] if revision and not push.remote.has_branch else [],
        "add": [*changes.added, *changes.missing_documents],
        "replace": changes.replaced,
        "update": changes.changed_documents,
        "remove" if prune else "remove (needs --prune)": changes.removed,
        "tag": [tag] if tag else [],
    }
    for verb, names in steps.items():
        if names:
            click.echo(f"{verb}: {', '.join(names)}")
    if not changes:
        click.echo(f"{repo_id} already has this data; there is nothing to commit.")
    if dry_run:
        click.echo("Dry run: nothing was written.")
        return
    head = push.send()
    branch = f', revision="{revision}"' if revision else ""
    click.echo(f'The dataset is at commit {head}.\n\nload_dataset("{repo_id}"{branch})')
