"""Sibling answers, which are the options of the advanced elements, and what is demanded of them."""

from collections.abc import Iterable, Sequence

from autosteer.element import Exact, Rng, places, require

from .micro._reals import settled


def other_steps(rng: Rng) -> list[int]:
    """Three steps from a stated value that make, with zero, four in a row. Zero is as likely in each place."""
    first = -rng.below(4)
    return [step for step in range(first, first + 4) if step]


def require_told_apart(siblings: Sequence[Exact], shortcuts: Iterable[Exact] = (), decimals: int = 0) -> None:
    """At the stated precision each rounds clearly, and equals neither another nor what a heuristic gives."""
    printed = {places(settled(value, decimals), decimals) for value in siblings}
    require(len(printed) == len(siblings), "two options are equal")
    require(printed.isdisjoint(places(value, decimals) for value in shortcuts), "a heuristic gives an option")
