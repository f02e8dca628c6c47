"""Unproved ways through a roll call, which judge a position by coalition totals instead of playing it out."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from elements.collective_choice._roll_call import Electorate, Order

# A row for each candidate and a column for each position. As in `Electorate`, scores never tie.
Scores = NDArray[np.int32]
Results = NDArray[np.uint8]

_HUGE = 10**6


class Foresight:
    """Voters in the first half of the order cut their search short. The others have little to search, and are exact."""

    def __init__(self, electorate: Electorate, order: Order) -> None:
        self.electorate, self.order, self.count = electorate, order, len(electorate.candidates)
        self.early_turns = range((len(order) + 1) // 2)
        self.rankings = [electorate.voters[voter].ranking for voter in order]
        weights = self.count * np.array([electorate.voters[voter].weight for voter in order], np.int32)
        ranks = np.argsort(self.rankings)
        # By turn: what each vote adds to each score, with the votes in the voter's own order.
        self.added = weights[:, None, None] * (ranks[:, :, None] == np.arange(self.count))
        self.to_come = _from_each_turn(weights)
        # By turn: what one candidate would gain on another if all voters from then on chose between the two.
        gains = _from_each_turn(weights[:, None, None] * np.sign(ranks[:, None, :] - ranks[:, :, None]))
        self.gains = gains + _HUGE * np.eye(self.count, dtype=np.int32)

    def forecast(self, turn: int, scores: Scores) -> Results:
        """Gives each place to the candidate, of those who can reach it, whose worst pairwise contest goes best."""
        margins = scores[:, None] - scores + self.gains[turn][:, :, None]
        results, candidates = np.zeros(scores.shape[1], np.uint8), np.arange(self.count)[:, None]
        for _ in range(self.electorate.places):
            running = scores + self.to_come[turn] >= scores.max(axis=0)
            worst = np.where(running, margins, _HUGE).min(axis=1)
            placed = np.where(running, worst, -_HUGE).argmax(axis=0)
            results = (results * self.count + placed).astype(np.uint8)
            scores = np.where(candidates == placed, -_HUGE, scores)
        return results

    def searched(self, turn: int, scores: Scores, depth: int, width: int) -> Results:
        """Backward induction over the next `depth` voters, each of whom tries the `width` most promising votes."""
        if depth == 0 or turn == len(self.order):
            return self.forecast(turn, scores)
        best_first, positions = self.electorate.preferences[self.order[turn]]
        after = scores[:, None, :] + self.added[turn][:, :, None]
        if width < self.count:
            promise = positions[self.forecast(turn + 1, after.reshape(self.count, -1))].reshape(self.count, -1)
            after = np.take_along_axis(after, promise.argsort(axis=0, kind="stable")[None, :width], axis=1)
        results = self.searched(turn + 1, after.reshape(self.count, -1), depth - 1, width)
        return best_first.take(positions[results].reshape(width, -1).min(axis=0))

    def expected_leaders(self) -> list[int]:
        """The forecast before anyone has voted, with the winner first."""
        return self._leaders(self.forecast(0, self._scores([]))[0])

    def best_vote(self, earlier: Sequence[int], depth: int, width: int | None = None) -> int:
        turn = len(earlier)
        results = self.searched(turn + 1, self._scores(earlier) + self.added[turn], depth, width or self.count)
        _, positions = self.electorate.preferences[self.order[turn]]
        return self.rankings[turn][int(positions[results].argmin())]

    def vote_keeping(self, earlier: Sequence[int], winner: int) -> int:
        """The most sincere vote after which this candidate is forecast to win, or else a vote for that candidate."""
        turn = len(earlier)
        results = self.forecast(turn + 1, self._scores(earlier) + self.added[turn])
        votes = zip(self.rankings[turn], results, strict=True)
        return next((vote for vote, result in votes if self._leaders(result)[0] == winner), winner)

    def played(self, early_vote: Callable[[Sequence[int]], int]) -> list[int]:
        """All of the votes, when each in the first half follows from those before it by this rule."""
        votes: list[int] = []
        for _ in self.early_turns:
            votes.append(early_vote(votes))
        return self.electorate.equilibrium(self.order, votes)

    def _scores(self, earlier: Sequence[int]) -> Scores:
        tallies = self.electorate.tallies(self.order[: len(earlier)], earlier)
        return np.array([[self.count * tally - candidate] for candidate, tally in enumerate(tallies)], np.int32)

    def _leaders(self, result: int) -> list[int]:
        return list(divmod(int(result), self.count))[-self.electorate.places :]


def _from_each_turn(amounts: NDArray[np.int32]) -> NDArray[np.int32]:
    """Totals from each turn to the end, and zero after the last."""
    return np.concatenate([amounts, np.zeros_like(amounts[:1])])[::-1].cumsum(axis=0, dtype=np.int32)[::-1]
