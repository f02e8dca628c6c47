"""Sibling answers, which are the options of the advanced elements, and what is demanded of them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from autosteer.element import Exact, Rng, places, require

# As a share of the last digit. Sound working at a slightly finer precision then rounds as the key does.
_CLEAR_OF_HALFWAY = Fraction(1, 20)


def other_steps(rng: Rng) -> list[int]:
    """Three steps from a stated value that make, with zero, four in a row. Zero is as likely in each place."""
    first = -rng.below(4)
    return [step for step in range(first, first + 4) if step]


def require_told_apart(siblings: Sequence[Exact], shortcuts: Iterable[Exact] = (), decimals: int = 0) -> None:
    """At the stated precision each rounds clearly, and equals neither another nor what a heuristic gives."""
    for value in siblings:
        from_halfway = abs(Fraction(value) * 10**decimals % 1 - Fraction(1, 2))
        require(from_halfway >= _CLEAR_OF_HALFWAY, "an answer is nearly halfway between two roundings")
    printed = {places(value, decimals) for value in siblings}
    require(len(printed) == len(siblings), "two options are equal")
    require(printed.isdisjoint(places(value, decimals) for value in shortcuts), "a heuristic gives an option")
