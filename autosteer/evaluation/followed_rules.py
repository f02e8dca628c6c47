"""Finds where a model's wrong answers are those of a rule of thumb more often than chance would make them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from scipy.special import bdtrc

from autosteer.engine.shortcut_tags import rule_picks
from autosteer.evaluation.answer_key import KeyedPart
from autosteer.evaluation.comparison import least_in_noise
from autosteer.evaluation.grades import Grade

_FORMS_WITH_THE_STORED_OPTIONS = ("choice", "hidden")


def followed_rules(grades: Iterable[Grade]) -> list[dict[str, Any]]:
    """Those beyond noise by Holm's method over all elements and rules, the surest first."""
    # One wrong answer for each question, however many runs there are.
    wrong = {g.question.parts[0]: g.choices[0] for g in grades if g.status == "failed" and not g.question.rule}
    trials: dict[tuple[str, str], list[tuple[bool, float]]] = defaultdict(list)
    for part, choice in wrong.items():
        if part.asking.form in _FORMS_WITH_THE_STORED_OPTIONS:
            for rule, (places, chance) in _wrong_picks(part).items():
                trials[part.element, rule].append((choice in places, chance))
    tested = sorted((_tested(*names, each) for names, each in trials.items()), key=lambda found: found["p_value"])
    threshold = least_in_noise(found["p_value"] for found in tested)
    return [found for found in tested if found["p_value"] < threshold]


def _wrong_picks(part: KeyedPart) -> dict[str, tuple[set[int], float]]:
    """For each rule that tells the wrong options apart, those that it picks and their share."""
    picks = {rule: set(places) - {part.key} for rule, places in rule_picks(part.tags).items()}
    others = len(part.options) - 1
    return {rule: (places, len(places) / others) for rule, places in picks.items() if 0 < len(places) < others}


def _tested(element: str, rule: str, trials: list[tuple[bool, float]]) -> dict[str, Any]:
    """Unequal chances vary less than a binomial with their mean does, so its tail errs on the safe side."""
    followed, expected = map(sum, zip(*trials, strict=True))
    p_value = float(bdtrc(followed - 1, len(trials), expected / len(trials))) if followed else 1.0
    counts = {"wrong": len(trials), "followed": followed, "expected": expected}
    return {"element": element, "rule": rule, **counts, "p_value": p_value}
