"""The errors that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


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
