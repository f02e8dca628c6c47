"""Owners who trade without money. Person i owns item i, and an allocation lists what each person gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Ranking = tuple[int, ...]


@dataclass(frozen=True)
class Market:
    items: tuple[str, ...]  # person i owns item i
    rankings: tuple[Ranking, ...]  # of all the items, best first
    asks: Literal["item", "recipient", "first_cycle", "allocation", "outcome", "contested_item"]
    asked: int | None = None  # the person whose item is asked for, or the item whose recipient is

    @property
    def first_cycle(self) -> tuple[int, ...]:
        return tuple(on_cycles({person: ranking[0] for person, ranking in enumerate(self.rankings)}))


def on_cycles(points: Mapping[int, int]) -> list[int]:
    """Those whose pointing leads back to them: who is left after dropping, time and again, all not pointed at."""
    left = set(points)
    while (pointed_at := {points[person] for person in left}) != left:
        left = pointed_at
    return sorted(left)


def trading_rounds(rankings: Sequence[Ranking]) -> list[dict[int, int]]:
    """For each round of top trading cycles, the item that each person who leaves takes."""
    left, rounds = set(range(len(rankings))), []
    while left:
        points = {person: next(item for item in rankings[person] if item in left) for person in left}
        rounds.append({person: points[person] for person in on_cycles(points)})
        left -= rounds[-1].keys()
    return rounds


def allocation_after(rounds: Sequence[Mapping[int, int]]) -> tuple[int, ...]:
    taken = {person: item for trades in rounds for person, item in trades.items()}
    return tuple(taken[person] for person in range(len(taken)))


def serial_dictatorship(rankings: Sequence[Ranking]) -> list[int]:
    taken: list[int] = []
    for ranking in rankings:
        taken.append(next(item for item in ranking if item not in taken))
    return taken


def picked_in_order(rankings: Sequence[Ranking], order: Sequence[int]) -> tuple[int, ...]:
    """The allocation when people pick in this order."""
    picks = serial_dictatorship([rankings[person] for person in order])
    return tuple(item for _, item in sorted(zip(order, picks, strict=True)))


def unpopularity(rankings: Sequence[Ranking], item: int) -> int:
    """The sum of its places."""
    return sum(ranking.index(item) for ranking in rankings)
