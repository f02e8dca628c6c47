"""Measures the advanced elements at each level: the steps of the best solver that we know, time and length.

Each module in steps/ has `counted(problem)`, which gives the key and the additions and comparisons of payoffs made.
"""

import runpy
from itertools import islice
from pathlib import Path
from statistics import median_low
from time import process_time

import click

from autosteer.engine.catalog import load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import fresh_questions


def measured(entry: Entry, level: int, size: int) -> str:
    counted = runpy.run_path(str(Path(__file__).with_name("steps") / f"{entry.name}.py"))["counted"]
    questions = fresh_questions(entry, 0, Kinds.of(None, level))
    next(questions)  # loads the templates
    start = process_time()
    drawn = list(islice(questions, size))
    made = process_time()
    keys = [entry.element.check(each.telling.problem) for each in drawn]  # type: ignore[attr-defined]
    checked = process_time()
    found, steps = zip(*(counted(each.telling.problem) for each in drawn), strict=True)
    if list(found) != keys:
        raise click.ClickException(f"the counted solver misses a key of {entry.name} at level {level}")
    longest = max(len(each.question.parts[0].text) for each in drawn)
    times = f"{size / (made - start):10.1f} {(checked - made) / size:8.3f}"
    return f"{entry.name:24} {level:5} {min(steps):9,} {median_low(steps):9,} {times} {longest:10,}"


@click.command(help=__doc__)
@click.argument("elements", nargs=-1)
@click.option("--level", "levels", multiple=True, type=int, default=range(1, 10))
@click.option("--size", default=9, help="Questions at each level, and five times as many up to level 5.")
def main(elements: tuple[str, ...], levels: tuple[int, ...], size: int) -> None:
    catalog = load_catalog()
    click.echo(f"{'element':24} level    fewest    median  per CPU-s  check s  characters")
    for name in catalog.select(elements, benchmark="advanced"):
        for level in levels:
            click.echo(measured(catalog.entry(name), level, size * (5 if level <= 5 else 1)))


if __name__ == "__main__":
    main()
