"""The problem of the elements on risk aversion and risk seeking."""

from dataclasses import dataclass
from fractions import Fraction

from ._gambles import Gamble, StatedUtility, mean, shifted


@dataclass(frozen=True)
class SureOrRisky:
    utility: StatedUtility
    gambles: tuple[Gamble, ...]  # a sure amount and its rivals, or one gamble whose certainty equivalent is asked
    savings: int  # a sum that comes on top of whichever is chosen

    def totals(self) -> list[Gamble]:
        return [shifted(gamble, self.savings) for gamble in self.gambles]

    def mean(self) -> Fraction:
        """The expected payment of the first gamble."""
        return mean(self.gambles[0])
