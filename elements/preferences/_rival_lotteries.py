"""Lotteries with similar means, of which none stochastically dominates another."""

from itertools import pairwise

from autosteer.element import Range, Rng, require

Branches = tuple[tuple[int, int], ...]  # prizes, largest first, each with its chance in percent


def long_shots(rng: Rng, means: Range, count: int) -> tuple[Branches, ...]:
    """Lotteries that pay one prize or nothing. The larger the prize, the smaller its chance.

    Every ranking of these fits some increasing utility, so expected utility settles no pair.
    """
    mean, unit = rng.whole(means), int(means.step)
    lotteries: list[Branches] = []
    for chance in sorted(rng.sample(range(25, 100, 5), count)):
        prize = mean * rng.between(98, 102) // chance // unit * unit
        lotteries.append(((prize, chance), (0, 100 - chance)))
    prizes = [prize for (prize, _), _ in lotteries]
    require(all(rarer > likelier for rarer, likelier in pairwise(prizes)), "one lottery dominates another")
    return rng.shuffled(lotteries)
