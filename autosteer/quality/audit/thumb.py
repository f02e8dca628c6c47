"""Scores an element's rules of thumb, singly and through a learner that sees their picks beside the options."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean

import numpy as np

from autosteer.quality.audit.contest import FULL_SAMPLE, SCORED, excess_of
from autosteer.quality.audit.features import Visible, describe
from autosteer.quality.audit.learned import learned_scores
from autosteer.quality.audit.report import RULE_BAR, Excess, RuleScore
from autosteer.quality.audit.samples import PICKS
from autosteer.quality.audit.simple import credit
from autosteer.release.reading import Row

# With fewer questions, a rule fails only if it is past the bar by more than luck explains, among many rules.
_ENOUGH = 400
_LUCK = 3  # standard errors


def rule_scores(rows: Sequence[Row]) -> tuple[RuleScore, ...]:
    """For each rule at each type and level."""
    gains: dict[tuple[str, int, str], list[float]] = defaultdict(list)
    for row in rows:
        for rule, shares in row.get(PICKS, {}).items():
            gains[row["type"], row["difficulty"], rule].append(shares[row["correct_index"]] - 1 / len(shares))
    scores = []
    for (type, level, rule), gained in sorted(gains.items()):
        excess = 100 * fmean(gained)
        margin = 0 if len(gained) >= _ENOUGH else _LUCK * 50 / sqrt(len(gained))
        scores.append(RuleScore(rule, type, level, len(gained), excess, abs(excess) - margin <= RULE_BAR))
    return tuple(scores)


def informed_guessing(rows: Sequence[Row], seed: int) -> Excess | None:
    names = sorted({rule for row in rows for rule in row.get(PICKS, {})})
    if not names:
        return None
    features = describe([Visible.of(row) for row in rows])
    picks = np.full((len(names), *features.offered.shape), np.nan)
    for place, row in enumerate(rows):
        for rule, shares in row[PICKS].items():
            picks[names.index(rule), place, : len(shares)] = shares
    measures = {f"rule {name}": shares for name, shares in zip(names, picks, strict=True)}
    features = replace(features, measures=features.measures | measures | {"rules agreeing": np.nansum(picks, 0)})
    keys = np.array([row["correct_index"] for row in rows])
    test, train = np.split(
        np.random.default_rng(seed).permutation(len(rows)), [max(1, len(rows) * SCORED // FULL_SAMPLE)]
    )
    earned = credit(learned_scores(features, keys, train, test), features.offered[test], keys[test])
    return excess_of(float(earned.mean()), float((1 / features.offered[test].sum(1)).mean()), len(test))
