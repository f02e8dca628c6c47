"""The simple guessers. A guesser gives each option a score, and picks evenly among the highest."""

import numpy as np

from autosteer.quality.audit.features import Features, Floats, Ints, Mask

# Each rule picks the option with the most (+1) or the least (-1) of one measure.
_RULES = {
    "last option": ("position from the end", -1),
    "longest": ("length", +1),
    "shortest": ("length", -1),
    "largest": ("value", +1),
    "smallest": ("value", -1),
    "largest total": ("total", +1),
    "smallest total": ("total", -1),
    "middle": ("distance from the middle", -1),
    "largest or smallest": ("distance from the middle", +1),
    "nearest the mean": ("distance from the mean", -1),
    "nearest another option": ("nearest gap", -1),
    "farthest from the others": ("nearest gap", +1),
    "roundest": ("digits", -1),
    "least round": ("digits", +1),
    "most like the others": ("shared words", +1),
    "least like the others": ("shared words", -1),
    "most like the others, word by word": ("aligned words", +1),
    "most arithmetic ties to the others": ("relations", +1),
    "fewest arithmetic ties to the others": ("relations", -1),
    "first in the question": ("mention order", -1),
    "last in the question": ("mention order", +1),
    "present in the question": ("appears", +1),
    "absent from the question": ("appears", -1),
}
# A label's record is shrunk towards chance as if it had been seen this many more times.
_PRIOR_SIGHTINGS = 5


def rule_scores(features: Features) -> dict[str, Floats]:
    """The scores of the guessers that need no fitting."""
    position = features.measures["position"]
    fixed = {f"option {place + 1}": (position == place).astype(float) for place in range(position.shape[1])}
    return fixed | {name: sign * features.measures[measure] for name, (measure, sign) in _RULES.items()}


def record_scores(features: Features, keys: Ints, train: Ints, test: Ints) -> dict[str, Floats]:
    """Scores the test options by how much more often than chance their like was the key in training."""
    offered = features.offered[train]
    is_key = np.arange(offered.shape[1]) == keys[train, None]
    surprise = (is_key - 1 / offered.sum(1, keepdims=True))[offered]

    def record(labels: Ints, surprises: Floats, size: int) -> Floats:
        return np.bincount(labels, surprises, size) / (np.bincount(labels, minlength=size) + _PRIOR_SIGHTINGS)

    scores = {
        f"commonest key {name}": record(labels[train][offered], surprise, labels.max() + 1)[labels[test]]
        for name, labels in features.labels.items()
    }
    words = features.words
    by_word = record(words[train][offered].ravel(), surprise.repeat(words.shape[2]), words.max() + 1)
    by_word[0] = 0
    return scores | {"commonest key words": by_word[words[test]].sum(2)}


def credit(scores: Floats, offered: Mask, keys: Ints) -> Floats:
    """The chance of picking each question's key. An option without a score is picked only if none has one."""
    # Rounding keeps floating-point error from breaking a tie.
    scores = np.where(offered & ~np.isnan(scores), scores.round(9), -np.inf)
    picked = offered & (scores == scores.max(1, keepdims=True))
    return np.asarray(picked[np.arange(len(keys)), keys] / picked.sum(1))
