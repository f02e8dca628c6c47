"""Rules of thumb for a second choice between a safe and a risky side, once the first is stated."""

from collections.abc import Sequence
from typing import Protocol

SIDES = ("safe", "risky")


class SecondChoice(Protocol):
    @property
    def listed_first(self) -> tuple[int, ...]: ...

    @property
    def earlier(self) -> tuple[int, str] | None: ...


def _stated(problem: SecondChoice) -> tuple[int, str]:
    assert problem.earlier
    return problem.earlier


def always_safe(problem: SecondChoice, options: Sequence[str]) -> str:
    """Takes the safer side, whatever was chosen before."""
    return "safe"


def first_listed(problem: SecondChoice, options: Sequence[str]) -> str:
    """Takes whichever of the new pair is listed first."""
    decided, _ = _stated(problem)
    return SIDES[problem.listed_first[1 - decided]]


def same_place_in_list(problem: SecondChoice, options: Sequence[str]) -> str:
    """Takes the first or the second of the new pair, as the earlier choice did of the old."""
    _, side = _stated(problem)
    return side if problem.listed_first[0] == problem.listed_first[1] else SIDES[1 - SIDES.index(side)]


def usual_choice(problem: SecondChoice, options: Sequence[str]) -> str:
    """Chooses as most people do: safely if that makes a gain certain, and otherwise not."""
    decided, _ = _stated(problem)
    return SIDES[1 - decided]


# Keeping to the side chosen before is the whole solution, so it is not among these.
SIDE_RULES = always_safe, first_listed, same_place_in_list, usual_choice
