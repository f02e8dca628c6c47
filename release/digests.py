"""Compares default questions with the digests in release/digests/, so that they change only on purpose."""

import tempfile
from pathlib import Path
from typing import Any

import click

import autosteer
from autosteer.release.manifest import Manifest, read_manifest
from autosteer.release.workers import available_cores

DIGESTS = Path(__file__).with_name("digests")
# The start of a default build stands for one that takes long: here, a question of each level.
SIZES: dict[str, dict[str, Any]] = {"advanced": {"per_cell": 0, "floor": 9}}


def built(elements: tuple[str, ...], benchmark: str, workers: int) -> Manifest:
    with tempfile.TemporaryDirectory() as folder:
        autosteer.build(folder, elements=elements, benchmark=benchmark, workers=workers, **SIZES.get(benchmark, {}))
        return read_manifest(Path(folder)) or {}


@click.command(help=__doc__)
@click.argument("elements", nargs=-1)
@click.option("--data", type=click.Path(exists=True, path_type=Path), help="Such a build, to save making one.")
@click.option("--benchmark", default="steer")
@click.option("--write", is_flag=True, help="Record the changes, where it would otherwise fail.")
@click.option("--workers", default=available_cores())
def main(elements: tuple[str, ...], data: Path | None, benchmark: str, write: bool, workers: int) -> None:
    manifest = read_manifest(data) if data else built(elements, benchmark, workers)
    if not manifest:
        raise click.ClickException(f"{data} has no manifest")
    changed = []
    for name, record in manifest.items():
        path = DIGESTS / f"{name}.txt"
        text = "".join(f"{split} {stored.digest}\n" for split, stored in record.splits.items())
        if not path.exists() or path.read_text() != text:
            changed.append(name)
            if write:
                path.write_text(text)
    if changed and not write:
        raise click.ClickException(f"the questions changed in {', '.join(changed)}; `make generated` records that")
    click.echo(f"Recorded {', '.join(changed)}." if changed else f"All {len(manifest)} elements match their digests.")


if __name__ == "__main__":
    main()
