"""manifest.json: the format version, and for each element how it was built and what its files hash to."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.release.reading import data_file

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CARD = "README.md"
ELEMENT_DOCUMENTS = ("ELEMENTS.md", "elements.csv", "elements.jsonl")
DOCUMENTS = (MANIFEST, *ELEMENT_DOCUMENTS, CARD)


@dataclass(frozen=True)
class SplitRecord:
    questions: int
    rows: int
    sha256: str  # of the file
    digest: str  # of the rows without `generator`, so that it outlasts a new commit or Parquet writer


@dataclass(frozen=True)
class ElementRecord:
    seed: int | None  # None if the seed is private
    per_cell: int
    floor: int
    few_shot: int
    excluded: bool  # whether other datasets' questions were kept out, so that the seed alone doesn't rebuild it
    generator: str
    splits: dict[str, SplitRecord]


Manifest = Mapping[str, ElementRecord]


def manifest_text(manifest: Manifest) -> str:
    elements = {name: asdict(record) for name, record in sorted(manifest.items())}
    return json.dumps({"format_version": FORMAT_VERSION, "elements": elements}, indent=2) + "\n"


def parse_manifest(text: str | bytes, source: object) -> Manifest:
    """`source` names the file in errors."""
    try:
        content = json.loads(text)
        if content["format_version"] != FORMAT_VERSION:
            raise AutosteerError(f"{source} has format {content['format_version']}; it needs a newer autosteer")
        manifest = {
            name: ElementRecord(**{**record, "splits": {s: SplitRecord(**r) for s, r in record["splits"].items()}})
            for name, record in content["elements"].items()
        }
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise AutosteerError(f"{source} is not an autosteer manifest ({type(error).__name__}: {error})") from error
    # These names become paths.
    if not all(name.isidentifier() for element, record in manifest.items() for name in (element, *record.splits)):
        raise AutosteerError(f"{source} is not an autosteer manifest (it has a malformed element or split name)")
    return manifest


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    return parse_manifest(path.read_bytes(), path) if path.is_file() else None


def data_files(manifest: Manifest) -> list[str]:
    return [data_file(element, split) for element, record in manifest.items() for split in record.splits]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def mismatched_files(folder: Path, element: str, record: ElementRecord) -> list[str]:
    """The element's files that are missing or are not the ones that the manifest describes."""
    expected = {data_file(element, split): stored.sha256 for split, stored in record.splits.items()}
    return [
        name for name, sha256 in expected.items() if not (folder / name).is_file() or file_hash(folder / name) != sha256
    ]


def dataset_digest(manifest: Manifest) -> str:
    """Sixteen hex digits that change whenever a row does."""
    digests = sorted((name, s, r.digest) for name, record in manifest.items() for s, r in record.splits.items())
    return hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:16]
