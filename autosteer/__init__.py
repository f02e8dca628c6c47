"""A generator of economic-reasoning questions for the STEER benchmark. docs/api.md describes these names."""

import importlib
from typing import TYPE_CHECKING, Any

from autosteer.errors import AutosteerError
from autosteer.version import __version__

if TYPE_CHECKING:
    from autosteer.api import regenerate, sample
    from autosteer.question import Part, Question

__all__ = ["AutosteerError", "Part", "Question", "__version__", "regenerate", "sample"]

# Imported on first use, so that `autosteer --help` stays quick.
_HOMES = {
    "Part": "question",
    "Question": "question",
    "regenerate": "api",
    "sample": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'autosteer' has no attribute {name!r}")
    return getattr(importlib.import_module(f"autosteer.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
