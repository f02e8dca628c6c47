"""Lotteries with similar means, of which none stochastically dominates another."""

from operator import gt

from autosteer.draws import Range, Rng
from autosteer.element import require

Branches = tuple[tuple[int, int], ...]  # prizes, largest first, each with its chance in percent


def long_shots(rng: Rng, means: Range, count: int) -> tuple[Branches, ...]:
    """Lotteries that pay one prize or nothing. The larger the prize, the smaller its chance.

    Every ranking of these fits some increasing utility, so expected utility settles no pair.
    """
    mean, unit = rng.whole(means), int(means.step)
    chances = sorted(rng.sample(range(25, 100, 5), count))
    prizes = [mean * rng.between(98, 102) // chance // unit * unit for chance in chances]
    require(all(map(gt, prizes, prizes[1:])), "one lottery dominates another")
    return rng.shuffled([((prize, chance), (0, 100 - chance)) for prize, chance in zip(prizes, chances, strict=True)])


def nested_spreads(rng: Rng, means: Range, count: int, with_middle: bool) -> tuple[Branches, ...]:
    """Lotteries in which a better best prize comes with a worse worst prize. The mean must be 100 steps or more."""
    mean, unit = rng.whole(means), int(means.step)
    rises, falls = (sorted(rng.sample(range(15, most, 5), count)) for most in (120, 85))
    lotteries: list[Branches] = []
    for rise, fall in zip(rises, falls, strict=True):
        high, middle, low = [mean * (100 + gap) // 100 // unit * unit for gap in (rise, rng.between(-8, 8), -fall)]
        outer = rng.between(50, 80, 5) if with_middle else 100
        chance = (2 * outer * fall // (5 * (rise + fall)) + 1) // 2 * 5
        branches = (high, chance), (middle, 100 - outer), (low, outer - chance)
        lotteries.append(branches if with_middle else branches[::2])
    return rng.shuffled(lotteries)
