"""The bytes of a predictions file, and the limits on them. docs/scoring.md lists the limits."""

import gzip
import io
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import MEGABYTE, expect_size

MOST_BYTES = 4_000 * MEGABYTE
MOST_LINES = 50_000_000
MOST_COLUMNS = 2_000
# The ids keep real predictions far below this.
_MOST_RATIO = 200
ALWAYS_UNPACKED = 100 * MEGABYTE


def file_bytes(path: Path) -> bytes:
    """Reads once, as a pipe allows, and unpacks gzip. `-` is standard input."""
    if str(path) == "-":
        data = _read(path, sys.stdin.buffer.read, MOST_BYTES)
    else:
        expect_size(path, path.stat().st_size, MOST_BYTES)
        with path.open("rb") as file:
            data = _read(path, file.read, MOST_BYTES)
    if not data.startswith(b"\x1f\x8b"):
        return data
    most = min(MOST_BYTES, _most_unpacked(len(data)))
    try:
        return _read(f"{path}, unpacked,", gzip.GzipFile(fileobj=io.BytesIO(data)).read, most)
    except (OSError, EOFError, zlib.error) as error:
        raise AutosteerError(f"{path} is not a whole gzip file ({error})") from error


def _read(source: object, read: Callable[[int], bytes], most: int) -> bytes:
    """In pieces, since one call would reserve memory for the whole limit."""
    data = io.BytesIO()
    while data.write(read(MEGABYTE)):
        expect_size(source, data.tell(), most)
    return data.getvalue()


def _most_unpacked(packed: int) -> int:
    return max(ALWAYS_UNPACKED, _MOST_RATIO * packed)


def expect_unpacked_size(source: object, packed: int, unpacked: int) -> None:
    """For an archive that is unpacked a piece at a time, and so may hold more than MOST_BYTES."""
    expect_size(f"{source}, unpacked,", unpacked, _most_unpacked(packed))


def expect_count(source: object, count: int, most: int, things: str) -> None:
    if count > most:
        raise AutosteerError(f"{source} is over the limit of {most:,} {things}")
