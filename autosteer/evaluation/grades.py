"""Grades one run's attempt at one question."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import KeyedPart, KeyedQuestion
from autosteer.evaluation.predictions import Prediction
from autosteer.evaluation.reward import passes
from autosteer.evaluation.unanswered import Cause

Missing = Literal["skip", "wrong"]
_CHOICE, _RETRIED = attrgetter("choice"), attrgetter("retried")


class Grade(NamedTuple):
    question: KeyedQuestion
    run: str
    status: Literal["passed", "failed", "unparsed", "missing"]
    predictions: tuple[Prediction, ...]  # empty if a part is missing
    cause: Cause = ""  # of its being unparsed or missing, if known
    retried: bool = False

    @property
    def choices(self) -> list[int]:
        return [prediction.choice for prediction in self.predictions if prediction.choice is not None]

    @property
    def roles(self) -> tuple[str, ...]:
        """What the chosen options stand for, if the dataset says and every part was answered."""
        if self.status not in ("passed", "failed"):
            return ()
        return tuple(p.roles[choice] for p, choice in zip(self.question.parts, self.choices, strict=True) if p.roles)


def grade_attempt(question: KeyedQuestion, run: str, predictions: Mapping[KeyedPart, Prediction]) -> Grade:
    given = tuple(filter(None, map(predictions.get, question.parts)))
    choices = list(map(_CHOICE, given))
    retried = any(map(_RETRIED, given))
    if len(given) == len(question.parts) and None not in choices:
        passed = passes([part.key for part in question.parts], question.rule, choices)
        return Grade(question, run, "passed" if passed else "failed", given, "", retried)
    causes = {prediction.cause for prediction in given}
    if len(given) < len(question.parts) or any(prediction.is_missing for prediction in given):
        return Grade(question, run, "missing", (), "failed_call" if "failed_call" in causes else "", retried)
    cause: Cause = "cut_short" if "cut_short" in causes else "empty" if "empty" in causes else ""
    return Grade(question, run, "unparsed", given, cause, retried)


def question_scores(grades: Sequence[Grade], missing: Missing) -> Iterator[tuple[KeyedQuestion, float]]:
    """Each question's mean over its runs, so that more runs don't count as more questions."""
    if missing not in ("skip", "wrong"):
        raise AutosteerError(f"missing must be 'skip' or 'wrong', not {missing!r}")
    passed = counted = 0
    for place, grade in enumerate(grades):
        counted += grade.status != "missing" or missing == "wrong"
        passed += grade.status == "passed"
        if place + 1 == len(grades) or grades[place + 1].question is not grade.question:
            if counted:
                yield grade.question, passed / counted
            passed = counted = 0


def counts(grades: Sequence[Grade]) -> dict[str, int]:
    """Of the attempts that hold no answer, by cause."""
    statuses, causes = Counter(grade.status for grade in grades), Counter(grade.cause for grade in grades)
    return {
        "unparsed": statuses["unparsed"],
        "cut_short": causes["cut_short"],
        "empty": causes["empty"],
        "missing": statuses["missing"],
        "failed_calls": causes["failed_call"],
        "retried": sum(grade.retried for grade in grades),
    }
