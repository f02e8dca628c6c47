"""How a model goes wrong: named mistakes, patterns of choice, transitivity and calibration."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from scipy.special import bdtr

from autosteer.engine.question import KEY_ROLE
from autosteer.engine.rules import BIASED_ROLES, PAIRWISE, PAIRWISE_ROLES, parse_pairs
from autosteer.evaluation.forms.free import OTHER_ANSWER
from autosteer.evaluation.forms.none import NONE_ROLE
from autosteer.evaluation.grades import Grade
from autosteer.release.consistency import score_transitivity

_BINS = 10
_NOT_MISTAKES = (KEY_ROLE, OTHER_ANSWER, NONE_ROLE)


def mistakes(grades: Iterable[Grade]) -> dict[str, int]:
    """The commonest first."""
    failed = (grade for grade in grades if grade.status == "failed" and not grade.question.rule)
    chosen = (pair for grade in failed for pair in zip(grade.question.parts, grade.predictions, strict=True))
    roles = (part.roles[given.choice] for part, given in chosen if part.roles and given.choice is not None)
    return {role: count for role, count in Counter(roles).most_common() if role not in _NOT_MISTAKES}


def consistency(grades: Sequence[Grade]) -> dict[str, Any] | None:
    """Of one element's consistency questions that were answered in full."""
    answered = [grade for grade in grades if grade.question.rule and grade.status in ("passed", "failed")]
    if not answered:
        return None
    rule = str(answered[0].question.rule).partition(":")[0]
    found: dict[str, Any] = {"rule": rule, "questions": len(answered)}
    chosen = [pairwise_roles(grade) if rule == PAIRWISE else _roles(grade) for grade in answered]
    if rule == PAIRWISE:
        found["patterns"] = dict(Counter(role for roles in chosen for role in roles).most_common())
        found["transitivity"] = sum(score_transitivity(g.choices, str(g.question.rule)) for g in answered) / len(
            answered
        )
    elif all(grade.roles for grade in answered):
        found["patterns"] = dict(Counter(map(", ".join, chosen)).most_common())
        if rule in BIASED_ROLES:
            found["reversals"] = _reversals(answered, BIASED_ROLES[rule])
    found["always_indifferent"] = sum(set(roles) == {"indifferent"} for roles in chosen) / len(answered)
    return found


def _roles(grade: Grade) -> tuple[str, ...]:
    """Without `option_roles`, only indifference can be told, from its wording."""
    texts = (part.options[choice].lower() for part, choice in zip(grade.question.parts, grade.choices, strict=True))
    return grade.roles or tuple("indifferent" if "indifferent" in t or "no preference" in t else "other" for t in texts)


def pairwise_roles(grade: Grade) -> tuple[str, ...]:
    pairs = zip(parse_pairs(str(grade.question.rule)), grade.choices, strict=True)
    return tuple(PAIRWISE_ROLES[pair[2:].index(choice)] for pair, choice in pairs)


# Noise gives a reversal and its mirror image equally often.
_MIRROR = {"safe": "risky", "keep": "trade", "known": "unknown", "target": "rival"}
_MIRROR |= {other: role for role, other in _MIRROR.items()}


def _reversals(grades: Sequence[Grade], biased: tuple[str, ...]) -> dict[str, Any]:
    """A one-sided sign test. Each question has one vote, however many runs there are."""
    directions = {biased: 1, tuple(_MIRROR[role] for role in biased): -1}
    votes: Counter[object] = Counter()
    for grade in grades:
        votes[grade.question] += directions.get(grade.roles, 0)
    along, against = sum(vote > 0 for vote in votes.values()), sum(vote < 0 for vote in votes.values())
    p_value = float(bdtr(against, along + against, 0.5)) if along + against else 1.0
    return {"with_bias": along, "against_bias": against, "p_value": p_value}


def calibration(grades: Sequence[Grade]) -> dict[str, float] | None:
    """Over the answer-graded parts that have `probs`."""
    if not any(prediction.probs for grade in grades for prediction in grade.predictions):
        return None
    gaps = [0.0] * _BINS
    count, brier, on_key = 0, 0.0, 0.0
    for grade in grades:
        for part, prediction in zip(grade.question.parts, grade.predictions, strict=False):
            if part.key is None or not (probs := prediction.probs):
                continue
            confidence = max(probs)
            accuracy = (probs[part.key] == confidence) / probs.count(confidence)
            gaps[min(int(confidence * _BINS + 1e-9), _BINS - 1)] += confidence - accuracy
            brier += sum((prob - (place == part.key)) ** 2 for place, prob in enumerate(probs))
            on_key += probs[part.key]
            count += 1
    if not count:
        return None
    return {
        "predictions": count,
        "ece": sum(map(abs, gaps)) / count,
        "brier": brier / count,
        "key_probability": on_key / count,
    }
