"""Everything that a guesser may see, as arrays with a row for each question and a column for each option."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from autosteer.quality.audit.text import Option, first_mentions, read_option
from autosteer.release.reading import Row

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]


class Visible(NamedTuple):
    """All that is kept of a row for the guessers."""

    options: list[Option]
    mentions: list[float]
    story: str
    type: str
    level: int

    @classmethod
    def of(cls, row: Row) -> "Visible":
        options = [read_option(text) for text in row["options"]]
        stories = [tag for tag in row.get("tags") or () if tag and tag.startswith("story:")]
        story = stories[0] if stories else row.get("template_id") or ""
        mentions = first_mentions(options, row["question_text"])
        return cls(options, mentions, story, row.get("type") or "default", row.get("difficulty") or 1)


@dataclass(frozen=True)
class Features:
    offered: Mask  # false where a question has fewer options than the widest
    measures: dict[str, Floats]  # NaN where a measure doesn't apply
    contexts: dict[str, Ints]  # the story, type and level, numbered
    labels: dict[str, Ints]  # numbered traits, whose record as the key can be counted
    words: Ints  # each option's numbered words, along a third axis; 0 pads


def describe(questions: Sequence[Visible]) -> Features:
    counts = np.array([len(question.options) for question in questions])
    offered = np.arange(counts.max()) < counts[:, None]
    options = [option for question in questions for option in question.options]

    def spread(values: Any, padding: float = math.nan) -> Any:
        flat = np.asarray(values)
        grid = np.full(offered.shape + flat.shape[1:], padding)
        grid[offered] = flat
        return grid

    value, last_value, total, digits, slack = np.moveaxis(spread([_numbers(option) for option in options]), 2, 0)
    likeness = spread([row for question in questions for row in _likeness(question.options)])
    mention = spread([place for question in questions for place in question.mentions])
    appears = np.isfinite(mention)
    position = spread(np.nonzero(offered)[1])
    measures = {
        "position": position,
        "position from the end": counts[:, None] - 1 - position,
        "length": spread([len(option.text) for option in options]),
        "value": value,
        "last value": last_value,
        "total": total,
        "digits": digits,
        "shared words": likeness[..., 0],
        "aligned words": likeness[..., 1],
        "reorderings": likeness[..., 2],
        "appears": np.where(offered, appears, np.nan),
        # Only the order of the mentions is allowed, not their places in the text.
        "mention order": rank(np.where(appears, mention, np.nan)),
        **_spacing(value),
        **_relations(value, slack),
    }

    contexts = {
        name: _numbered(getattr(question, name) for question in questions)[:, None]
        for name in ("story", "type", "level")
    }
    text = spread(_numbered(option.text for option in options), 0)
    traits = {
        "text": text,
        "wording": spread(_numbered(option.wording for option in options), 0),
        "position": _numbered_grid(position),
        "rank by size": _numbered_grid(rank(value)),
        "order of mention": _numbered_grid(measures["mention order"]),
    }
    cell = _paired(contexts["type"], contexts["level"])
    groupings = {**contexts, "type and level": cell, "story, type and level": _paired(cell, contexts["story"])}
    labels = dict(traits)
    for name, trait in traits.items():
        labels |= {f"{name} per {by}": _paired(trait, group) for by, group in groupings.items()}
    option_set = _numbered(frozenset(option.text for option in question.options) for question in questions)
    labels["text per set of options"] = _paired(text, option_set[:, None])
    return Features(offered, measures, contexts, labels, spread(_numbered_words(options), 0))


def rank(values: Floats) -> Floats:
    """How many of the question's options are smaller, counting half of the other equal ones."""
    mine, others = values[:, :, None], values[:, None, :]
    return np.where(np.isnan(values), np.nan, (others < mine).sum(2) + ((others == mine).sum(2) - 1) / 2)


def centred(values: Floats) -> Floats:
    """Each value less the mean of its question's."""
    known = np.maximum((~np.isnan(values)).sum(1, keepdims=True), 1)
    return np.asarray(values - np.nansum(values, 1, keepdims=True) / known)


def _numbers(option: Option) -> tuple[float, ...]:
    if not option.numbers:
        return (math.nan,) * 5
    values, digits, slacks = zip(*option.numbers, strict=True)
    return values[0], values[-1], sum(values), sum(digits), slacks[0]


def _likeness(options: Sequence[Option]) -> list[list[float]]:
    """For each option, over the others: the overlap of words, words in the same place, and mere reorderings."""
    bags = [set(option.words) for option in options]
    totals = [[0.0, 0.0, 0.0] for _ in options]
    for i, option in enumerate(options):
        for j in range(i):
            if shared := len(bags[i] & bags[j]):
                aligned = sum(map(str.__eq__, option.words, options[j].words))
                for total in (totals[i], totals[j]):
                    total[0] += shared / len(bags[i] | bags[j])
                    total[1] += aligned
                    total[2] += bags[i] == bags[j]
    return totals


def _spacing(value: Floats) -> dict[str, Floats]:
    gaps = value[:, None, :] - value[:, :, None]
    span = np.fmax.reduce(gaps, axis=(1, 2))[:, None]
    span = np.where(span > 0, span, np.nan)
    above = np.fmin.reduce(np.where(gaps > 0, gaps, np.nan), axis=2) / span
    below = np.fmin.reduce(np.where(gaps < 0, -gaps, np.nan), axis=2) / span
    largest = np.fmax.reduce(np.abs(value), axis=1, keepdims=True)
    return {
        "gap above": above,
        "gap below": below,
        "nearest gap": np.fmin(above, below),
        "distance from the mean": np.abs(centred(value)) / span,
        "distance from the middle": np.abs(centred(rank(value))),
        "share of the largest": value / np.where(largest > 0, largest, np.nan),
    }


def _relations(value: Floats, slack: Floats) -> dict[str, Floats]:
    """How often each option can be made from one or two of the others."""
    distinct = ~np.eye(value.shape[1], dtype=bool)
    tolerance = 2 * slack + 1e-9 * np.abs(value)

    def from_one(made: Floats) -> Floats:
        return np.asarray(((np.abs(made[:, None, :] - value[..., None]) <= tolerance[..., None]) & distinct).sum(2))

    def from_two(made: Floats) -> Floats:
        found = np.zeros(value.shape)
        for i, others in enumerate(distinct):
            close = np.abs(made - value[:, i, None, None]) <= tolerance[:, i, None, None]
            found[:, i] = (close & distinct & others & others[:, None]).sum((1, 2))
        return found

    a, b = value[:, :, None], value[:, None, :]
    with np.errstate(all="ignore"):
        found = {
            "sum": from_two(a + b),
            "difference": from_two(a - b),
            "product": from_two(a * b),
            "ratio": from_two(a / b),
            "midpoint": from_two((a + b) / 2),
            "complement": from_one(1 - value) + from_one(100 - value),
            "negative": from_one(-value),
            "reciprocal": from_one(1 / value),
            "double": from_one(2 * value),
            "half": from_one(value / 2),
            "power of ten": sum(from_one(value * factor) for factor in (0.01, 0.1, 10, 100)),
            "neighbour": from_one(value + 1) + from_one(value - 1),
        }
    found["relations"] = sum(np.minimum(count, 1) for count in found.values())
    return {name: np.where(np.isnan(value), np.nan, count) for name, count in found.items()}


def _numbered(items: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(item, len(numbers)) for item in items], dtype=np.int64)


def _numbered_grid(values: Floats | Ints) -> Ints:
    return np.unique(values.ravel(), return_inverse=True)[1].reshape(values.shape).astype(np.int64)


def _paired(first: Ints, second: Ints) -> Ints:
    return _numbered_grid(first * (second.max() + 1) + second)


def _numbered_words(options: Sequence[Option]) -> Ints:
    lengths = np.array([len(option.words) for option in options])
    words = np.zeros((len(options), max(lengths.max(), 1)), dtype=np.int64)
    words[np.arange(words.shape[1]) < lengths[:, None]] = 1 + _numbered(w for option in options for w in option.words)
    return words
