"""Datasets, rewards and a curriculum for trainers. docs/training.md describes these names."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from autosteer.training.curriculum import Curriculum
    from autosteer.training.prompt_sets import dataset
    from autosteer.training.rewards import compute_score, trl_reward

__all__ = ["Curriculum", "compute_score", "dataset", "trl_reward"]

# Imported on first use, as in `autosteer` itself.
_HOMES = {"Curriculum": "curriculum", "compute_score": "rewards", "dataset": "prompt_sets", "trl_reward": "rewards"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'autosteer.training' has no attribute {name!r}")
    return getattr(importlib.import_module(f"autosteer.training.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
