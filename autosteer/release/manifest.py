"""manifest.json: the format version, and for each element how it was built and what its files hash to."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from autosteer.engine.errors import AutosteerError
from autosteer.engine.expecting import expect
from autosteer.engine.halves import HALVES
from autosteer.engine.kinds import Kinds
from autosteer.engine.limits import parse_json, read_bytes
from autosteer.engine.text_files import decode
from autosteer.release.reading import SPLITS, data_file

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CARD = "README.md"
ELEMENT_DOCUMENTS = ("ELEMENTS.md", "elements.csv", "elements.jsonl")
DOCUMENTS = (MANIFEST, *ELEMENT_DOCUMENTS, CARD)

_Count = Annotated[int, msgspec.Meta(ge=0)]
_Split = Annotated[str, msgspec.Meta(pattern=rf"\A({'|'.join(SPLITS)})\Z")]
_Half = Annotated[str, msgspec.Meta(pattern=rf"\A({'|'.join(HALVES)})\Z")]
# An element's name becomes a path.
_Name = Annotated[str, msgspec.Meta(pattern=r"\A[a-z][a-z0-9_]*\Z")]


@dataclass(frozen=True)
class SplitRecord:
    questions: _Count
    rows: _Count
    sha256: str  # of the file
    digest: str  # of the rows without `generator`, so that it outlasts a new commit or Parquet writer


@dataclass(frozen=True)
class ElementRecord:
    seed: _Count | None  # None if the seed is private
    per_cell: _Count
    floor: _Count
    few_shot: _Count
    excluded: bool  # whether other datasets' questions were kept out, so that the seed alone doesn't rebuild it
    generator: str
    splits: dict[_Split, SplitRecord]
    types: tuple[str, ...] = ()  # those chosen, if not all
    levels: tuple[_Count, ...] = ()
    stories: _Half | None = None  # the half, if not both


Manifest = Mapping[str, ElementRecord]


def manifest_text(manifest: Manifest) -> str:
    # Release 0.1.0 can read a manifest without `types`, `levels` and `stories`.
    records = {name: asdict(record).items() for name, record in sorted(manifest.items())}
    elements = {
        name: {key: value for key, value in record if value or key not in Kinds._fields}
        for name, record in records.items()
    }
    return json.dumps({"format_version": FORMAT_VERSION, "elements": elements}, indent=2) + "\n"


@dataclass(frozen=True)
class _Header:
    format_version: int


@dataclass(frozen=True)
class _Content:
    elements: dict[_Name, ElementRecord]


def parse_manifest(data: bytes, source: object) -> Manifest:
    """`source` names the file in errors."""
    try:
        content = parse_json(decode(data))
        if (version := msgspec.convert(content, _Header, strict=False).format_version) != FORMAT_VERSION:
            raise AutosteerError(f"{source} has format {version}; it needs a newer autosteer")
        manifest = msgspec.convert(content, _Content, strict=False).elements
        for name, record in manifest.items():
            expect("test" in record.splits, f"{name} has no test split")
            expect(record.per_cell or record.floor, f"{name} has neither `per_cell` nor `floor`")
    except (ValueError, msgspec.ValidationError) as error:
        raise AutosteerError(f"{source} is not an autosteer manifest: {error}") from error
    return manifest


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    return parse_manifest(read_bytes(path), path) if path.is_file() else None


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
