"""Rules of thumb for values, bids and revenue when values are interdependent."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from statistics import fmean

from autosteer.element import highest, lowest, nearest

from ._market import Appraisal, Ascent, CloseBid
from ._scenarios import Scenario, Scenarios

Amounts = Sequence[Fraction]
Valuation = Appraisal | CloseBid
Choices = Sequence[int | str]


def most_bidders(problem: Scenarios, options: Choices) -> list[int]:
    """Takes the scenario with the most bidders."""
    return highest(range(len(problem.cases)), lambda at: problem.cases[at].bidders)


def fewest_bidders(problem: Scenarios, options: Choices) -> list[int]:
    """Takes the scenario with the fewest bidders."""
    return lowest(range(len(problem.cases)), lambda at: problem.cases[at].bidders)


def most_interdependent(problem: Scenarios, options: Choices) -> list[int]:
    """Takes the scenario in which the rivals' estimates have the most weight."""
    return lowest(range(len(problem.cases)), lambda at: problem.cases[at].own_weight)


def _left_by(problem: Scenarios, options: Choices, holds: Callable[[Scenario], bool]) -> list[int | str]:
    return [option for option in options if isinstance(option, str) or holds(problem.cases[option])]


def affiliation_only(problem: Scenarios, options: Choices) -> list[int | str]:
    """Strikes out the scenarios with independent estimates, and guesses among the other options."""
    return _left_by(problem, options, lambda case: case.shared)


def third_bidder_only(problem: Scenarios, options: Choices) -> list[int | str]:
    """Strikes out the scenarios with two bidders, and guesses among the other options."""
    return _left_by(problem, options, lambda case: case.bidders > 2)


def formats_by_name(problem: Scenarios, options: Choices) -> list[int | str]:
    """Strikes out the scenarios whose formats leave no room for a gain, and guesses among the other options."""
    return _left_by(problem, options, lambda case: case.formats[-1] != "english")


def _bidder(problem: Valuation) -> Appraisal | Ascent:
    return problem.bidder if isinstance(problem, CloseBid) else problem


def _weighed(bidder: Appraisal | Ascent, options: Amounts, rivals_mean: float) -> list[Fraction]:
    own = bidder.market.own_weight / 100
    return nearest(options, own * bidder.signal + (1 - own) * rivals_mean)


def own_estimate(problem: Valuation, options: Amounts) -> list[Fraction]:
    """Takes the option nearest to the bidder's own estimate."""
    return nearest(options, _bidder(problem).signal)


def rivals_at_midpoint(problem: Valuation, options: Amounts) -> list[Fraction]:
    """Puts every rival's estimate in the middle of the range."""
    bidder = _bidder(problem)
    return _weighed(bidder, options, (bidder.market.low + bidder.market.high) / 2)


def rivals_all_below(problem: Valuation, options: Amounts) -> list[Fraction]:
    """Puts every rival's estimate halfway between the bottom of the range and the bidder's own."""
    bidder = _bidder(problem)
    return _weighed(bidder, options, (bidder.market.low + bidder.signal) / 2)


def rivals_a_quarter_lower(problem: Valuation, options: Amounts) -> list[Fraction]:
    """Puts every rival's estimate at three quarters of the bidder's own."""
    bidder = _bidder(problem)
    return _weighed(bidder, options, 0.75 * bidder.signal)


def side_by_weight(problem: Valuation, options: Amounts) -> list[Fraction]:
    """Guesses between the two options nearest to the own estimate if it has most weight, else between the others."""
    bidder = _bidder(problem)
    by_distance = sorted(options, key=lambda option: abs(option - bidder.signal))
    return by_distance[:2] if bidder.market.own_weight > 50 else by_distance[2:]


def affiliation_ignored(problem: Valuation, options: Amounts) -> list[Fraction]:
    """Treats unseen estimates as independent and uniform."""
    bidder = _bidder(problem)
    if isinstance(bidder, Ascent):
        return []
    independent = replace(bidder, market=replace(bidder.market, strong_chance=0))
    return _weighed(bidder, options, float(independent.rivals_mean()))


def exits_at_face_value(problem: CloseBid, options: Amounts) -> list[Fraction]:
    """Takes each exit price for the estimate of the bidder who left."""
    bidder = problem.bidder
    if isinstance(bidder, Appraisal):
        return []
    staying = bidder.market.bidders - 1 - len(bidder.exits)
    return _weighed(bidder, options, fmean([*bidder.exits, *[bidder.signal] * staying]))


def halfway_from_last_exit(problem: CloseBid, options: Amounts) -> list[Fraction]:
    """Takes the option nearest to halfway between the last exit price and the bidder's estimate."""
    bidder = problem.bidder
    return nearest(options, (bidder.exits[-1] + bidder.signal) / 2) if isinstance(bidder, Ascent) else []


FOR_SCENARIOS = most_bidders, most_interdependent, affiliation_only, third_bidder_only, formats_by_name
FOR_AMOUNTS = own_estimate, rivals_at_midpoint, rivals_all_below, rivals_a_quarter_lower, side_by_weight
FOR_EXITS = exits_at_face_value, halfway_from_last_exit
