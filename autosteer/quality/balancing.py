"""Fits and stores an element's weights for the choice among seeds, and says what they achieve on the pilot."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from autosteer.engine.entries import Entry
from autosteer.engine.kinds import Kinds
from autosteer.engine.rules_of_thumb import rules_for
from autosteer.engine.seeds.choosing import PILOT, pilot
from autosteer.engine.seeds.patterns import PatternSearch
from autosteer.engine.seeds.stored_weights import store_weights
from autosteer.engine.seeds.tells import CLASSIC_SHARE, ClassicLacking, ClassTaken, Glance, Pattern, RuleHit, Tell
from autosteer.engine.seeds.weighing import Weights, fitted_weights, story_counts
from autosteer.engine.sparseness import thinning

_LARGE_PILOT = 3 * PILOT
# With fewer seeds kept, the pilot would show too little of what is left.
_ENOUGH_KEPT = 0.6


class Balanced(NamedTuple):
    """One type and level. Shares and excesses are over the pilot."""

    type: str
    level: int
    draws: int
    kept: float
    classic: float  # the share of kept draws that offer the classic mistake
    before: dict[str, float]  # each rule's hit rate less chance
    after: dict[str, float]
    unevenness: float  # the most by which a class of `brief.evenly` is off its share
    open_pattern: Pattern | None  # the worst that is left


def balance(entry: Entry, kinds: Kinds) -> Iterator[Balanced]:
    offered = dict.fromkeys((template.type, template.level) for template in entry.templates.values())
    for type, level in (kind for kind in offered if kinds.has(*kind)):
        if rules_for(entry.element, type, level):
            glances = pilot(entry, type, level, PILOT)
            weights = fitted_weights(glances)
            if fmean(map(weights.chance, glances)) < _ENOUGH_KEPT and thinning(entry.element, level) == 1:
                glances = pilot(entry, type, level, _LARGE_PILOT)
                weights = fitted_weights(glances)
            store_weights(entry, type, level, weights)
            yield _outcome(type, level, glances, weights)


def _outcome(type: str, level: int, glances: Sequence[Glance], weights: Weights) -> Balanced:
    chances = np.array(list(map(weights.chance, glances)))
    counts = story_counts(glances, chances)

    def mean(tell: Tell, is_kept: bool = True) -> float:
        return float(np.average(list(map(tell, glances)), weights=counts if is_kept else None))

    return Balanced(
        type=type,
        level=level,
        draws=len(glances),
        kept=float(chances.mean()),
        classic=abs(CLASSIC_SHARE - mean(ClassicLacking())),
        before={rule: mean(RuleHit(rule), is_kept=False) for rule in glances[0].picks},
        after={rule: mean(RuleHit(rule)) for rule in glances[0].picks},
        unevenness=max((abs(mean(tell)) for _, tell in weights.by_tell if isinstance(tell, ClassTaken)), default=0),
        open_pattern=PatternSearch(glances, with_rules=True).worst(counts),
    )
