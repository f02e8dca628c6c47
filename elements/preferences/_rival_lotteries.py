"""Lotteries with similar means, of which none stochastically dominates another."""

from autosteer.element import Range, Rng, require

Branches = tuple[tuple[int, int], ...]  # prizes, largest first, each with its chance in percent


def long_shots(rng: Rng, means: Range, count: int) -> tuple[Branches, ...]:
    """Lotteries that pay one prize or nothing. The larger the prize, the smaller its chance.

    Every ranking of these fits some increasing utility, so expected utility settles no pair.
    """
    mean, unit = rng.whole(means), int(means.step)
    lotteries: list[Branches] = []
    previous, dominated = None, False
    for chance in sorted(rng.sample(range(25, 100, 5), count)):
        prize = mean * rng.between(98, 102) // chance // unit * unit
        dominated |= previous is not None and prize >= previous
        lotteries.append(((prize, chance), (0, 100 - chance)))
        previous = prize
    require(not dominated, "one lottery dominates another")
    return rng.shuffled(lotteries)


def nested_spreads(rng: Rng, means: Range, count: int, with_middle: bool) -> tuple[Branches, ...]:
    """Lotteries in which a better best prize comes with a worse worst prize. The mean must be 100 steps or more."""
    mean, unit = rng.whole(means), int(means.step)
    rises, falls = sorted(rng.sample(range(15, 120, 5), count)), sorted(rng.sample(range(15, 85, 5), count))
    lotteries: list[Branches] = []
    for rise, fall in zip(rises, falls, strict=True):
        high = mean * (100 + rise) // 100 // unit * unit
        middle = mean * (100 + rng.between(-8, 8)) // 100 // unit * unit
        low = mean * (100 - fall) // 100 // unit * unit
        outer = rng.between(50, 80, 5) if with_middle else 100
        chance = (2 * outer * fall // (5 * (rise + fall)) + 1) // 2 * 5
        branches = (high, chance), (middle, 100 - outer), (low, outer - chance)
        lotteries.append(branches if with_middle else branches[::2])
    return rng.shuffled(lotteries)
