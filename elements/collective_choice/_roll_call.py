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
    def winner_only(self) -> "Electorate":
        return Electorate(self.voters, places=1)

    @cached_property
    def preferences(self) -> list[tuple[NDArray[np.uint8], NDArray[np.uint8]]]:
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

    @cached_property
    def _solved(self) -> dict[Order, NDArray[np.uint8]]:
        """Orders that end alike share the large tables, which take nearly all of the time."""
        return {(): self._results}

    def _left_to(self, last: Order) -> NDArray[np.uint8]:
        """The result for every way that the others can vote before these voters, whose axes shrink to one entry."""
        if last not in self._solved:
            best_first, positions = self.preferences[last[0]]
            choices = positions.take(self._left_to(last[1:]).swapaxes(0, last[0]))
            self._solved[last] = best_first.take(choices.min(axis=0, keepdims=True)).swapaxes(0, last[0])
        return self._solved[last]

    def equilibrium(self, order: Order, opening: Sequence[int] = ()) -> list[int]:
        """The votes that are cast, in order, after any opening votes that are given."""
        cast: list[int | slice] = [0] * len(order)
        votes = list(opening)
        for turn, voter in enumerate(order):
            if turn == len(votes):
                cast[voter] = slice(None)
                regrets = self.preferences[voter][1][self._left_to(order[turn + 1 :])[tuple(cast)]].tolist()
                votes.append(min(self.voters[voter].ranking, key=regrets.__getitem__))
            cast[voter] = votes[turn]
        return votes
