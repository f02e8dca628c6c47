"""Rules of thumb for a plurality vote, beyond the rough counts that all the elections share."""

from collections.abc import Sequence

from autosteer.element import RuleOfThumb, nearest

from . import _rules_of_thumb as rough
from ._model import Profile, plurality_scores, winners
from ._plurality import Poll


def leaders_before_transfers(profile: Profile, withdrawn: tuple[int, ...]) -> tuple[int, ...]:
    return winners({c: votes for c, votes in plurality_scores(profile).items() if c not in withdrawn})


def _camp_asked(problem: Poll) -> list[int]:
    return [count for count, ranking in problem.remaining if ranking[0] == problem.asked]


def leader_before_transfers(problem: Poll, options: Sequence[int]) -> list[int]:
    """Takes the leader among the voters whose favorite was not withdrawn."""
    return list(leaders_before_transfers(problem.profile, problem.withdrawn))


def tally_before_transfers(problem: Poll, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to the alternative's votes before the withdrawal."""
    return nearest(options, sum(count for count, ranking in problem.profile if ranking[0] == problem.asked))


def next_above_largest_group(problem: Poll, options: Sequence[int]) -> int:
    """Takes the smallest option that exceeds the largest group that votes for the alternative."""
    return min(option for option in options if option > max(_camp_asked(problem)))


def first_group_scaled(problem: Poll, options: Sequence[int]) -> list[int]:
    """Assumes that all the groups that vote for the alternative are as large as the first."""
    camp = _camp_asked(problem)
    return nearest(options, camp[0] * len(camp))


def even_share(problem: Poll, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to an equal share of the votes."""
    return nearest(options, problem.electorate / len(options))


# Until an alternative is withdrawn, the count before transfers is the whole solution.
def winner_rules(with_withdrawal: bool) -> list[RuleOfThumb[Poll]]:
    rivals = rough.BORDA, rough.CONTESTS, rough.NET_FIRSTS, rough.SECONDS, rough.LASTS, rough.LARGE_FIRSTS
    rules: list[RuleOfThumb[Poll]] = [*map(rough.leader, (*rough.GROUP_COUNTS, *rivals)), rough.runner_up(rough.BORDA)]
    return [*rules, leader_before_transfers] if with_withdrawal else rules


def tally_rules(with_withdrawal: bool) -> list[RuleOfThumb[Poll]]:
    readings = rough.BORDA, rough.NET_FIRSTS, rough.LARGEST_GROUP, rough.LARGE_FIRSTS
    rules = [next_above_largest_group, first_group_scaled, even_share, *map(rough.same_standing, readings)]
    return [*rules, tally_before_transfers] if with_withdrawal else rules
