"""Rules of thumb for monotonicity. None of them counts the second election."""

from collections.abc import Callable, Sequence
from typing import Any

from autosteer.element import RuleOfThumb, highest, lowest

from ._model import Profile, plurality_scores, standings
from ._runoff import VERDICTS, Forecasts, Revote, Switch, runoff


def _rise(switch: Switch, profile: Profile, winner: int) -> int:
    return profile[switch.bloc][1].index(winner) - switch.ranking.index(winner)


def _switchers(switches: Sequence[Switch]) -> int:
    return sum(switch.voters for switch in switches)


def _all_rise(problem: Revote) -> bool:
    return all(_rise(switch, problem.profile, problem.outcome[0]) > 0 for switch in problem.switches)


def _with_upset(upset: bool) -> list[str]:
    return [VERDICTS[is_test, upset] for is_test in (True, False)]


def any_rise_passes(problem: Revote, options: Sequence[str]) -> str:
    """Takes any rise of the winner for a test, and assumes that the winner stays."""
    return VERDICTS[_all_rise(problem), False]


def any_rise_violates(problem: Revote, options: Sequence[str]) -> str:
    """Takes any rise of the winner for a test, and assumes that the winner changes."""
    return VERDICTS[_all_rise(problem), True]


def only_a_fall_unseats(problem: Revote, options: Sequence[str]) -> str:
    """Assumes that a winner who rises passes the test, and that one who falls loses."""
    return VERDICTS[_all_rise(problem), not _all_rise(problem)]


def many_switchers_unseat(problem: Revote, options: Sequence[str]) -> list[str]:
    """Assumes that the winner changes if some one switch involves over a twenty-fifth of the voters."""
    return _with_upset(25 * max(switch.voters for switch in problem.switches) > problem.electorate)


def narrow_win_is_lost(problem: Revote, options: Sequence[str]) -> list[str]:
    """Assumes that the winner changes if the switchers outnumber a quarter of its margin in the run-off."""
    one, other = runoff(problem.profile).values()
    return _with_upset(4 * _switchers(problem.switches) > abs(one - other))


def leader_is_safe(problem: Revote, options: Sequence[str]) -> list[str]:
    """Assumes that the winner stays if it had the most first choices, and otherwise changes."""
    return _with_upset(standings(plurality_scores(problem.profile))[0] != problem.outcome[0])


def _tests(problem: Forecasts) -> list[int]:
    return [place for place, revote in enumerate(problem.revotes) if revote.outcome[1]]


def _each(problem: Forecasts, measure: Callable[[Sequence[Switch]], int]) -> Callable[[int], int]:
    return lambda place: measure(problem.forecasts[place])


def any_test(problem: Forecasts, options: Sequence[int]) -> list[int]:
    """Takes any forecast that only raises the winner."""
    return _tests(problem)


def most_switchers(problem: Forecasts, options: Sequence[int]) -> list[int]:
    """Takes the forecast in which the most voters switch."""
    return highest(options, _each(problem, _switchers))


def fewest_switchers(problem: Forecasts, options: Sequence[int]) -> list[int]:
    """Takes the forecast in which the fewest voters switch."""
    return lowest(options, _each(problem, _switchers))


def largest_test(problem: Forecasts, options: Sequence[int]) -> list[int]:
    """Of the forecasts that only raise the winner, takes the one in which the most voters switch."""
    return highest(_tests(problem), _each(problem, _switchers))


def smallest_test(problem: Forecasts, options: Sequence[int]) -> list[int]:
    """Of the forecasts that only raise the winner, takes the one in which the fewest voters switch."""
    return lowest(_tests(problem), _each(problem, _switchers))


def middle_test(problem: Forecasts, options: Sequence[int]) -> int:
    """Of the forecasts that only raise the winner, takes the middle one by the number of voters who switch."""
    return sorted(_tests(problem), key=_each(problem, _switchers))[1]


def shortest_rise(problem: Forecasts, options: Sequence[int]) -> list[int]:
    """Takes the forecast in which the winner rises by the fewest places."""
    winner = problem.revotes[0].outcome[0]
    return lowest(options, _each(problem, lambda switches: sum(_rise(s, problem.profile, winner) for s in switches)))


# Judging the test rightly and guessing at the recount, or the reverse, is half of the default type's solution.
RULES: dict[str, Sequence[RuleOfThumb[Any]]] = {
    "default": (
        any_rise_passes,
        any_rise_violates,
        only_a_fall_unseats,
        many_switchers_unseat,
        narrow_win_is_lost,
        leader_is_safe,
    ),
    "forecasts": (any_test, most_switchers, fewest_switchers, largest_test, smallest_test, middle_test, shortest_rise),
}
