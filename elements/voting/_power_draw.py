"""Records and voting systems in which a member is a dictator or narrowly fails to be one."""

from autosteer.element import Brief, Rng, require

from .._draws import swapped
from ._draw import draw_names
from ._power import POWERS, Bylaws, Charter, Record, votes

QUOTAS = 3
STEP = 5  # percentage points from one quota to the next


def draw_record(rng: Rng, brief: Brief, size: int, most_defeats: int) -> Record:
    members, decisions = brief.sizes["members"], brief.sizes["decisions"]
    dictator = brief.evenly(range(members + 1))  # the last is no one
    adopted = tuple(rng.shuffled(range(size)) for _ in range(decisions))
    submitted = []
    for member in range(members):
        own = list(adopted)
        if member != dictator:
            for decision in rng.sample(range(decisions), rng.between(1, most_defeats)):
                place = rng.below(size - 1)
                own[decision] = swapped(own[decision], place, place + 1)
        submitted.append(tuple(own))
    meetings = list(zip(*submitted, strict=True))
    require(len(set(zip(meetings, adopted, strict=True))) == len(set(meetings)), "no fixed rule gives this record")
    return Record(draw_names(rng, brief, size), adopted, tuple(submitted))


def draw_charter(rng: Rng, brief: Brief) -> Charter:
    passes, blocks = brief.evenly(list(POWERS))
    each = (1,) if brief.sizes["rights"] == 1 else (1, rng.between(2, 5))
    span, has_proxy = brief.ranges["holding"], brief.sizes["proxy"]

    def holding() -> tuple[int, ...]:
        ordinary = rng.whole(span) + 1
        return (ordinary,) if len(each) == 1 else (ordinary, rng.whole(span) // each[1] + 1)

    holdings = [holding() for _ in range(4 if has_proxy else 3)]
    rest = sum(votes(other, each) for other in holdings)
    # The two sides are close, so that only the quota's exact place among them decides.
    gap = rng.between(2, 12)
    own = rest + gap if (passes if passes == blocks else rng.coin()) else rest - gap
    low, high = sorted((own, rest))
    quota = rng.between(1, gap) + (low if passes == blocks else low - gap if passes else high)
    if has_proxy:
        holdings.append(holding())
        own -= votes(holdings[-1], each)
    weighty = [rng.between(own // 4, 2 * own // 3) // weight for weight in each[1:]]
    holdings.append((own - votes((0, *weighty), each), *weighty))
    require(min(holdings[-1]) > 0, "an empty holding")
    seats = rng.shuffled(range(len(holdings)))
    asked = seats.index(len(holdings) - 1)
    proxy = seats.index(len(holdings) - 2) if has_proxy else None
    return Charter(each, tuple(holdings[member] for member in seats), quota, asked, proxy)


def draw_bylaws(rng: Rng, brief: Brief) -> Bylaws:
    """The member always casts most of the votes, so only the exact share tells which quotas that meets."""
    met = brief.evenly(range(QUOTAS + 1))
    lowest = rng.between(55, 70, STEP)
    each = (1,) if brief.sizes["rights"] == 1 else (1, rng.between(2, 5))
    total = sum(rng.whole(brief.ranges["holding"]) for _ in range(3 * len(each)))
    floor = lowest + STEP * (met - 1)
    # At least half a percentage point clear of the quotas on either side.
    own = rng.between((2 * floor + 1) * total // 200 + 1, (2 * (floor + STEP) - 1) * total // 200)
    require(total - own >= 12, "the others have too few votes to share")
    by_proxy = [rng.between(own // 12 + 2, own // 3 + 2)] if brief.sizes["proxy"] else []
    weights = [own - sum(by_proxy), *by_proxy, *rng.split(total - own, 3, 3)]

    def holding(weight: int) -> tuple[int, ...]:
        weighty = [rng.between(0, (weight - 1) // each_votes) for each_votes in each[1:]]
        return weight - votes((0, *weighty), each), *weighty

    seats = rng.shuffled(range(len(weights)))
    holdings = tuple(holding(weights[member]) for member in seats)
    percentages = tuple(range(lowest, lowest + QUOTAS * STEP, STEP))
    return Bylaws(each, holdings, percentages, seats.index(0), seats.index(1) if by_proxy else None)
