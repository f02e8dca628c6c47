"""Compares default questions with the digests in release/digests/, so that they change only on purpose."""

import tempfile
from pathlib import Path

import click

import autosteer
from autosteer.release.manifest import Manifest, read_manifest
from autosteer.release.workers import available_cores

DIGESTS = Path(__file__).with_name("digests")


def built(elements: tuple[str, ...], workers: int) -> Manifest:
    with tempfile.TemporaryDirectory() as folder:
        autosteer.build(folder, elements=elements, workers=workers)
        return read_manifest(Path(folder)) or {}


@click.command(help=__doc__)
@click.argument("elements", nargs=-1)
@click.option("--data", type=click.Path(exists=True, path_type=Path), help="A default build, to save making one.")
@click.option("--write", is_flag=True, help="Record the changes, where it would otherwise fail.")
@click.option("--workers", default=available_cores())
def main(elements: tuple[str, ...], data: Path | None, write: bool, workers: int) -> None:
    manifest = read_manifest(data) if data else built(elements, workers)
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
