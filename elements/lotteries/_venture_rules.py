"""Rules of thumb for taking one venture or none."""

from collections.abc import Callable, Sequence

from autosteer.element import highest

from ._agents import LOSS_AVERSION
from ._choice_rules import Places, average
from ._ventures import Venture, Ventures


def _best_or_none(problem: Ventures, options: Places, worth: Callable[[Venture], float]) -> list[int]:
    values: Sequence[float] = [*map(worth, problem.ventures), 0]
    return highest(options, values.__getitem__)


def _best_venture(problem: Ventures, merit: Callable[[Venture], float]) -> list[int]:
    return highest(range(len(problem.ventures)), lambda place: merit(problem.ventures[place]))


def _borne(problem: Ventures) -> float:
    return 1 - problem.covered_percent / 100


def _expected_gain(venture: Venture) -> float:
    return venture.gain * venture.gain_percent / 100


def loss_averse(problem: Ventures, options: Places) -> list[int]:
    """Counts each dollar lost as 2.25 dollars."""
    weight = LOSS_AVERSION * _borne(problem)
    return _best_or_none(problem, options, lambda each: _expected_gain(each) - weight * average(each.losses))


def gain_less_loss(problem: Ventures, options: Places) -> list[int]:
    """Sets the gain against the first loss, and ignores the odds."""
    return _best_or_none(problem, options, lambda each: each.gain - each.losses[0][0])


def gain_less_worst_loss(problem: Ventures, options: Places) -> list[int]:
    """Sets the gain against the part of the heaviest loss that is not covered, and ignores the odds."""
    return _best_or_none(problem, options, lambda each: each.gain - _borne(problem) * each.losses[-1][0])


def likelier_than_not(problem: Ventures, options: Places) -> list[int]:
    """Takes the likeliest gain if it is likelier than not, and ignores the amounts."""
    return _best_or_none(problem, options, lambda each: each.gain_percent - 50)


def heavy_loss_ignored(problem: Ventures, options: Places) -> list[int]:
    """Leaves the heavier loss out of the expected value."""
    borne = _borne(problem)
    return _best_or_none(problem, options, lambda each: _expected_gain(each) - borne * average(each.losses[:1]))


def cover_ignored(problem: Ventures, options: Places) -> list[int]:
    """Overlooks that someone else bears part of any loss."""
    return _best_or_none(problem, options, lambda each: _expected_gain(each) - average(each.losses))


def largest_gain(problem: Ventures, options: Places) -> list[int]:
    """Takes the venture with the largest gain."""
    return _best_venture(problem, lambda each: each.gain)


def largest_expected_gain(problem: Ventures, options: Places) -> list[int]:
    """Takes the venture with the largest gain times its probability, and ignores the losses."""
    return _best_venture(problem, _expected_gain)


def smallest_loss(problem: Ventures, options: Places) -> list[int]:
    """Takes the venture whose worst loss is smallest."""
    return _best_venture(problem, lambda each: -each.losses[-1][0])
