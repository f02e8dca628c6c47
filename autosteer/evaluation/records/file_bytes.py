"""The bytes of a predictions file, and the limits on them. docs/scoring.md lists the limits."""

import gzip
import io
import sys
import zlib
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import MEGABYTE, expect_size, read_bytes

MOST_BYTES = 2_000 * MEGABYTE
MOST_LINES = 50_000_000
MOST_COLUMNS = 2_000
# Real predictions pack to a twentieth of their size at best.
_MOST_RATIO = 200
_ALWAYS_UNPACKED = 100 * MEGABYTE


def file_bytes(path: Path) -> bytes:
    """Reads once, as a pipe allows, and unpacks gzip. `-` is standard input."""
    if str(path) == "-":
        data = sys.stdin.buffer.read(MOST_BYTES + 1)
        expect_size(path, len(data), MOST_BYTES)
    else:
        expect_size(path, path.stat().st_size, MOST_BYTES)
        data = read_bytes(path, MOST_BYTES)
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_most_unpacked(len(data)) + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise AutosteerError(f"{path} is not a whole gzip file ({error})") from error
    expect_unpacked_size(path, len(data), len(unpacked))
    return unpacked


def _most_unpacked(packed: int) -> int:
    return min(MOST_BYTES, max(_ALWAYS_UNPACKED, _MOST_RATIO * packed))


def expect_unpacked_size(source: object, packed: int, unpacked: int) -> None:
    expect_size(f"{source}, unpacked,", unpacked, _most_unpacked(packed))


def expect_count(source: object, count: int, most: int, things: str) -> None:
    if count > most:
        raise AutosteerError(f"{source} is over the limit of {most:,} {things}")
