"""Chooses the best guesser on some questions and scores it on others."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from autosteer.quality.audit.features import Features, Floats, Ints, Visible, describe
from autosteer.quality.audit.learned import LEARNED, learned_scores
from autosteer.quality.audit.report import ELEMENT_BAR, Excess, Guessing, Slice
from autosteer.quality.audit.simple import credit, record_scores, rule_scores
from autosteer.release.reading import Row

SCORED = 2000
FULL_SAMPLE = SCORED + 3000  # the rest are for fitting and choosing
_FOLDS = 5


def best_guesser(rows: Sequence[Row], seed: int, *, drawn: bool, bar: int = ELEMENT_BAR) -> Guessing:
    """Holds out 2,000 questions of a full sample `drawn` for the audit, and cross-fits any other."""
    questions = [Visible.of(row) for row in rows]
    features = describe(questions)
    keys = np.array([row["correct_index"] for row in rows])
    order = np.random.default_rng(seed).permutation(len(rows))
    held_out = drawn and len(rows) >= FULL_SAMPLE
    tests = [order[:SCORED]] if held_out else np.array_split(order, min(_FOLDS, len(rows)))

    rules = {name: credit(scores, features.offered, keys) for name, scores in rule_scores(features).items()}
    trials = [_trial(features, keys, rules, order[~np.isin(order, test)], test) for test in tests]
    scored = np.concatenate(tests)
    chance = 1 / features.offered[scored].sum(1)
    earned = np.concatenate([credits[winner] for winner, credits in trials])
    simple = {
        name: np.concatenate([credits[name] for _, credits in trials]) - chance
        for name in trials[0][1]
        if name != LEARNED
    }
    # Cross-fitted questions also train each other's guessers, which can double the variance.
    excess = excess_of(float(earned.mean()), float(chance.mean()), len(scored) if held_out else len(scored) / 2)
    full_sample = drawn and len(scored) >= SCORED
    return Guessing(
        guesser=Counter(winner for winner, _ in trials).most_common(1)[0][0],
        questions=len(scored),
        chance=100 * float(chance.mean()),
        excess=excess,
        full_sample=full_sample,
        passed=round(excess.points if full_sample else excess.low, 9) <= bar,
        slices=_slices([questions[i] for i in scored], earned - chance, simple),
    )


def _trial(
    features: Features, keys: Ints, rules: dict[str, Floats], train: Ints, test: Ints
) -> tuple[str, dict[str, Floats]]:
    """The guesser chosen on `train`, and the credits on `test` of that one and all the simple ones."""

    def fitted(fit: Ints, on: Ints, *, learn: bool) -> dict[str, Floats]:
        scores = record_scores(features, keys, fit, on)
        if learn:
            scores[LEARNED] = learned_scores(features, keys, fit, on)
        return {name: credit(values, features.offered[on], keys[on]) for name, values in scores.items()}

    chance = 1 / features.offered.sum(1)
    choose, fit = np.split(train, [len(train) // 3])
    gains = {name: credits[train] - chance[train] for name, credits in rules.items()}
    gains |= {name: credits - chance[choose] for name, credits in fitted(fit, choose, learn=True).items()}
    winner = max(gains, key=lambda name: _assured(gains[name]))
    on_test = {name: credits[test] for name, credits in rules.items()}
    return winner, on_test | fitted(train, test, learn=winner == LEARNED)


def _assured(gains: Floats) -> float:
    """The mean less one standard error, so that a guesser tried on fewer questions doesn't win by luck."""
    return float(gains.mean() - 0.5 / np.sqrt(len(gains))) if len(gains) else -np.inf


def excess_of(accuracy: float, chance: float, size: float) -> Excess:
    """With the Clopper-Pearson interval, which stays honest on a handful of questions."""
    from scipy.special import betaincinv

    right, wrong = accuracy * size, (1 - accuracy) * size
    low = float(betaincinv(right, wrong + 1, 0.025)) if right > 0 else 0.0
    high = float(betaincinv(right + 1, wrong, 0.975)) if wrong > 0 else 1.0
    return Excess(*(100 * (share - chance) for share in (accuracy, low, high)))


def _slices(questions: Sequence[Visible], gains: Floats, simple: dict[str, Floats]) -> tuple[Slice, ...]:
    members = {"all": np.ones(len(questions), dtype=bool)}
    for column in ("type", "level"):
        values = np.array([getattr(question, column) for question in questions])
        if len(distinct := np.unique(values)) > 1:
            members |= {f"{column} {value}": values == value for value in distinct}
    slices = []
    for name, inside in members.items():
        hints = {guesser: 100 * float(gain[inside].mean()) for guesser, gain in simple.items()}
        hint = max(hints, key=hints.__getitem__)
        slices.append(Slice(name, int(inside.sum()), 100 * float(gains[inside].mean()), hint, hints[hint]))
    return tuple(slices)
