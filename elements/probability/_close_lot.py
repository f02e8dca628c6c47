"""Lots whose four options are the answers for four siblings, each of which is as likely to be the one asked.

Three siblings are drawn from without replacement, and differ slightly in the count of a kind that is not asked about.
The fourth is one of those three with replacement.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import Brief, Rng, apart, require

from ._counts import Lot

# A count is misread only within its run, so that small and large counts have as many siblings as the others.
_RUNS = range(3, 7), range(7, 11), range(11, 15)


@dataclass(frozen=True)
class CloseLot(Lot):
    close: bool = True


def draw_close_lot(rng: Rng, brief: Brief) -> CloseLot:
    first, second = rng.sample(range(4), 2)
    draws, counts = brief.sizes["draws"], rng.integers(_RUNS[0][0], _RUNS[-1][-1], 4)
    if brief.sizes["kinds"] == 1:
        return CloseLot(counts, draws, rng.below(4) == 0, ((first, rng.between(1, draws)),))
    return CloseLot(counts, draws, rng.below(4) == 0, ((first, 2), (second, rng.between(1, 2))))


def sibling_chances(lot: CloseLot, rng: Rng) -> list[tuple[str, Fraction]]:
    kind = rng.choice([kind for kind in range(len(lot.counts)) if kind not in dict(lot.wanted)])
    count = lot.counts[kind]
    run = next(run for run in _RUNS if count in run)
    counts = count, *rng.sample([other for other in run if other != count], 2)
    siblings = [(False, each) for each in counts] + [(True, count if lot.replaced else rng.choice(counts))]
    wrong = []
    for replaced, read in siblings:
        chance = replace(lot, replaced=replaced, counts=(*lot.counts[:kind], read, *lot.counts[kind + 1 :])).chance()
        if replaced != lot.replaced:
            wrong.append(("replacement_misread" if read == count else "both_mistakes", chance))
        elif read != count:
            wrong.append(("total_miscounted", chance))
    require(apart([lot.chance(), *(chance for _, chance in wrong)], 2), "two options are nearly equal")
    return wrong
