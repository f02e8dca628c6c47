"""Reads the arguments of public functions, where one name or folder may stand for a list of them."""

import operator
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError

Folder = str | os.PathLike[str]
Folders = Folder | Iterable[Folder] | None
Names = str | Iterable[str] | None


def as_names(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else [str(name) for name in names or ()]


def as_paths(folders: Folders) -> list[Path]:
    return [Path(folders)] if isinstance(folders, str | os.PathLike) else [Path(folder) for folder in folders or ()]


def whole_number(name: str, value: Any, least: int = 0) -> int:
    """The value as a plain int, since seeds are hashed as text and NumPy's integers print differently."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise AutosteerError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return operator.index(value)
