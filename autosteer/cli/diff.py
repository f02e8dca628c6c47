import json
from collections import Counter

import click

from autosteer.cli import _options
from autosteer.cli._tables import print_table


@click.command()
@click.argument("old")
@click.argument("new")
@click.option("--list", "listed", is_flag=True, help="Name each question that changed, by its base_id.")
@_options.as_json
def command(old: str, new: str, listed: bool, as_json: bool) -> None:
    """Say which questions were added, dropped, reworded or given another key.

    OLD and NEW are datasets: folders, or repositories on the Hub. --json prints a line for each question that changed.
    """
    from autosteer.release.differences import KINDS, changes, expect_whole, in_words
    from autosteer.release.reading import stored_elements
    from autosteer.release.sources import local_copy

    before, after = local_copy(old), local_copy(new)
    expect_whole(before)
    expect_whole(after)
    counts: dict[str, Counter[str]] = {}
    for element in sorted({*stored_elements(before), *stored_elements(after)}):
        for change in changes(before, after, element):
            counts.setdefault(element, Counter())[change.kind] += 1
            if as_json:
                click.echo(json.dumps(change._asdict()))
            elif listed:
                ids = " -> ".join(dict.fromkeys(filter(None, (change.old, change.new))))
                click.echo(f"{element} {change.split} {change.kind} {ids}")
    if as_json:
        return
    if counts:
        print_table(("element", *KINDS), [(name, *(found[kind] for kind in KINDS)) for name, found in counts.items()])
    advice = " --list names them." if counts and not listed else ""
    click.echo(f"From {old} to {new}: {in_words(sum(counts.values(), Counter()))}.{advice}")
