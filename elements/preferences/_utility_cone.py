"""All increasing utilities over a list of prizes that fit some stated preferences between lotteries.

A utility is held as its steps from each prize to the next. The steps that fit form a cone, which is found exactly as
a list of rays: every sum of all the rays with positive weights fits, and nothing else does.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import gcd
from operator import mul

Chances = Sequence[int]  # of each prize in ascending order, out of a common total
Ray = tuple[int, ...]


def advantages(rays: Sequence[Ray], first: Chances, second: Chances) -> list[int]:
    """The first lottery's lead in expected utility along each ray."""
    leads = list(accumulate([other - one for one, other in zip(first, second, strict=True)]))
    return [sum(map(mul, leads, ray)) for ray in rays]


def fitting_rays(indifferent: tuple[Chances, Chances], preferred: tuple[Chances, Chances]) -> list[Ray]:
    """The cone for one indifference and one strict preference, which some increasing utility must satisfy."""
    steps = range(len(preferred[0]) - 1)
    rays = [tuple(int(step == place) for step in steps) for place in steps]
    rays = _level(rays, advantages(rays, *indifferent))
    leads = advantages(rays, *preferred)
    return [ray for ray, lead in zip(rays, leads, strict=True) if lead > 0] + _level(rays, leads)


def witness(rays: Sequence[Ray], first: Chances, second: Chances) -> list[int] | None:
    """A fitting utility of each prize under which `first` is strictly preferred, if there is one."""
    leads = advantages(rays, first, second)
    most = max(leads)
    if most <= 0:
        return None
    extra = max(0, -sum(leads) // most + 1)
    steps = [sum(column) + extra * column[leads.index(most)] for column in zip(*rays, strict=True)]
    return list(accumulate(_reduced(steps), initial=0))


def _level(rays: Sequence[Ray], leads: Sequence[int]) -> list[Ray]:
    """The rays of the part of a cone on which the lead is zero."""
    led = list(zip(rays, leads, strict=True))
    return [ray for ray, lead in led if lead == 0] + [
        _reduced([up * low - down * high for high, low in zip(above, below, strict=True)])
        for above, up in led
        if up > 0
        for below, down in led
        if down < 0
    ]


def _reduced(steps: Sequence[int]) -> Ray:
    divisor = gcd(*steps)
    return tuple(step // divisor for step in steps)
