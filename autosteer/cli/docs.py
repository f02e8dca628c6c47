from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if the files are stale.")
@click.option("--out", type=_options.PATH, metavar="DIR", help="[default: the repository's root, else this folder]")
@_options.benchmark
@_options.packs
def command(check: bool, out: Path | None, benchmark: tuple[str, ...], packs: tuple[Path, ...]) -> None:
    """Write ELEMENTS.md, elements.csv and elements.jsonl."""
    from autosteer.engine.packs import BUILT_IN
    from autosteer.release.descriptions import elements
    from autosteer.release.documents import element_documents
    from autosteer.release.manifest import MANIFEST

    folder = out or (BUILT_IN if (BUILT_IN / "pyproject.toml").exists() and not (packs or benchmark) else Path())
    if (folder / MANIFEST).exists():
        raise click.UsageError(f"{folder} is a dataset, whose documents `autosteer build` writes")
    texts = {
        folder / name: text for name, text in element_documents(elements(benchmark=benchmark, packs=packs)).items()
    }
    stale = [path for path, text in texts.items() if not path.exists() or path.read_text("utf-8", "replace") != text]
    if check and stale:
        raise click.ClickException(f"stale: {', '.join(path.name for path in stale)}; run `autosteer docs`")
    for path in stale:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(texts[path], encoding="utf-8", newline="")
    click.echo(f"Wrote {', '.join(map(str, stale))}." if stale else "The documents are up to date.")
