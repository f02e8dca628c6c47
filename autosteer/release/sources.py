"""Finds the dataset that `--data` names: a folder, or a repository on the Hub."""

import re
from pathlib import Path

from autosteer.arguments import Folder
from autosteer.errors import AutosteerError
from autosteer.release.manifest import MANIFEST
from autosteer.release.reading import data_file, stored_elements

REPOSITORY_ID = r"\w[\w.-]*/\w[\w.-]*"


def local_copy(data: Folder) -> Path:
    """`owner/name` or `owner/name@revision` is a repository, unless `owner` is a folder here."""
    folder = Path(data)
    named = re.fullmatch(rf"({REPOSITORY_ID})(?:@(\S+))?", data) if isinstance(data, str) else None
    if named and not Path(folder.parts[0]).exists():
        folder = _download(named[1], named[2])
    stored_elements(folder)
    return folder


def _download(repo_id: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    wanted = [data_file("*", "*"), MANIFEST, "elements.jsonl"]
    try:
        return Path(str(snapshot_download(repo_id, repo_type="dataset", revision=revision, allow_patterns=wanted)))
    except Exception as error:
        cause = type(error).__name__
        raise AutosteerError(f"{repo_id} is not a folder, and could not be fetched from the Hub ({cause})") from error
