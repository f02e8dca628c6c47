"""Distractors from two independent mistakes, made singly and together."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from autosteer.engine.bases import apart, require

N = TypeVar("N", int, Fraction)

BOTH_MISTAKES = {"both_mistakes": "Makes the mistakes behind the other two wrong options together."}


def crossed(first: str, second: str, answer: Callable[[bool, bool], N], percent: int = 3) -> list[tuple[str, N]]:
    """`answer` is told whether each mistake is made. All four answers must be `percent` apart."""
    one, other, both = answer(True, False), answer(False, True), answer(True, True)
    require(apart((answer(False, False), one, other, both), percent), "two options are nearly equal")
    return [(first, one), (second, other), ("both_mistakes", both)]
