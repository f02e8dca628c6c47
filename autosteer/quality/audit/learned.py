"""The learned guesser: gradient boosting that scores each option as the key or not."""

from importlib.util import find_spec

import numpy as np

from autosteer.engine.errors import AutosteerError
from autosteer.quality.audit.features import Features, Floats, Ints, centred, rank
from autosteer.quality.audit.simple import record_scores

LEARNED = "gradient boosting"
_RECORD_FOLDS = 4
_RANKED = ("value", "last value", "total", "length", "digits", "shared words", "aligned words", "nearest gap")
_CENTRED = ("length", "digits", "shared words", "aligned words", "appears", "mention order", "relations")


def require_scikit_learn() -> None:
    if find_spec("sklearn") is None:
        raise AutosteerError('the audit needs scikit-learn, from the `audit` extra: pip install ".[audit]" in a clone')


def learned_scores(features: Features, keys: Ints, train: Ints, test: Ints) -> Floats:
    from sklearn.ensemble import HistGradientBoostingClassifier
    from threadpoolctl import threadpool_limits

    offered = features.offered
    scores = np.zeros(offered[test].shape)
    if len(train) < _RECORD_FOLDS:
        return scores
    # A record that counted a training question's own key would give that key away, and teach the model nothing.
    folds = np.array_split(train, _RECORD_FOLDS)
    inputs = np.concatenate([_inputs(features, keys, np.setdiff1d(train, fold), fold) for fold in folds])
    is_key = (np.arange(offered.shape[1]) == keys[train, None])[offered[train]]
    varies = np.fmax.reduce(inputs) > np.fmin.reduce(inputs)
    varies |= np.isnan(inputs).any(0) & ~np.isnan(inputs).all(0)
    model = HistGradientBoostingClassifier(
        max_iter=50,
        learning_rate=0.15,
        max_leaf_nodes=16,
        max_bins=63,
        l2_regularization=5,
        early_stopping=False,
        random_state=0,
    )
    # Threads gain little at this size, and stall badly on busy cores.
    with threadpool_limits(1, user_api="openmp"):
        model.fit(inputs[:, varies], is_key)
        scores[offered[test]] = model.decision_function(_inputs(features, keys, train, test)[:, varies])
    return scores


def _inputs(features: Features, keys: Ints, known: Ints, questions: Ints) -> Floats:
    """A row for each option of the questions. Only the keys of the `known` questions are used."""
    offered = features.offered[questions]
    measures = {name: values[questions] for name, values in features.measures.items()}
    records = record_scores(features, keys, known, questions).values()
    columns = [
        *measures.values(),
        *(rank(measures[name]) for name in _RANKED),
        *(centred(measures[name]) for name in _CENTRED),
        *(centred(np.where(offered, record, np.nan)) for record in records),
        *(context[questions] for context in features.contexts.values()),
        offered.sum(1, keepdims=True),
    ]
    return np.column_stack([np.broadcast_to(column, offered.shape)[offered] for column in columns])
