"""What one player of a repeated dilemma gains by defecting, and loses by being punished."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

LONGEST = 12  # no punishment of this many periods is tried


class Dilemma(NamedTuple):
    """One player's payoffs in a period."""

    temptation: int  # from defecting alone
    reward: int  # when both cooperate
    punishment: int  # when both defect
    sucker: int  # from cooperating alone

    @property
    def gain(self) -> int:
        """From one defection."""
        return self.temptation - self.reward

    @property
    def loss(self) -> int:
        """In each period of punishment."""
        return self.reward - self.punishment

    @property
    def grim_threshold(self) -> Fraction:
        """The least discount factor at which the player keeps to grim trigger."""
        return Fraction(self.gain, self.temptation - self.punishment)

    def gains_by_defecting(self, discount: Fraction, periods: int | None) -> bool:
        """Whether one defection pays, when both then defect for `periods` or for ever."""
        return self.gain > self.loss * punishment_weight(discount, periods)

    def shortest_deterrent(self, discount: Fraction) -> int:
        return next(periods for periods in range(1, LONGEST) if not self.gains_by_defecting(discount, periods))


@cache  # there are few discount factors, and it saves a tenth of the time to make a question
def punishment_weight(discount: Fraction, periods: int | None) -> Fraction:
    """Today's value of 1 in each of the next `periods`, or in every later period."""
    for_ever = discount / (1 - discount)
    return for_ever if periods is None else for_ever * (1 - discount**periods)
