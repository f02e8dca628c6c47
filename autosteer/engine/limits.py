"""The limits on files that are read. docs/format.md lists them. All are far above real use."""

import json
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError

MEGABYTE = 1_000_000
MOST_TEXT_BYTES = 10 * MEGABYTE
DEEPEST = 50


def expect_size(source: object, size: int, most: int = MOST_TEXT_BYTES) -> None:
    """`source` names the file in the error."""
    if size > most:
        raise AutosteerError(f"{source} is over the limit of {most // MEGABYTE:,} MB")


def read_bytes(path: Path, most: int = MOST_TEXT_BYTES) -> bytes:
    """Stops at the limit, since a pipe or a device has no size to ask for."""
    with path.open("rb") as file:
        data = file.read(most + 1)
    expect_size(path, len(data), most)
    return data


def parse_json(text: str) -> Any:
    """Raises ValueError for what is not JSON, or is nested too deeply."""
    too_deep = ValueError(f"it is nested over the limit of {DEEPEST} levels")
    try:
        value = json.loads(text)
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(DEEPEST + 1):
        containers = [each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)]
        if not containers:
            return value
        level = [item for container in containers for item in container]
    raise too_deep
