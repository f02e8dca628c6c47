"""An open, weighted plurality vote, solved over its whole game tree for any order of voting."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Order = tuple[int, ...]  # of voters


class Voter(NamedTuple):
    weight: int
    ranking: tuple[int, ...]  # of the candidates, best first


@dataclass(frozen=True)
class Electorate:
    """Of two candidates with equal tallies, the one with the lower number finishes ahead.

    A voter wants the best winner, then the best runner-up if that counts, then to vote for the best candidate.
    """

    voters: tuple[Voter, ...]
    places: int  # that the voters care about: 1, or 2 with the runner-up

    @property
    def candidates(self) -> range:
        return range(len(self.voters[0].ranking))

    def tallies(self, order: Order, votes: Sequence[int]) -> list[int]:
        tallies = [0 for _ in self.candidates]
        for voter, vote in zip(order, votes, strict=True):
            tallies[vote] += self.voters[voter].weight
        return tallies

    def favorites(self, order: Order) -> list[int]:
        return [self.voters[voter].ranking[0] for voter in order]

    def finishing_order(self, tallies: Sequence[int]) -> list[int]:
        return sorted(self.candidates, key=lambda candidate: -tallies[candidate])

    def has_condorcet_winner(self) -> bool:
        """Whether some candidate loses no pairwise contest."""

        def lead(one: int, other: int) -> int:
            return sum(weight if ranks.index(one) <= ranks.index(other) else -weight for weight, ranks in self.voters)

        return any(all(lead(one, other) >= 0 for other in self.candidates) for one in self.candidates)

    @cached_property
    def _preferences(self) -> list[tuple[NDArray[np.uint8], NDArray[np.uint8]]]:
        """For each voter, the results from best to worst, and each result's position in that list."""
        numbers = {result: number for number, result in enumerate(product(self.candidates, repeat=self.places))}
        lists = [[numbers[result] for result in product(voter.ranking, repeat=self.places)] for voter in self.voters]
        return list(zip(np.array(lists, np.uint8), np.argsort(lists).astype(np.uint8), strict=True))

    @cached_property
    def _results(self) -> NDArray[np.uint8]:
        """The number of the result for every way of voting, with an axis for each voter."""
        count = len(self.candidates)
        # A score is a multiple of the tally, less the candidate's number, which breaks ties.
        scores = count - np.arange(count, dtype=np.int16)[:, None]
        for voter in reversed(self.voters):
            added = count * voter.weight * np.eye(count, dtype=np.int16)
            scores = (added[:, :, None] + scores[:, None, :]).reshape(count, -1)
        first, second = scores[0], np.zeros_like(scores[0])
        for score in scores[1:]:
            first, second = np.maximum(first, score), np.maximum(second, np.minimum(first, score))
        results: NDArray[np.int16] = -first % count if self.places == 1 else -first % count * count + -second % count
        return results.astype(np.uint8).reshape([count] * len(self.voters))

    def equilibrium(self, order: Order) -> list[int]:
        """The votes that are cast, in order. Each step back removes the axis of the last voter left."""
        stages = [self._results.transpose(order[::-1])]
        for voter in reversed(order):
            best_first, positions = self._preferences[voter]
            stages.append(best_first.take(positions.take(stages[-1]).min(axis=0)))
        result, votes = int(stages.pop()), list[int]()
        for voter, stage in zip(order, reversed(stages), strict=True):
            leads_to = stage.T[tuple(votes)].tolist()
            votes.append(next(vote for vote in self.voters[voter].ranking if leads_to[vote] == result))
        return votes
