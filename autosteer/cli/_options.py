"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click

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
packs = click.option(
    "--pack", "packs", multiple=True, type=PATH, metavar="DIR", help="A pack of your own; its code runs. Repeatable."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON for programs.")
published = click.option("--published", is_flag=True, help="Only the 58 elements of the published STEER dataset.")


def _all_cores() -> int:
    from autosteer.release.workers import available_cores

    return available_cores()


workers = click.option(
    "--workers", type=click.IntRange(min=1), default=_all_cores, metavar="N", help="Processes.  [default: one a core]"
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
    "--per-element", type=click.IntRange(min=1), metavar="N", help="A fair sample of N questions of each element."
)
shots = click.option("--shots", type=click.IntRange(min=0), default=0, metavar="N", help="Examples from few_shot.")
chain_of_thought = click.option("--chain-of-thought", is_flag=True, help="Ask for reasoning before the answer.")


def expect_not_an_input(out: Path | None, dataset: Path, inputs: Iterable[Path] = ()) -> None:
    from autosteer.release.manifest import DOCUMENTS

    read = [*inputs, *(dataset / name for name in DOCUMENTS), *dataset.glob("data/*/*.parquet")]
    if out and out.resolve() in map(Path.resolve, read):
        raise click.UsageError(f"{out} is also an input, and would be overwritten")
