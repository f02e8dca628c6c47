"""Meets in the middle: lists the coalitions of each half in order of weight, and sweeps the two lists together."""

from bisect import bisect_left, insort
from collections.abc import Sequence

from elements.collective_choice.voting_power import Assembly


def counted(problem: Assembly) -> tuple[int, int]:
    steps, is_double = 0, len(problem.quotas) > 1

    def coalitions(members: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
        nonlocal steps
        found = [(0,) * len(problem.quotas)]
        for weights in members:
            # An addition for each weight, and a comparison to merge it into the list.
            steps += len(found) * (len(weights) + 1)
            found = sorted(found + [tuple(map(sum, zip(each, weights, strict=True))) for each in found])
        return found

    def reaching(quotas: Sequence[int]) -> int:
        nonlocal steps
        count, waiting, enough = 0, [*others], list[int]()
        for one in ones:
            while waiting and one[0] + waiting[-1][0] >= quotas[0]:
                insort(enough, waiting.pop()[-1])
                steps += 1 + is_double * len(enough).bit_length()
            count += len(enough) - is_double * bisect_left(enough, quotas[-1] - one[-1])
            steps += 1 + is_double * len(enough).bit_length()
        return count

    members = list(zip(*problem.others, strict=True))
    ones, others = coalitions(members[::2]), coalitions(members[1::2])
    return reaching(problem.less_own_weight(problem.quotas)) - reaching(problem.quotas), steps
