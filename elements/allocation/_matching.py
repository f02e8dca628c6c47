"""Housing markets. Person i owns item i, and a ranking lists all items, best first."""

from collections.abc import Mapping, Sequence

Rankings = Sequence[Sequence[int]]


def on_cycles(points: Mapping[int, int]) -> list[int]:
    """Those whose pointing leads back to them: who is left after dropping, time and again, all not pointed at."""
    count, left = len(points), set(points.values())
    while len(left) < count:
        count, left = len(left), set(map(points.__getitem__, left))
    return sorted(left)


def trading_rounds(rankings: Rankings) -> list[dict[int, int]]:
    """For each round of top trading cycles, the item that each person who leaves takes."""
    wishes = list(map(iter, rankings))
    points, rounds = dict(enumerate(map(next, wishes))), []
    while points:
        for person, item in points.items():
            while item not in points:
                item = points[person] = next(wishes[person])
        rounds.append({person: points.pop(person) for person in on_cycles(points)})
    return rounds


def allocation_after(rounds: Sequence[dict[int, int]]) -> list[int]:
    taken: dict[int, int] = {}
    for trades in rounds:
        taken |= trades
    return [taken[person] for person in range(len(taken))]


def serial_dictatorship(rankings: Rankings) -> list[int]:
    taken: list[int] = []
    for ranking in rankings:
        for item in ranking:
            if item not in taken:
                taken.append(item)
                break
    return taken
