from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import hypot, prod
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, require

from .._siblings import other_steps, require_told_apart

_FEW_MEMBERS = 7  # so few counts are possible that an estimate must sometimes be right
_QUOTAS_TRIED = 40


@dataclass(frozen=True)
class Assembly:
    weights: tuple[tuple[int, ...], ...]  # by criterion, then member
    quotas: tuple[int, ...]  # by criterion; a motion must reach them all
    asked: int  # a member

    @property
    def others(self) -> list[list[int]]:
        return [[*row[: self.asked], *row[self.asked + 1 :]] for row in self.weights]

    @property
    def coalitions(self) -> int:
        """Of the other members."""
        return int(2 ** (len(self.weights[0]) - 1))

    @cached_property
    def halves(self) -> list[tuple[NDArray[np.int32], NDArray[np.int32]]]:
        """For each criterion, the weight of every coalition within each half of the other members."""
        return [(_totals(row[::2]), _totals(row[1::2])) for row in self.others]

    def reaching(self, quotas: Sequence[int]) -> int:
        """How many coalitions of the other members reach these quotas."""
        met = (one[:, None] >= quota - other for (one, other), quota in zip(self.halves, quotas, strict=True))
        return int(np.count_nonzero(np.logical_and.reduce(list(met))))

    def less_own_weight(self, quotas: Sequence[int]) -> list[int]:
        return [quota - row[self.asked] for quota, row in zip(quotas, self.weights, strict=True)]

    def swings(self, quotas: Sequence[int]) -> int:
        return self.reaching(self.less_own_weight(quotas)) - self.reaching(quotas)


def _totals(weights: Sequence[int]) -> NDArray[np.int32]:
    totals = [0]
    for weight in weights:
        totals += [total + weight for total in totals]
    return np.array(totals, np.int32)


def _other_counts(problem: Assembly, direction: int, seen: list[int]) -> Iterator[int]:
    """The swings that are new, as the first quota moves away."""
    first, *rest = problem.quotas
    for step in range(1, _QUOTAS_TRIED):
        if (swings := problem.swings([first + direction * step, *rest])) and swings not in seen:
            seen.append(swings)
            yield swings


def power_equals_weight(problem: Assembly) -> int:
    """Takes the share of coalitions in which the member is decisive to be the member's share of the weight."""
    shares = [row[problem.asked] / sum(row) for row in problem.weights]
    return round(problem.coalitions * sum(shares) / len(shares))


def normal_approximation(problem: Assembly) -> int:
    """Treats the weight in favor as normally distributed, and two kinds of weight as independent."""

    def chance(quotas: Sequence[int]) -> float:
        spreads = (NormalDist(sum(row) / 2, hypot(*row) / 2) for row in problem.others)
        return prod(1 - spread.cdf(quota - 0.5) for spread, quota in zip(spreads, quotas, strict=True))

    return round(problem.coalitions * (chance(problem.less_own_weight(problem.quotas)) - chance(problem.quotas)))


def others_all_alike(problem: Assembly) -> int:
    """Gives every other member the average weight."""
    mine = [row[problem.asked] for row in problem.weights]
    rows = ((*[sum(row) // len(row)] * len(row), own) for row, own in zip(problem.others, mine, strict=True))
    return replace(problem, weights=tuple(rows), asked=len(problem.weights[0]) - 1).swings(problem.quotas)


_HEURISTICS = power_equals_weight, normal_approximation, others_all_alike


class VotingPower(AnswerElement[Assembly]):
    """Count a member's swings in a weighted vote: the coalitions that lose without the member and win with them."""

    title = "Voting Power"
    module = "advanced/3.1"
    published = False
    prerequisites = ("plurality_voting",)
    types = {"default": "A member's number of swings, which is the raw Banzhaf score."}
    level_growth = 3
    levels = (
        Level("Five members.", members=5, heaviest=(30,)),
        Level("Seven members.", members=7, heaviest=(40,)),
        Level("Nine members.", members=9, heaviest=(90,)),
        Level("Twelve members, with weights up to 200.", members=12, heaviest=(200,)),
        Level("Fifteen members, with weights up to 400.", members=15, heaviest=(400,)),
        Level("A second quota, on other weights.", members=15, heaviest=(400, 99)),
        Level("Eighteen members and two quotas.", members=18, heaviest=(400, 99)),
        Level("Twenty members and two quotas.", members=20, heaviest=(400, 99)),
        Level("Twenty-three members and two quotas.", members=23, heaviest=(400, 99)),
    )
    mistakes = {
        "quota_misread": "Counts the swings under a slightly higher or lower quota, as by requiring more than it."
    }

    def draw(self, rng: Rng, brief: Brief) -> Assembly:
        members = brief.sizes["members"]
        weights = tuple(tuple(rng.sample(range(most // 8, most + 1), members)) for most in brief.sizes["heaviest"])
        quotas = tuple(rng.between(sum(row) // 2 + 1, 2 * sum(row) // 3) for row in weights)
        return Assembly(weights, quotas, rng.below(members))

    def solve(self, problem: Assembly) -> int:
        """Pairs every coalition of one half of the other members with every coalition of the other half."""
        return problem.swings(problem.quotas)

    def check(self, problem: Assembly) -> int:
        """Multiplies out the generating function of the other members' weights, and sums the decisive coefficients."""
        members = list(zip(*problem.weights, strict=True))
        own = members.pop(problem.asked)
        ways = np.zeros([sum(row) + 1 for row in problem.weights], np.int32)
        ways.flat[0] = 1
        for weights in members:
            # The table is wide enough that nothing but zeros wraps around.
            ways = ways + np.roll(ways, weights, range(ways.ndim))
        winning = tuple(slice(quota, None) for quota in problem.quotas)
        with_member = np.roll(ways, own, range(ways.ndim))
        return int(with_member[winning].sum() - ways[winning].sum())

    def distractors(self, problem: Assembly, rng: Rng) -> list[tuple[str, int]]:
        seen, lower = [self.solve(problem)], sum(step < 0 for step in other_steps(rng))
        counts = [*islice(_other_counts(problem, -1, seen), lower), *islice(_other_counts(problem, 1, seen), 3 - lower)]
        require(len(counts) == 3 and seen[0], "the member's swings take too few values")
        if len(problem.weights[0]) > _FEW_MEMBERS:
            require_told_apart(seen, [heuristic(problem) for heuristic in _HEURISTICS])
        return [("quota_misread", count) for count in counts]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Assembly]]:
        return _HEURISTICS

    def view(self, problem: Assembly, part: int) -> Mapping[str, Any]:
        return {"by_member": list(zip(*problem.weights, strict=True)), "is_double": len(problem.quotas) > 1}

    def workings(self, problem: Assembly) -> Mapping[str, Any]:
        helped = problem.less_own_weight(problem.quotas)
        return {"helped": helped, "with_member": problem.reaching(helped), "without": problem.reaching(problem.quotas)}
