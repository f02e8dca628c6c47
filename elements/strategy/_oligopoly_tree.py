"""Entry into two markets at once. The pair of totals hardly ever recurs, so this solves the game tree turn by turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.signedinteger[Any]]
_CELL = 200  # of output in each market, or about half of a plant's


class Offer(NamedTuple):
    first: int  # output for each market
    second: int
    cost: int  # in the units of a price times an output


class Turn(NamedTuple):
    """Each array has an entry for every history that a firm might face."""

    prices: tuple[Numbers, Numbers]  # if nobody else built
    finals: tuple[Numbers, Numbers]  # in equilibrium from here
    chosen: Numbers  # counting from 1, with 0 for staying out
    viable: list[Numbers]  # for each offer, the histories that it extends. Next turn they follow the unchanged ones.


class Tree:
    """Leaves out a plant wherever it would gain nothing even if nobody followed. Ties go to the earlier choice."""

    def __init__(self, intercepts: tuple[int, int], slopes: tuple[int, int], menus: Sequence[Sequence[Offer]]) -> None:
        self.intercepts, self.slopes, self.menus = intercepts, slopes, menus
        largest = max((each.first + each.second) * max(intercepts) + each.cost for menu in menus for each in menu)
        first, second = np.array(intercepts, np.int32 if largest < 2**29 else np.int64)[:, None]  # 32 bits are faster
        grown = []
        for menu in menus[:-1]:
            viable = [np.flatnonzero(self._profit_if_last(offer, first, second) > 0) for offer in menu]
            grown.append(((first, second), viable))
            after = [self._after(offer, first[at], second[at]) for offer, at in zip(menu, viable, strict=True)]
            first, second = (np.concatenate(side) for side in zip((first, second), *after, strict=True))
        self.turns = [self._last_turn(first, second)]
        for menu, (prices, viable) in zip(menus[-2::-1], reversed(grown), strict=True):
            self.turns.insert(0, _earlier_turn(menu, prices, viable, self.turns[0].finals))

    def _after(self, offer: Offer, first: Numbers, second: Numbers) -> tuple[Numbers, Numbers]:
        return first - self.slopes[0] * offer.first, second - self.slopes[1] * offer.second

    def _profit_if_last(self, offer: Offer, first: Numbers, second: Numbers) -> Numbers:
        hurdle = offer.cost + self.slopes[0] * offer.first**2 + self.slopes[1] * offer.second**2
        return offer.first * first + offer.second * second - hurdle

    def _last_turn(self, first: Numbers, second: Numbers) -> Turn:
        """Most histories are here, and need no successors."""
        best, chosen = np.zeros_like(first), np.zeros(len(first), np.int8)
        for choice, offer in enumerate(self.menus[-1], 1):
            profits = self._profit_if_last(offer, first, second)
            np.maximum(chosen, (profits > best) * np.int8(choice), out=chosen)
            np.maximum(best, profits, out=best)
        falls = (np.array([Offer(0, 0, 0), *self.menus[-1]])[:, :2] * self.slopes).astype(first.dtype).T
        return Turn((first, second), (first - falls[0].take(chosen), second - falls[1].take(chosen)), chosen, [])

    def choices(self) -> list[int]:
        """On the equilibrium path."""
        history, choices = np.array([0]), []
        for turn in self.turns:
            choices.append(int(turn.chosen[history[0]]))
            if choices[-1] and turn.viable:
                history = _extended(turn, choices[-1], history)
        return choices

    def cell(self, first: Any, second: Any) -> tuple[Any, Any]:
        """Where the totals behind a pair of prices, or of arrays of them, lie on a coarse grid."""
        (top, second_top), (slope, second_slope) = self.intercepts, self.slopes
        return (top - first) // (slope * _CELL), (second_top - second) // (second_slope * _CELL)

    def ceilings(self, turn: Turn) -> Numbers:
        """What a shrewd reader might know: each market's best final price, from a cell or from any larger totals."""
        rows, columns = self.cell(*turn.prices)
        grid = np.zeros((2, rows.max() + 1, columns.max() + 1), rows.dtype)
        for side, finals in zip(grid, turn.finals, strict=True):
            np.maximum.at(side.reshape(-1), rows * side.shape[1] + columns, finals)
        return np.maximum.accumulate(np.maximum.accumulate(grid[:, ::-1, ::-1], axis=1), axis=2)[:, ::-1, ::-1]

    def open_histories(self) -> int:
        """How many of the next-to-last firm's histories the ceilings fail to rule out."""
        histories: Numbers = np.array([0])
        for menu, turn, following in zip(self.menus[:-2], self.turns, self.turns[1:], strict=False):
            ceilings, chosen = self.ceilings(following), turn.chosen[histories]
            terms = np.array([Offer(0, 0, 0), *menu])[chosen].T
            best = terms[0] * turn.finals[0][histories] + terms[1] * turn.finals[1][histories] - terms[2]
            reached = [histories[chosen == 0]]
            for choice, offer in enumerate(menu, 1):
                after = self._after(offer, turn.prices[0][histories], turn.prices[1][histories])
                rows, columns = self.cell(*after)
                known = ceilings[:, rows.clip(max=ceilings.shape[1] - 1), columns.clip(max=ceilings.shape[2] - 1)]
                tops = np.minimum(after, known)
                hoped = offer.first * tops[0] + offer.second * tops[1] - offer.cost
                reached.append(_extended(turn, choice, histories[hoped >= np.maximum(best, 1)]))
            histories = np.concatenate(reached)
        return len(histories)


def _extended(turn: Turn, choice: int, histories: Numbers) -> Numbers:
    """Where these histories are in the next turn, after a viable offer."""
    start = len(turn.chosen) + sum(map(len, turn.viable[: choice - 1]))
    return start + np.searchsorted(turn.viable[choice - 1], histories)


def _earlier_turn(
    menu: Sequence[Offer], prices: tuple[Numbers, Numbers], viable: list[Numbers], finals: tuple[Numbers, Numbers]
) -> Turn:
    (first, second), start = finals, len(prices[0])
    best, chosen, successors = np.zeros(start, first.dtype), np.zeros(start, np.int8), np.arange(start)
    for choice, (offer, histories) in enumerate(zip(menu, viable, strict=True), 1):
        span = slice(start, start + len(histories))
        profits = offer.first * first[span] + offer.second * second[span] - offer.cost
        better = np.flatnonzero(profits > best[histories])
        switching = histories[better]
        best[switching], chosen[switching], successors[switching] = profits[better], choice, start + better
        start = span.stop
    return Turn(prices, (first[successors], second[successors]), chosen, viable)
