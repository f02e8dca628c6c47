"""Finds the dataset that `--data` names: a folder, or a repository on the Hub."""

import re
from pathlib import Path

from autosteer.engine.arguments import Folder, Names, as_names
from autosteer.engine.benchmarks import STEER
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.release.descriptions import read_descriptions
from autosteer.release.reading import chosen_elements, stored_elements

REPOSITORY_ID = r"\w[\w.-]*/\w[\w.-]*"


def benchmark_folder(benchmark: Names) -> str:
    """Where a benchmark is built and looked for, unless the user names a folder."""
    first, *others = dict.fromkeys(as_names(benchmark) or [STEER])
    if others:
        raise AutosteerError("several benchmarks have no folder of their own; name one with --out or --data")
    return first


def open_dataset(data: Folder | None, elements: Names = (), benchmark: Names = ()) -> tuple[Path, list[str]]:
    """The dataset's folder, and the elements chosen from it: those named, else the benchmarks', else all."""
    folder = local_copy(benchmark_folder(benchmark) if data is None else data)
    names, wanted = chosen_elements(folder, elements), as_names(benchmark)
    if not wanted:
        return folder, names
    described = read_descriptions(folder)
    belongs = {name: described[name].benchmarks if name in described else [STEER] for name in stored_elements(folder)}
    held = dict.fromkeys(each for benchmarks in belongs.values() for each in benchmarks)
    for name in wanted:
        if name not in held:
            raise unknown(f"benchmark in {folder}", name, held)
    return folder, names if as_names(elements) else [name for name in names if set(belongs[name]) & set(wanted)]


def local_copy(data: Folder) -> Path:
    """`owner/name` or `owner/name@revision` is a repository, unless `owner` is a folder here."""
    folder = Path(data)
    named = re.fullmatch(rf"({REPOSITORY_ID})(?:@(\S+))?", data) if isinstance(data, str) else None
    if named and not Path(folder.parts[0]).exists():
        from autosteer.release.downloading import download

        folder = download(named[1], named[2])
    stored_elements(folder)
    return folder
