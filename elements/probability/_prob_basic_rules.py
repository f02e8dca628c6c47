"""What a reader might pick instead of counting the outcomes."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod

from autosteer.element import nearest

from ._counts import Lot, Survey


def kinds_equally_likely(problem: Lot, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes all kinds to be equally common."""
    usual = round(sum(problem.counts) / len(problem.counts))
    return nearest(options, replace(problem, counts=(usual,) * len(problem.counts)).chance())


def share_of_kind(problem: Lot, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the share of the first kind asked about."""
    return nearest(options, problem.counts[problem.wanted[0][0]] / sum(problem.counts))


def commonest_kind(problem: Lot, options: Sequence[Fraction]) -> list[Fraction]:
    """Answers for the commonest kind."""
    share = max(problem.counts) / sum(problem.counts)
    return nearest(options, share if problem.wanted[0][1] else 1 - share)


def always_replaced(problem: Lot, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes every draw to be from the whole lot."""
    return nearest(options, replace(problem, replaced=True).chance())


def one_order(problem: Lot, options: Sequence[Fraction]) -> list[Fraction]:
    """Multiplies the kinds' shares, for just one order of the draws."""
    return nearest(options, prod((count / sum(problem.counts)) ** number for count, number in problem.parts()))


def groups_added(problem: Survey, options: Sequence[Fraction]) -> list[Fraction]:
    """Uses only the counts for single traits."""
    return nearest(options, problem.chance(problem.singles()))


def every_count_added(problem: Survey, options: Sequence[Fraction]) -> list[Fraction]:
    """Adds up all the counts, whether or not they overlap."""
    return nearest(options, problem.chance(sum(count for _, count in problem.counts)))


def largest_group(problem: Survey, options: Sequence[Fraction]) -> list[Fraction]:
    """Uses only the largest count."""
    return nearest(options, problem.chance(max(count for _, count in problem.counts)))


def traits_independent(problem: Survey, options: Sequence[Fraction]) -> list[Fraction]:
    """Treats the traits as independent, and multiplies the chances of lacking each."""
    lacking = prod(1 - count / problem.total for traits, count in problem.counts if len(traits) == 1)
    return nearest(options, 1 - lacking if problem.some else lacking)
