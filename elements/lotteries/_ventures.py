"""Ventures that may gain or lose money, of which one or none is taken."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..probability._lotteries import Lottery, lottery, sure
from ._gambles import mean


class Venture(NamedTuple):
    gain: int
    gain_percent: int
    losses: tuple[tuple[int, int], ...]  # (size, percent) pairs


@dataclass(frozen=True)
class Ventures:
    """The options are numbered as the ventures are, and declining comes last."""

    ventures: tuple[Venture, ...]
    covered_percent: int  # of any loss, which someone else bears

    # Drawing, solving and naming the mistakes all use these two.
    @cached_property
    def expected_losses(self) -> list[Fraction]:
        borne = Fraction(100 - self.covered_percent, 100)
        return [*(borne * mean(venture.losses) for venture in self.ventures), Fraction(0)]

    @cached_property
    def expected_values(self) -> list[Fraction]:
        gains = [*(Fraction(venture.gain * venture.gain_percent, 100) for venture in self.ventures), Fraction(0)]
        return [gain - loss for gain, loss in zip(gains, self.expected_losses, strict=True)]

    def lotteries_in_cents(self) -> list[Lottery]:
        kept = self.covered_percent - 100
        return [
            lottery([(100 * gain, Fraction(percent, 100)), *((kept * x, Fraction(p, 100)) for x, p in losses)])
            for gain, percent, losses in self.ventures
        ] + [sure(0)]
