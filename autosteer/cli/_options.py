"""Options that several commands share."""

from collections.abc import Callable, Iterable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from autosteer.engine.arguments import LARGEST, MOST_DIGITS
from autosteer.engine.halves import HALVES

Command = Callable[..., Any]


class WholeNumber(click.IntRange):
    """Keeps its upper limit out of the help, and a number of thousands of digits out of the error."""

    def __init__(self, least: int = 0, most: int | None = LARGEST) -> None:
        super().__init__(min=least)
        self._most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        if len(str(value)) > MOST_DIGITS:
            self.fail(f"it is over the limit of {MOST_DIGITS:,} digits", param, ctx)
        number: int = super().convert(value, param, ctx)
        if self._most is not None and number > self._most:
            self.fail(f"it is over the limit of {self._most:,}", param, ctx)
        return number


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda wrapped, option: option(wrapped), reversed(options), command)


SEED = WholeNumber(most=None)
PATH = click.Path(path_type=Path)
FILE = click.Path(path_type=Path, dir_okay=False)

elements = click.option("--element", "elements", multiple=True, metavar="NAME", help="An element. Repeatable.")
modules = click.option("--module", "modules", multiple=True, metavar="NAME", help="A module's id or name. Repeatable.")
settings = click.option(
    "--setting", "settings", multiple=True, metavar="NAME", help="A setting's id or name. Repeatable."
)
benchmark = click.option(
    "--benchmark", multiple=True, metavar="NAME", help="The benchmark to choose from. Repeatable.  [default: steer]"
)
types = click.option("--type", "type", multiple=True, metavar="NAME", help="Only this type of question. Repeatable.")
difficulties = click.option(
    "--difficulty", multiple=True, type=WholeNumber(1), metavar="LEVEL", help="Only this level. Repeatable."
)
stories = click.option(
    "--stories",
    multiple=True,
    type=click.Choice(HALVES),
    # The other selections are repeatable, so naming both halves must not mean the last.
    callback=lambda context, parameter, named: named[0] if len(set(named)) == 1 else None,
    help="Only this fixed half of each element's stories.",
)
selections = together(benchmark, settings, modules, elements, types, difficulties, stories)
packs = click.option(
    "--pack", "packs", multiple=True, type=PATH, metavar="DIR", help="A pack of your own; its code runs. Repeatable."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")
published = click.option("--published", is_flag=True, help="Only the 58 elements of the published STEER dataset.")


def _all_cores() -> int:
    from autosteer.release.workers import available_cores

    return available_cores()


workers = click.option(
    "--workers", type=WholeNumber(1), default=_all_cores, metavar="N", help="Processes.  [default: one a core]"
)
data = click.option("--data", metavar="DIR_OR_REPO", help="The dataset.  [default: the benchmark's folder]")
missing = click.option(
    "--missing",
    type=click.Choice(["skip", "wrong"]),
    default="skip",
    show_default=True,
    help="What to do with a question that has a missing or failed part.",
)
per_element = click.option(
    "--per-element", type=WholeNumber(1), metavar="N", help="A fair sample of N questions of each element."
)
shots = click.option("--shots", type=WholeNumber(), default=0, metavar="N", help="Examples from few_shot.")
chain_of_thought = click.option("--chain-of-thought", is_flag=True, help="Ask for reasoning before the answer.")


def expect_not_an_input(out: Path | None, dataset: Path, inputs: Iterable[Path] = ()) -> None:
    from autosteer.release.manifest import DOCUMENTS

    read = [*inputs, *(dataset / name for name in DOCUMENTS), *dataset.glob("data/*/*.parquet")]
    if out and out.resolve() in map(Path.resolve, read):
        raise click.UsageError(f"{out} is also an input, and would be overwritten")
