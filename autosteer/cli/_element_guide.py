"""Prints what a pack's author needs to know of one element."""

import click

from autosteer.cli._tables import print_table
from autosteer.engine.entries import Entry
from autosteer.engine.story_needs import StoryNeeds
from autosteer.release.descriptions import ElementInfo


def print_guide(entry: Entry, info: ElementInfo) -> None:
    stories = StoryNeeds(entry)
    click.secho(f"{info.element}: {info.name}", bold=True)
    click.echo(f"{info.skill}\nModule: {info.benchmarks[0]}/{info.module_id}, {info.module}")
    click.echo(f"Filler: {entry.filler}\nStories: {stories.file}\n")
    print_table(("type", "asks"), list(info.types.items()))
    click.echo()
    print_table(("level", "has"), [(str(level), meaning) for level, meaning in enumerate(info.levels, 1)])
    click.echo(f"\nA new story goes in a pack's templates/{info.element}.yaml, with a number, a domain and a setup.")
    rows = [
        (
            need.kind,
            need.name,
            "all" if need.types == list(info.types) else ", ".join(need.types),
            "no" if need.has_default else "yes",
        )
        for need in stories.needs
    ]
    if rows:
        print_table(("under", "name", "for the types", "required"), rows)
    if stories.macros:
        click.echo(f"Its setup can use the macros {', '.join(stories.macros)}.")
    click.echo(f"\nReword this one, and see it with `autosteer sample {info.element} --pack DIR --story NUMBER`.\n")
    click.echo(stories.model)
