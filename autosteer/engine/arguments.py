"""Reads the arguments of public functions, where one name or folder may stand for a list of them."""

import operator
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError

Folder = str | os.PathLike[str]
Folders = Folder | Iterable[Folder] | None
Names = str | Iterable[str] | None

LARGEST = 10**18
MOST_DIGITS = 1_000
MOST_SAMPLES = 10_000_000


def as_list(kind: str, given: Any) -> list[Any]:
    """A mapping is refused, since its values, such as weights, would be ignored."""
    if isinstance(given, Mapping):
        raise AutosteerError(f"give {kind} as a list, not a mapping: weights are not supported")
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def as_names(names: Names) -> list[str]:
    return list(map(str, as_list("names", names)))


def as_paths(folders: Folders) -> list[Path]:
    return list(map(Path, as_list("folders", folders)))


def whole_number(name: str, value: Any, least: int = 0, most: int = LARGEST) -> int:
    """The value as a plain int, since seeds are hashed as text and NumPy's integers print differently."""
    number = _integer(name, value, least)
    if number > most:
        raise AutosteerError(f"{name} is over the limit of {most:,}")
    return number


def seed_number(value: Any) -> int:
    return _integer("seed", value, least=0)


def _integer(name: str, value: Any, least: int) -> int:
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    # Python refuses to print a number of some thousand digits.
    if number is not None and abs(number) >= 10**MOST_DIGITS:
        raise AutosteerError(f"{name} is over the limit of {MOST_DIGITS:,} digits")
    if number is None or number < least:
        raise AutosteerError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return number
