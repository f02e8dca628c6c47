"""Fits and stores an element's weights for the choice among seeds, and says what they achieve on the pilot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from autosteer.engine.choosing import pilot_draws, tells
from autosteer.engine.entries import Entry
from autosteer.engine.kinds import Kinds
from autosteer.engine.rules_of_thumb import rules_for
from autosteer.engine.stored_weights import store_weights
from autosteer.engine.weighing import Tells, Weights, fitted_weights

PILOT = 1_500


class Balanced(NamedTuple):
    """One type and level."""

    type: str
    level: int
    draws: int
    kept: float  # the share of seeds
    before: dict[str, float]  # each tell's mean over all draws
    after: dict[str, float]  # and over those that are kept


def balance(entry: Entry, kinds: Kinds) -> Iterator[Balanced]:
    offered = dict.fromkeys((template.type, template.level) for template in entry.templates.values())
    for type, level in (kind for kind in offered if kinds.has(*kind)):
        if rules := rules_for(entry.element, type, level):
            draws = pilot_draws(entry, type, level, PILOT)
            pilot, stories = [tells(draw, rules) for draw in draws], [draw.template.story.number for draw in draws]
            weights = fitted_weights(pilot, stories)
            store_weights(entry, type, level, weights)
            yield _outcome(type, level, pilot, stories, weights)


def _outcome(type: str, level: int, pilot: Sequence[Tells], stories: Sequence[int], weights: Weights) -> Balanced:
    chances = list(map(weights.chance, pilot))
    drawn, kept = Counter(stories), dict.fromkeys(stories, 0.0)
    for story, chance in zip(stories, chances, strict=True):
        kept[story] += chance
    # Each place draws until a seed is kept, so each story keeps its share.
    counts = [chance * drawn[story] / kept[story] for story, chance in zip(stories, chances, strict=True)]
    share = fsum(chances) / len(pilot)
    return Balanced(type, level, len(pilot), share, _means(pilot, [1] * len(pilot)), _means(pilot, counts))


def _means(pilot: Sequence[Tells], counts: Sequence[float]) -> dict[str, float]:
    names = dict.fromkeys(name for each in pilot for name in each)
    weighted = list(zip(pilot, counts, strict=True))
    return {name: fsum(each.get(name, 0) * count for each, count in weighted) / fsum(counts) for name in names}
