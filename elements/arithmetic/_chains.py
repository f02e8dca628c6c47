"""Quantities that are linked, each to the next, by a ratio."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple


class Link(NamedTuple):
    """How one quantity in the chain relates to the next."""

    hundredths: int
    forward: bool  # whether the later quantity is this multiple of the earlier one, or the earlier of the later

    def factor(self) -> Fraction:
        """What takes the earlier quantity to the later one."""
        return Fraction(self.hundredths, 100) if self.forward else Fraction(100, self.hundredths)

    def inverted(self) -> "Link":
        return Link(self.hundredths, not self.forward)


@dataclass(frozen=True)
class Chain:
    starts: tuple[int, int]  # the first quantity, in two periods
    asked: int  # a period
    links: tuple[Link, ...]
    told: tuple[int, ...]  # the order in which the links are stated


@dataclass(frozen=True)
class CloseChain(Chain):
    """A chain whose options lie closer together than the error of adding up its percentages."""

    close: bool = True


def follow(start: int, links: Iterable[Link]) -> Fraction:
    return prod((link.factor() for link in links), start=Fraction(start))
