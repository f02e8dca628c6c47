"""What each person's items are worth, for questions of fair division."""

from collections.abc import Sequence

from autosteer.element import Rng

POINTS = 120  # that each person spreads over the goods
LEAST = 3  # points for an item


def draw_bundles(rng: Rng, people: int, wanted: str) -> tuple[int, list[int]]:
    """What one person's own bundle and the others are worth to that person."""
    while True:
        worth = sorted(rng.split(POINTS, people, least=POINTS // people - 12))
        own = worth.pop(-1 if wanted == "envy_free" else -2)
        if own != worth[-1] and own * people != POINTS and (own * people < POINTS) == (wanted == "neither"):
            return own, worth


def draw_item_values(rng: Rng, bundles: Sequence[int], holdings: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Shares each bundle's worth between the one or two items in it."""
    values = [0] * sum(map(len, holdings))
    for worth, items in zip(bundles, holdings, strict=True):
        if len(items) == 1:
            values[items[0]] = worth
        else:
            first, second = items
            values[second] = rng.between(LEAST, worth - LEAST)
            values[first] = worth - values[second]
    return tuple(values)


def draw_alike_values(rng: Rng, people: int, count: int) -> tuple[tuple[int, ...], ...]:
    """Tastes are alike, so people compete for items and one's own bundle need not look the best."""
    common, rows, below = rng.integers(0, 30, count), [], rng.below
    for _ in range(people):
        liking = [value + below(20) for value in common]
        row, scores = [0] * count, sorted(rng.sample(range(4, 60), count))
        for item in sorted(range(count), key=liking.__getitem__):
            row[item] = scores.pop(0)
        rows.append(tuple(row))
    return tuple(rows)
