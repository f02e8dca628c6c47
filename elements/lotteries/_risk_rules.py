"""Rules of thumb for weighing a gamble against a sure amount. Each share is about the best for these draws."""

from collections.abc import Sequence
from statistics import fmean

from autosteer.element import highest, lowest, nearest

from ._choice_rules import Choice, Places, average, best_by, spread, taste_for_risk
from ._gambles import Gamble
from ._sure_or_risky import SureOrRisky

Amounts = Sequence[int]

# How far risk moves a gamble's worth from its mean.
SHARE_IN_CHOICE = {"root": -0.24, "square": 0.12}
SHARE_IN_EQUIVALENT = 0.08
SHARE_OF_SPREAD = {"root": 0.065, "square": 0.085}


def fixed_premium(problem: Choice, options: Places) -> list[int]:
    """Moves every gamble's mean by one fixed share for its risk, and takes the most money."""
    factor = 1 + SHARE_IN_CHOICE[problem.utility.form]
    return best_by(problem, options, lambda gamble: average(gamble) * (factor if spread(gamble) else 1))


def likeliest_to_win(problem: Choice, options: Places) -> list[int]:
    """Takes the gamble that is likeliest to beat the sure amount, if that is likelier than not."""
    ((sure, _),) = problem.totals()[0]

    def chance(gamble: Gamble) -> int:
        return sum(percent for prize, percent in gamble if prize > sure) if spread(gamble) else 50

    return best_by(problem, options, chance)


def _mean_moved(problem: SureOrRisky, dollars: float) -> float:
    return average(problem.gambles[0]) + taste_for_risk(problem.utility) * dollars


def _past_mean(problem: SureOrRisky, amount: int) -> float:
    return taste_for_risk(problem.utility) * (amount - average(problem.gambles[0]))


def mean_amount(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Takes the option nearest to the expected payment."""
    return nearest(options, average(problem.gambles[0]))


def side_of_mean(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Guesses among the options on the side of the expected payment that the attitude to risk points to."""
    return [option for option in options if _past_mean(problem, option) > 5]  # the mean is offered to the nearest $10


def just_past_mean(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Takes the first option past the expected payment, on the side that the attitude to risk points to."""
    return lowest(side_of_mean(problem, options), lambda option: _past_mean(problem, option))


def farthest_from_mean(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Takes the smallest option for someone risk-averse, and the largest for someone risk-seeking."""
    return highest(options, lambda option: _past_mean(problem, option))


def mean_moved_by_share(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Moves the expected payment by a fixed share of itself, and takes the nearest option."""
    return nearest(options, _mean_moved(problem, SHARE_IN_EQUIVALENT * average(problem.gambles[0])))


def mean_moved_by_spread(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Moves the expected payment by a fixed share of the range of prizes, and takes the nearest option."""
    return nearest(options, _mean_moved(problem, SHARE_OF_SPREAD[problem.utility.form] * spread(problem.gambles[0])))


def likeliest_prize(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Takes the option nearest to the likeliest prize."""
    return nearest(options, max(problem.gambles[0], key=lambda outcome: outcome[1])[0])


def plain_average(problem: SureOrRisky, options: Amounts) -> list[int]:
    """Takes the option nearest to the unweighted average of the prizes."""
    return nearest(options, fmean(prize for prize, _ in problem.gambles[0]))


EQUIVALENT = (
    mean_amount,
    side_of_mean,
    just_past_mean,
    farthest_from_mean,
    mean_moved_by_share,
    mean_moved_by_spread,
    likeliest_prize,
    plain_average,
)
