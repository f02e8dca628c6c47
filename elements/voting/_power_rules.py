"""Rules of thumb for finding a dictator. Each reads a part of the record, or miscounts the votes."""

from collections.abc import Callable, Sequence

from ._model import Ranking
from ._power import NO_ONE, Bylaws, Record, votes

Suspects = list[int | str]


def _never_overruled(problem: Record, part: Callable[[Sequence[Ranking]], object]) -> Suspects:
    """Those whose rankings match the group's in this part of the record."""
    suspects: Suspects = [member for member, own in enumerate(problem.submitted) if part(own) == part(problem.adopted)]
    return suspects or [NO_ONE]


def first_meeting(problem: Record, options: Sequence[int | str]) -> Suspects:
    """Takes a member whose ranking was adopted at the first meeting."""
    return _never_overruled(problem, lambda rankings: rankings[0])


def last_meeting(problem: Record, options: Sequence[int | str]) -> Suspects:
    """Takes a member whose ranking was adopted at the last meeting."""
    return _never_overruled(problem, lambda rankings: rankings[-1])


def top_choices(problem: Record, options: Sequence[int | str]) -> Suspects:
    """Takes a member whose first choice always came first."""
    return _never_overruled(problem, lambda rankings: [ranking[0] for ranking in rankings])


def bottom_choices(problem: Record, options: Sequence[int | str]) -> Suspects:
    """Takes a member whose last choice always came last."""
    return _never_overruled(problem, lambda rankings: [ranking[-1] for ranking in rankings])


def _quotas_met(problem: Bylaws, own: int, total: int) -> int:
    return sum(100 * own >= percentage * total for percentage in problem.percentages)


def _met_with(problem: Bylaws, votes_each: tuple[int, ...], with_proxy: bool = True) -> int:
    weights = [votes(holding, votes_each) for holding in problem.holdings]
    lent = weights[problem.proxy] if with_proxy and problem.proxy is not None else 0
    return _quotas_met(problem, weights[problem.asked] + lent, sum(weights))


def majority_is_enough(problem: Bylaws, options: Sequence[int]) -> int:
    """Takes a member with most of the votes for a dictator over every decision."""
    own, rest = problem.charters()[0].sides()
    return len(problem.percentages) if own > rest else 0


def two_thirds(problem: Bylaws, options: Sequence[int]) -> int:
    """Assumes that the member casts two thirds of the votes."""
    return _quotas_met(problem, 2, 3)


def largest_rival_only(problem: Bylaws, options: Sequence[int]) -> int:
    """Sets the member's votes against those of the largest other holder alone."""
    charter = problem.charters()[0]
    own = charter.sides()[0]
    rival = max(weight for at, weight in enumerate(charter.weights()) if at not in (problem.asked, problem.proxy))
    return _quotas_met(problem, own, own + rival)


def votes_as_percent(problem: Bylaws, options: Sequence[int]) -> int:
    """Reads the member's number of votes as a percentage."""
    return _quotas_met(problem, problem.charters()[0].sides()[0], 100)


def one_vote_a_unit(problem: Bylaws, options: Sequence[int]) -> int:
    """Gives both kinds of holding one vote each."""
    return _met_with(problem, (1, 1))


def first_kind_only(problem: Bylaws, options: Sequence[int]) -> int:
    """Counts only the holdings that carry one vote."""
    return _met_with(problem, (1, 0))


def second_kind_only(problem: Bylaws, options: Sequence[int]) -> int:
    """Counts only the holdings that carry several votes."""
    return _met_with(problem, (0, 1))


def proxy_ignored(problem: Bylaws, options: Sequence[int]) -> int:
    """Leaves out the votes that the member casts by proxy."""
    return _met_with(problem, problem.votes_each, with_proxy=False)


# Counting every member's matches is the whole solution, so it is left out.
RECORD_RULES = first_meeting, last_meeting, top_choices, bottom_choices
# What each level adds.
BYLAWS_RULES = (
    (majority_is_enough, two_thirds, largest_rival_only, votes_as_percent),
    (one_vote_a_unit, first_kind_only, second_kind_only),
    (proxy_ignored,),
)
