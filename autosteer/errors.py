"""The errors that users see."""

import operator
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any


class AutosteerError(Exception):
    """Bad input or a failed job. The message is one line that says what to do."""


def unknown(kind: str, name: object, known: Iterable[str]) -> AutosteerError:
    """An error for a name that doesn't exist, which suggests the nearest one that does."""
    names = list(known)
    nearest = get_close_matches(str(name).lower(), names, n=1, cutoff=0.5)
    if nearest:
        return AutosteerError(f"unknown {kind} {name!r}; did you mean {nearest[0]!r}?")
    shown = ", ".join(names[:8]) + (", ..." if len(names) > 8 else "")
    return AutosteerError(f"unknown {kind} {name!r}; choose from {shown or 'none'}")


def whole_number(name: str, value: Any, least: int = 0) -> int:
    """The value as a plain int, since seeds are hashed as text and NumPy's integers print differently."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise AutosteerError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return operator.index(value)
