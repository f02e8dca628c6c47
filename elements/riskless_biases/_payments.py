"""Choices among dated payments."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple


class Wait(NamedTuple):
    """`small` after `start` periods, or `large` a further `gap` periods on."""

    small: int
    large: int
    start: int
    gap: int

    def rate(self) -> float:
        """What waiting earns in each period, compounded."""
        return float((self.large / self.small) ** (1 / self.gap) - 1)

    def pays_at_least(self, other: "Wait") -> bool:
        """Whether waiting earns at least as high a compound rate here as in `other`."""
        ours: int = self.large**other.gap * other.small**self.gap
        theirs: int = other.large**self.gap * self.small**other.gap
        return ours >= theirs


class Schedule(NamedTuple):
    """`payments` equal amounts in successive periods."""

    amount: int
    start: int
    payments: int

    def present_value(self, factor: Fraction) -> Fraction:
        return self.amount * sum((factor**date for date in range(self.start, self.start + self.payments)), Fraction(0))


@dataclass(frozen=True)
class StatedChoices:
    accepted: Wait  # the later payment was preferred
    refused: Wait  # the sooner one was
    accepted_first: bool  # in the telling
    asked: Wait


@dataclass(frozen=True)
class KnownFactor:
    factor: Fraction
    schedules: tuple[Schedule, ...]


Problem = StatedChoices | KnownFactor
