"""Checks the shape of what a pack's YAML files hold, and says where it is wrong."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from autosteer.engine.errors import AutosteerError, unknown


@contextmanager
def within(where: object) -> Iterator[None]:
    """Gives the place of any fault that the functions below find."""
    try:
        yield
    except ValueError as error:
        raise AutosteerError(f"{where}: {error}") from error


def expect(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


def mapping(value: Any, required: Collection[str] = (), optional: Collection[str] | None = None) -> dict[str, Any]:
    """With no `optional`, any further key is allowed."""
    expect(isinstance(value, dict), f"expected `name: value` lines, but found {str(value)[:40]!r}")
    for key in value:
        if optional is not None and key not in required and key not in optional:
            raise ValueError(str(unknown("key", key, [*required, *optional])))
    for key in required:
        expect(key in value, f"`{key}` is missing")
    return dict(value)


def text(value: Any, name: str) -> str:
    expect(isinstance(value, str) and value.strip(), f"`{name}` must be text")
    return str(value)


def texts(raw: Mapping[str, Any], key: str) -> list[str]:
    """The list under `key`, which may be left out."""
    listed = raw.get(key, [])
    expect(isinstance(listed, list) and all(isinstance(item, str) for item in listed), f"`{key}` must list names")
    return list(listed)


def subset(raw: Mapping[str, Any], key: str, known: Sequence[Any], default: Sequence[Any] | None = None) -> list[Any]:
    """The list under `key`, in the order of `known`. Left out, it is `default` or else all that are known."""
    chosen = raw.get(key, list(default or known))
    expect(isinstance(chosen, list) and chosen and all(item in known for item in chosen), f"`{key}` must list {known}")
    return [item for item in known if item in chosen]
