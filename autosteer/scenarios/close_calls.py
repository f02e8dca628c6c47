"""Choices whose best option wins narrowly, so that only working out the values finds it."""

from autosteer.draws import Rng


def margins(rng: Rng, count: int, best: int) -> list[int]:
    """How far each of `count` options falls short of option `best`, in steps. No two are within two steps."""
    shortfalls, behind = [], 0
    for _ in range(count - 1):
        behind += rng.between(2, 4)
        shortfalls.append(behind)
    shuffled = rng.shuffled(shortfalls)
    return [*shuffled[:best], 0, *shuffled[best:]]
