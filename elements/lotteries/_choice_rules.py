"""Rules of thumb for a choice among gambles, whose places in the list are the options."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Protocol

from autosteer.element import highest

from ._gambles import Gamble, StatedUtility

Places = Sequence[int]


class Choice(Protocol):
    @property
    def utility(self) -> StatedUtility: ...

    def totals(self) -> list[Gamble]:
        """The gambles over the amounts that the utility applies to."""


def average(gamble: Gamble) -> float:
    return sum(prize * percent for prize, percent in gamble) / 100


def spread(gamble: Gamble) -> int:
    return gamble[-1][0] - gamble[0][0]


def taste_for_risk(utility: StatedUtility) -> int:
    """A table is taken for risk-averse, as most utilities are."""
    return 1 if utility.form == "square" else -1


def best_by(problem: Choice, options: Places, merit: Callable[[Gamble], float]) -> list[int]:
    totals = problem.totals()
    return highest(options, lambda place: merit(totals[place]))


def highest_mean(problem: Choice, options: Places) -> list[int]:
    """Takes the most money on average."""
    return best_by(problem, options, average)


def lowest_mean(problem: Choice, options: Places) -> list[int]:
    """Takes the least money on average."""
    return best_by(problem, options, lambda gamble: -average(gamble))


def best_best_case(problem: Choice, options: Places) -> list[int]:
    """Takes the largest prize."""
    return best_by(problem, options, lambda gamble: gamble[-1][0])


def best_worst_case(problem: Choice, options: Places) -> list[int]:
    """Takes the largest guaranteed amount."""
    return best_by(problem, options, lambda gamble: gamble[0][0])


def best_likeliest_prize(problem: Choice, options: Places) -> list[int]:
    """Compares only the likeliest prize of each alternative."""
    return best_by(problem, options, lambda gamble: max(gamble, key=lambda outcome: outcome[1])[0])


def likeliest_top_prize(problem: Choice, options: Places) -> list[int]:
    """Takes the gamble that is likeliest to pay its top prize."""
    return best_by(problem, options, lambda gamble: gamble[-1][1] if spread(gamble) else 0)


def rarest_worst_case(problem: Choice, options: Places) -> list[int]:
    """Takes the gamble that is least likely to pay its lowest prize."""
    return best_by(problem, options, lambda gamble: -gamble[0][1])


def best_top_term(problem: Choice, options: Places) -> list[int]:
    """Compares only the top prize's utility times its probability."""
    return best_by(problem, options, lambda gamble: problem.utility.of(gamble[-1][0]) * gamble[-1][1])


def odds_ignored(problem: Choice, options: Places) -> list[int]:
    """Takes the highest unweighted average of the prizes' utilities."""
    return best_by(problem, options, lambda gamble: fmean(problem.utility.of(prize) for prize, _ in gamble))


def spread_to_taste(problem: Choice, options: Places) -> list[int]:
    """Takes the widest range of prizes under a convex utility, and otherwise the narrowest."""
    return best_by(problem, options, lambda gamble: taste_for_risk(problem.utility) * spread(gamble))


def mean_then_spread(problem: Choice, options: Places) -> list[int]:
    """Keeps the two highest means, and takes the wider under a convex utility and otherwise the narrower."""
    totals = problem.totals()
    return spread_to_taste(problem, sorted(options, key=lambda place: average(totals[place]))[-2:])


ANY_CHOICE = (
    highest_mean,
    lowest_mean,
    best_best_case,
    best_worst_case,
    best_likeliest_prize,
    likeliest_top_prize,
    rarest_worst_case,
    best_top_term,
    odds_ignored,
    spread_to_taste,
    mean_then_spread,
)
