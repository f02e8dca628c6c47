"""Searches a pilot for patterns that give the key away, as a learner with small decision trees would."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from autosteer.engine.seeds.measures import needs_rules
from autosteer.engine.seeds.tells import Condition, Glance, Pattern

Floats = NDArray[np.float64]

_QUANTILES = (0.1, 0.3, 0.5, 0.7, 0.9)
_RAREST_MEASURE = 0.03  # as a share of the draws
_PAIRS_EXTENDED = 12
_LEAST_ERRORS = 3.3  # of so many patterns, some stand out by less through luck alone


class PatternSearch:
    def __init__(self, pilot: Sequence[Glance], with_rules: bool) -> None:
        self._options = len(pilot[0].values)
        self._is_key = np.arange(self._options) == np.array([[glance.draw.key_at] for glance in pilot])
        columns = {met.tobytes(): (condition, met) for condition, met in _conditions(pilot, with_rules)}
        self._conditions: list[Condition | None] = [None, *(condition for condition, _ in columns.values())]
        # A row for each option of each draw. The first column always holds, so pairs include single conditions.
        self._met = np.column_stack([np.ones(self._is_key.size), *(met for _, met in columns.values())])

    def worst(self, counts: Floats) -> Pattern | None:
        """Of up to three conditions. `counts` says how much each draw counts."""
        pairs = np.triu(self._errors(self._met, counts))
        best = [
            divmod(int(place), len(pairs)) for place in np.argsort(-pairs, axis=None, kind="stable")[:_PAIRS_EXTENDED]
        ]
        triples = self._errors(
            np.column_stack([self._met[:, one] * self._met[:, other] for one, other in best]), counts
        )
        pair, third = divmod(int(triples.argmax()), triples.shape[1])
        if triples[pair, third] < _LEAST_ERRORS:
            return None
        return Pattern(tuple(filter(None, (self._conditions[place] for place in sorted({*best[pair], third})))))

    def _errors(self, first: Floats, counts: Floats) -> Floats:
        """For each of `first` with each condition, in standard errors, how unevenly the key falls on such options."""
        chance, each = 1 / self._options, counts.repeat(self._options)
        gained = (first.T * (each * (self._is_key.ravel() - chance))) @ self._met
        variance = (first.T * (each**2 * chance * (1 - chance))) @ self._met
        # Rounding hides the last bits, in which platforms' sums may differ.
        return np.asarray(np.abs(gained) / np.sqrt(variance + 1)).round(6)


def _conditions(pilot: Sequence[Glance], with_rules: bool) -> Iterator[tuple[Condition, NDArray[np.bool_]]]:
    seen = Counter(name for glance in pilot for name in glance.measures)
    lacking = [0] * len(pilot[0].values)
    for name in sorted(seen):
        if seen[name] >= _RAREST_MEASURE * len(pilot) and (with_rules or not needs_rules(name)):
            measured = np.array([glance.measures.get(name, lacking) for glance in pilot], float).ravel()
            cuts = {float(f"{cut:.3g}") for cut in np.sort(measured)[[int(q * len(measured)) for q in _QUANTILES]]}
            for cut in sorted(cuts):
                if measured.min() <= cut < measured.max():
                    yield (name, True, cut), measured > cut
                    yield (name, False, cut), measured <= cut
