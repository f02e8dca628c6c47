"""Rules of thumb for individual rationality."""

from collections.abc import Callable, Sequence
from operator import add
from statistics import fmean
from typing import Any

from autosteer.element import RuleOfThumb, lowest, nearest

from ._participation import CLASSES, Scheme

# From a gain for each value of a party, and the percentages of those values, to one number.
Summary = Callable[[Sequence[float], Sequence[int]], float]


def _stages_by(summary: Summary, scheme: Scheme, who: int) -> tuple[float, float, float]:
    own, other = scheme.parties[who], scheme.parties[1 - who]
    gains = own.gains()
    interim = [summary(row, other.chances) for row in gains]
    return min(map(min, gains)), min(interim), summary(interim, own.chances)


def _answer_by(summary: Summary, scheme: Scheme, options: Sequence[Any]) -> Any:
    """With something simpler in the place of each expectation."""
    if scheme.payer is not None and scheme.stage is not None:
        return nearest(options, _stages_by(summary, scheme, scheme.payer)[scheme.stage])
    if scheme.asks == "who_refuses":
        parties = scheme.parties
        return lowest(
            _cases(options), lambda case: summary(parties[case[0]].gains()[case[1]], parties[1 - case[0]].chances)
        )
    # Probabilities play no part ex post, so a summary can only decide among the other three classes.
    _, *expected = map(add, _stages_by(summary, scheme, 0), _stages_by(summary, scheme, 1))
    return CLASSES[1 + sum(gain < 0 for gain in expected)]


def _cases(options: Sequence[Any]) -> list[tuple[int, int]]:
    return [option for option in options if option != "nobody"]


def equal_odds(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Treats all values as equally likely."""
    return _answer_by(lambda gains, _: fmean(gains), scheme, options)


def likeliest_value(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Takes an unknown value to be the likeliest one."""
    return _answer_by(lambda gains, chances: gains[chances.index(max(chances))], scheme, options)


def lowest_value(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Takes an unknown value to be the lowest one."""
    return _answer_by(lambda gains, _: gains[0], scheme, options)


def highest_value(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Takes an unknown value to be the highest one."""
    return _answer_by(lambda gains, _: gains[-1], scheme, options)


def worst_case(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Takes an unknown value to be the one that leaves the least gain."""
    return _answer_by(lambda gains, _: min(gains), scheme, options)


def outside_option_ignored(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Compares values with charges, as if staying out paid nothing."""
    parties = tuple(party._replace(outside=(0,)) for party in scheme.parties)
    return equal_odds(Scheme(parties, scheme.asks, scheme.payer, scheme.stage), options)


def share_of_losses(scheme: Scheme, options: Sequence[str]) -> str:
    """Fails the scheme at more stages the more cells of the table leave a party with a loss."""
    share = fmean(gain < 0 for party in scheme.parties for row in party.gains() for gain in row)
    return CLASSES[1 + (share > 0.3) + (share > 0.55)]


def first_cell(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Looks only at the case in which both values are lowest."""
    if scheme.payer is not None:
        return nearest(options, scheme.parties[scheme.payer].gains()[0][0])
    return "ex_post" if sum(party.gains()[0][0] for party in scheme.parties) >= 0 else list(CLASSES[1:])


def _own_class(scheme: Scheme, who: int) -> int:
    return sum(gain < 0 for gain in scheme.stages(who))


def first_party_only(scheme: Scheme, options: Sequence[str]) -> str:
    """Checks only the first party."""
    return CLASSES[_own_class(scheme, 0)]


def second_party_only(scheme: Scheme, options: Sequence[str]) -> str:
    """Checks only the second party."""
    return CLASSES[_own_class(scheme, 1)]


def no_transfer(scheme: Scheme, options: Sequence[str]) -> str:
    """Judges the charges as they stand."""
    return CLASSES[max(_own_class(scheme, 0), _own_class(scheme, 1))]


def lowest_type(scheme: Scheme, options: Sequence[Any]) -> Any:
    """Takes the party and value for which the service is worth least."""
    return lowest(_cases(options), lambda case: scheme.parties[case[0]].values[case[1]])


def middle_fee(scheme: Scheme, options: Sequence[int]) -> list[int]:
    """Guesses between the middle two fees."""
    return sorted(options)[1:-1]


_SUMMARIES = equal_odds, likeliest_value, lowest_value, highest_value, worst_case, outside_option_ignored
RULES: dict[str, Sequence[RuleOfThumb[Scheme]]] = {
    "close_refusal": (*_SUMMARIES, lowest_type),
    "close_fee": (*_SUMMARIES, first_cell, middle_fee),
    "with_transfer": (*_SUMMARIES, first_cell, share_of_losses, first_party_only, second_party_only, no_transfer),
}
