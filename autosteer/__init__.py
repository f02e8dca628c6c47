"""A generator of economic-reasoning questions for the STEER benchmark. docs/reference.md describes these names."""

import importlib
from typing import TYPE_CHECKING, Any

from autosteer.errors import AutosteerError
from autosteer.version import __version__

if TYPE_CHECKING:
    from autosteer.api import regenerate, sample
    from autosteer.quality.audit import AuditReport, audit
    from autosteer.quality.verification import VerifyReport, verify
    from autosteer.question import Part, Question
    from autosteer.release.building import BuiltElement, build
    from autosteer.release.descriptions import ElementInfo, elements
    from autosteer.release.streaming import Stream, stream
    from autosteer.scoring.grading import reward
    from autosteer.scoring.scorecard import score

__all__ = [
    "AuditReport",
    "AutosteerError",
    "BuiltElement",
    "ElementInfo",
    "Part",
    "Question",
    "Stream",
    "VerifyReport",
    "__version__",
    "audit",
    "build",
    "elements",
    "regenerate",
    "reward",
    "sample",
    "score",
    "stream",
    "verify",
]

# Imported on first use, so that `autosteer --help` stays quick.
_HOMES = {
    "AuditReport": "quality.audit",
    "BuiltElement": "release.building",
    "ElementInfo": "release.descriptions",
    "Part": "question",
    "Question": "question",
    "Stream": "release.streaming",
    "VerifyReport": "quality.verification",
    "audit": "quality.audit",
    "build": "release.building",
    "elements": "release.descriptions",
    "regenerate": "api",
    "reward": "scoring.grading",
    "sample": "api",
    "score": "scoring.scorecard",
    "stream": "release.streaming",
    "verify": "quality.verification",
}


def __getattr__(name: str) -> Any:
    if name == "release":
        return importlib.import_module("autosteer.release")
    if name not in _HOMES:
        raise AttributeError(f"module 'autosteer' has no attribute {name!r}")
    return getattr(importlib.import_module(f"autosteer.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
