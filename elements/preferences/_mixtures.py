"""Lotteries over five prizes, two stated comparisons, and a pair of mixtures to compare."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import sub

from ._utility_cone import Ray, fitting_rays

Chances = tuple[int, ...]  # of each prize, in percent
Stage = tuple[int, int, int]  # a lottery, the chance of playing it, and the lottery played otherwise
STRICT, TIED = 0, 2  # where each stated pair starts among the lotteries
COMMON = 4  # the place of the lottery that both two-stage offers share
TOP = 4  # the place of the largest prize


@dataclass(frozen=True)
class Mixtures:
    prizes: tuple[int, ...]  # ascending
    names: tuple[str, ...]  # of the lotteries, then of the two-stage offers
    # A strictly ranked pair, better first, and an indifferent pair. Then the pair asked about, or else the lottery
    # that both two-stage offers share.
    lotteries: tuple[Chances, ...]
    stages: tuple[Stage, ...]  # one for each two-stage offer
    tie_first: bool  # the order of the two statements

    @property
    def asked(self) -> tuple[Chances, Chances]:
        """The final chances of the two offers that are compared."""
        mixed = [mix(self.lotteries[named], self.lotteries[other], chance) for named, chance, other in self.stages]
        first, second = mixed or self.lotteries[-2:]
        return first, second

    def ratio(self, pair: int) -> Fraction | None:
        """The asked pair's gaps in probability as a multiple of a stated pair's, if they are in proportion."""
        asked, stated = gaps(*self.asked), gaps(self.lotteries[pair], self.lotteries[pair + 1])
        bottom = max(stated)
        top = asked[stated.index(bottom)]
        in_proportion = all(ours * bottom == theirs * top for ours, theirs in zip(asked, stated, strict=True))
        return Fraction(top, bottom) if in_proportion and bottom else None

    def dominance(self) -> tuple[Fraction, list[Fraction]] | None:
        """A multiple of the indifferent pair's gaps, and what it leaves of the asked pair's, if that is a plain gain
        or a plain loss: a move of probability only to larger prizes, or only to smaller ones.
        """
        asked, tied = gaps(*self.asked), gaps(*self.lotteries[TIED : TIED + 2])
        for place in (0, TOP):
            multiple = Fraction(asked[place], tied[place])
            rest = [ours - multiple * theirs for ours, theirs in zip(asked, tied, strict=True)]
            at_most = list(accumulate(rest))
            if (min(at_most) < 0) != (max(at_most) > 0):
                return multiple, rest
        return None

    def rays(self) -> list[Ray]:
        better, worse, one, other = self.lotteries[:4]
        return fitting_rays((one, other), (better, worse))


def mix(first: Chances, second: Chances, weight: int) -> Chances:
    """Exact, as long as the weight and the chances are multiples of ten."""
    return tuple((weight * one + (100 - weight) * other) // 100 for one, other in zip(first, second, strict=True))


def gaps(first: Chances, second: Chances) -> list[int]:
    return list(map(sub, first, second))
