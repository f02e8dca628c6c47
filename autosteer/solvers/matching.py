"""Housing markets. Person i owns item i, and a ranking lists all items, best first."""

from collections.abc import Sequence

Rankings = Sequence[Sequence[int]]


def trading_rounds(rankings: Rankings) -> list[dict[int, int]]:
    """For each round of top trading cycles, the item that each person who leaves takes."""
    wishes = [iter(ranking) for ranking in rankings]
    points, rounds = {person: next(wish) for person, wish in enumerate(wishes)}, []
    while points:
        for person, item in points.items():
            while item not in points:
                item = points[person] = next(wishes[person])
        on_cycles = set(points)
        while (pointed_at := {points[person] for person in on_cycles}) != on_cycles:
            on_cycles = pointed_at
        rounds.append({person: points.pop(person) for person in sorted(on_cycles)})
    return rounds


def allocation_after(rounds: Sequence[dict[int, int]]) -> list[int]:
    taken = {person: item for trades in rounds for person, item in trades.items()}
    return [taken[person] for person in range(len(taken))]


def serial_dictatorship(rankings: Rankings) -> list[int]:
    taken: list[int] = []
    for ranking in rankings:
        taken.append(next(item for item in ranking if item not in taken))
    return taken
