"""Measures how a draw would reward guessing. Over a fair set of questions, every tell averages zero."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from autosteer.engine.filling import Draw
from autosteer.engine.rules_of_thumb import Rule

RULE, PAIR, RANK, CLASS, CLASSIC = "rule", "pair", "rank", "class", "classic"
# The share of questions that should offer the classic mistake, at the least.
CLASSIC_SHARE = 0.4
_MOST_CLASSES = 10


def tell_name(kind: str, *parts: object) -> str:
    return " ".join(map(str, (kind, *parts)))


def kind_of(tell: str) -> str:
    return tell.partition(" ")[0]


def rules_behind(tells: Collection[str], rules: Sequence[Rule]) -> list[Rule]:
    named = {name for tell in tells if kind_of(tell) in (RULE, PAIR) for name in tell.split()[1:]}
    return [rule for rule in rules if rule.name in named]


def tells_of(draw: Draw, rules: Sequence[Rule], classic: str) -> dict[str, float]:
    """By name. One that is left out is zero."""
    roles, values = zip(*draw.offered, strict=True)
    shares = {rule.name: rule.shares(draw.problem, values) for rule in rules}
    tells = {tell_name(RULE, name): picks[draw.key_at] - 1 / len(values) for name, picks in shares.items()}
    return {
        **tells,
        **_agreements(shares, draw.key_at),
        **_rank(values, draw.key_at),
        **_classes(draw.brief.classes_taken),
        CLASSIC: (classic in roles) - CLASSIC_SHARE,
    }


def _agreements(shares: dict[str, list[float]], key_at: int) -> dict[str, float]:
    """Two rules at chance would still give the key away if they agreed mostly when right."""
    decided = {name: picks for name, picks in shares.items() if min(picks) == 0}
    tells = {}
    for (one, first), (other, second) in combinations(decided.items(), 2):
        agreed = [place for place, share in enumerate(first) if share and second[place]]
        if agreed:
            tells[tell_name(PAIR, one, other)] = (key_at in agreed) / len(agreed) - 1 / len(first)
    return tells


def _rank(values: Sequence[Any], key_at: int) -> dict[str, float]:
    if not all(type(value) in (int, Fraction) for value in values):
        return {}
    below = sum(value < values[key_at] for value in values)
    return {tell_name(RANK, rank + 1): (rank == below) - 1 / len(values) for rank in range(len(values))}


def _classes(classes: Sequence[tuple[int, int]]) -> dict[str, float]:
    """What `brief.evenly` chose must stay even, though seeds are passed over."""
    return {
        tell_name(CLASS, turn + 1, f"{each + 1}/{count}"): (each == chosen) - 1 / count
        for turn, (chosen, count) in enumerate(classes)
        if count <= _MOST_CLASSES
        for each in range(count)
    }
