"""Fetches a dataset from the Hub. Left to itself, the client answers any failure with what it has cached."""

import logging
import re
from pathlib import Path

import huggingface_hub as hub
from huggingface_hub.utils import filter_repo_objects  # type: ignore[attr-defined]

from autosteer.engine.errors import AutosteerError
from autosteer.release.hub_client import TryAgain, Unreachable, limited_waiting, with_retries
from autosteer.release.manifest import MANIFEST, data_files, read_manifest
from autosteer.release.reading import data_file

_WANTED = [data_file("*", "*"), MANIFEST, "elements.jsonl"]
_SILENT_SECONDS = 30


def download(repo_id: str, revision: str | None) -> Path:
    """The folder in the client's cache. Only with no connection may it be out of date, and a warning then says so."""
    # A commit never changes.
    if re.fullmatch(r"[0-9a-f]{40}", revision or "") and (cached := _cached(repo_id, revision)) and _is_whole(cached):
        return cached
    try:
        return with_retries(lambda: _current(repo_id, revision))
    except AutosteerError as error:
        cached = _cached(repo_id, revision)
        if cached and isinstance(error, Unreachable):
            logging.getLogger("autosteer").warning(
                "Warning: using the cached %s@%s, which may be out of date or partial: %s", repo_id, cached.name, error
            )
            return cached
        advice = f"; the cached revision is {repo_id}@{cached.name}" if cached else ""
        raise AutosteerError(f"{repo_id} is not a folder, and could not be fetched: {error}{advice}") from error


def _current(repo_id: str, revision: str | None) -> Path:
    with limited_waiting(_SILENT_SECONDS):
        info = hub.HfApi().dataset_info(repo_id, revision=revision)
        folder = _snapshot(repo_id, revision, cached_only=False)
    files = filter_repo_objects((file.rfilename for file in info.siblings or ()), allow_patterns=_WANTED)
    if folder.name != info.sha or not all((folder / name).is_file() for name in files):
        raise TryAgain("the Hub did not give the current files")
    return folder


def _cached(repo_id: str, revision: str | None) -> Path | None:
    try:
        return _snapshot(repo_id, revision, cached_only=True)
    except (OSError, ValueError):
        return None


def _is_whole(folder: Path) -> bool:
    """`load_dataset` shares the cache, and fetches only the elements that it is asked for."""
    manifest = read_manifest(folder)
    return manifest is not None and all((folder / name).is_file() for name in data_files(manifest))


def _snapshot(repo_id: str, revision: str | None, cached_only: bool) -> Path:
    folder = hub.snapshot_download(
        repo_id, repo_type="dataset", revision=revision, allow_patterns=_WANTED, local_files_only=cached_only
    )
    return Path(str(folder))
