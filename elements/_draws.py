"""Small constructions that several topics draw with."""

from fractions import Fraction
from typing import TypeVar

from autosteer.element import Brief, Rng

N = TypeVar("N", int, Fraction)


def by_chance(brief: Brief, options: int) -> bool:
    """True for one question in `options`: how often a rule of thumb may hit the key."""
    return brief.evenly(range(options)) == 0


def margins(rng: Rng, count: int, best: int) -> list[int]:
    """How far each of `count` options falls short of option `best`, in steps. No two are within two steps."""
    shortfalls, behind = [], 0
    for _ in range(count - 1):
        behind += rng.between(2, 4)
        shortfalls.append(behind)
    shuffled = rng.shuffled(shortfalls)
    return [*shuffled[:best], 0, *shuffled[best:]]


def swapped(items: tuple[N, ...], first: int, second: int) -> tuple[N, ...]:
    """The items with two of them in each other's places."""
    result = list(items)
    result[first], result[second] = result[second], result[first]
    return tuple(result)
