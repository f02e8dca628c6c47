"""A generator of economic-reasoning questions for the STEER benchmark. docs/reference.md describes these names."""

import importlib
from typing import TYPE_CHECKING, Any

from autosteer.engine.errors import AutosteerError
from autosteer.engine.version import __version__

if TYPE_CHECKING:
    from autosteer.engine.question import Part, Question
    from autosteer.engine.single_questions import regenerate, sample
    from autosteer.evaluation.prompts import prompt
    from autosteer.evaluation.reward import reward
    from autosteer.evaluation.scorecard import score
    from autosteer.quality.audit import AuditReport, audit
    from autosteer.quality.verification import VerifyReport, verify
    from autosteer.release.building import BuiltElement, build
    from autosteer.release.descriptions import ElementInfo, elements
    from autosteer.training.stream import Stream, stream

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
    "prompt",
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
    "Part": "engine.question",
    "Question": "engine.question",
    "Stream": "training.stream",
    "VerifyReport": "quality.verification",
    "audit": "quality.audit",
    "build": "release.building",
    "elements": "release.descriptions",
    "prompt": "evaluation.prompts",
    "regenerate": "engine.single_questions",
    "reward": "evaluation.reward",
    "sample": "engine.single_questions",
    "score": "evaluation.scorecard",
    "stream": "training.stream",
    "verify": "quality.verification",
}


def __getattr__(name: str) -> Any:
    if name in ("release", "training"):
        return importlib.import_module(f"autosteer.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'autosteer' has no attribute {name!r}")
    return getattr(importlib.import_module(f"autosteer.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
