"""Draws parties with chosen gains, and schemes in which only the exact expectations give the answer."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor

from autosteer.element import Brief, Rng, require

from ._model import Grid, expectation
from ._participation import CLASSES, Party, Scheme, participation_gains


def draw_party(
    rng: Rng, brief: Brief, chances: tuple[int, ...], gains: Sequence[Sequence[int]], shifts: Sequence[int]
) -> Party:
    """One whose gain from joining is each row of `gains` plus that row's shift."""
    low, high, step = map(int, brief.ranges["value"])
    # Values lie far enough apart that the expected charge rises with the value.
    gap = 2 * low // 5
    gap += -gap % step
    starts = sorted(rng.sample(range(low, high - gap * (len(gains) - 1) + 1, step), len(gains)))
    outside = sorted(rng.sample(range(low // 10, low // 4), brief.sizes["outside_options"]))
    values, charges = [], []
    for own, row in enumerate(gains):
        values.append(starts[own] + gap * own)
        net = values[own] - outside[own % len(outside)] - shifts[own]
        charges.append(tuple(net - gain for gain in row))
    return Party(tuple(values), chances, tuple(outside), tuple(charges))


def _unit(brief: Brief) -> int:
    """The scale of the gains."""
    return int(brief.ranges["value"].low) // 100


def _uneven_chances(rng: Rng, size: int) -> list[tuple[int, ...]]:
    chances = [tuple(10 * tenths for tenths in rng.split(10, size)) for _ in range(2)]
    require(all(max(each) - min(each) >= 30 for each in chances), "the values are about equally likely")
    require(chances[0] != chances[1], "the parties have the same probabilities")
    return chances


def _gains(rng: Rng, brief: Brief) -> Grid:
    size, spread = brief.sizes["values"], 12 * _unit(brief)
    return tuple(rng.integers(-spread, spread, size) for _ in range(size))


def close_refusal(rng: Rng, brief: Brief) -> Scheme:
    """Each expected gain is small beside the gains that it averages, and at most one is negative."""
    size = brief.sizes["values"]
    refuser = (brief.evenly((0, 1)), brief.evenly(range(size))) if brief.evenly(range(brief.options)) else None
    chances, parties = _uneven_chances(rng, size), []
    for who in (0, 1):
        gains, shifts = _gains(rng, brief), []
        for own, row in enumerate(gains):
            expected = rng.between(2, 2 + _unit(brief) // 4) * (-1 if (who, own) == refuser else 1)
            shifts.append(expected - round(expectation(row, chances[1 - who])))
        parties.append(draw_party(rng, brief, chances[who], gains, shifts))
    return Scheme(tuple(parties), "who_refuses")


def with_transfer(rng: Rng, brief: Brief) -> Scheme:
    """The parties' least gains nearly cancel at some stage, and either party's alone could be of any class."""
    wanted, unit = brief.evenly(range(len(CLASSES))), _unit(brief)
    chances = _uneven_chances(rng, brief.sizes["values"])
    tables, stages = [], []
    for own, other in (chances, chances[::-1]):
        # With rows of about the same expectation, a rough estimate cannot tell interim from ex ante.
        rows = [(row, rng.between(0, 4 + unit) - round(expectation(row, other))) for row in _gains(rng, brief)]
        tables.append([[gain + shift for gain in row] for row, shift in rows])
        stages.append(participation_gains(tables[-1], own, other))
    # From `low` to `high`, an addition to the two parties' total gives the wanted class with $2 to spare.
    break_even = [-first - second for first, second in zip(*stages, strict=True)]
    bounds = [break_even[0] + 4 + unit, *break_even, break_even[-1] - 6]
    low, high = ceil(bounds[wanted + 1]) + 2, floor(bounds[wanted]) - 2
    require(low <= high, "two stages nearly tie")
    inset = rng.between(0, min(high - low, 2 + unit // 4))
    total, tilt = rng.choice((low + inset, high - inset)), rng.choice((1, -1)) * rng.between(4 * unit, 16 * unit)
    shifts = total // 2 + tilt, total - total // 2 - tilt
    parties = [draw_party(rng, brief, chances[who], tables[who], [shifts[who]] * len(chances[who])) for who in (0, 1)]
    return Scheme(tuple(parties), "with_transfer")


def close_fee(rng: Rng, brief: Brief) -> Scheme:
    """At equal odds both parties could pay the same fee, so a rough estimate cannot tell their fees apart."""
    stage, fee = brief.evenly((1, 2)), rng.between(16 * _unit(brief), 32 * _unit(brief))
    parties = []
    for chances in _uneven_chances(rng, brief.sizes["values"]):
        gains = _gains(rng, brief)
        averages = [Fraction(sum(row), len(row)) for row in gains]
        shift = fee - round(min(averages) if stage == 1 else sum(averages) / len(averages))
        parties.append(draw_party(rng, brief, chances, gains, [shift] * len(gains)))
    return Scheme(tuple(parties), "close_fee", rng.below(2), stage)
