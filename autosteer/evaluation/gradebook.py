"""Joins a model's predictions to the questions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AnswerKey, KeyedQuestion
from autosteer.evaluation.predictions import Prediction, read_predictions
from autosteer.evaluation.reward import passes
from autosteer.release.spreadsheets import write_csv

Missing = Literal["skip", "wrong"]


class Grade(NamedTuple):
    """One run's attempt at one question."""

    question: KeyedQuestion
    run: str
    status: Literal["passed", "failed", "unparsed", "missing"]
    predictions: tuple[Prediction, ...]  # empty if a part is missing

    @property
    def choices(self) -> list[int]:
        return [prediction.choice for prediction in self.predictions if prediction.choice is not None]

    @property
    def roles(self) -> tuple[str, ...]:
        """What the chosen options stand for, if the dataset says and every part was answered."""
        if self.status not in ("passed", "failed"):
            return ()
        return tuple(p.roles[choice] for p, choice in zip(self.question.parts, self.choices, strict=True) if p.roles)


def grade_file(path: Path, key: AnswerKey) -> list[Grade]:
    """Every question in every run that its element took part in. A question's grades are adjacent."""
    runs = read_predictions(path, key)
    runs_of = defaultdict(list)
    for run, predictions in runs.items():
        for element in {part.id.partition("/")[0] for part in predictions}:
            runs_of[element].append(run)
    grades = []
    for question in key.questions:
        for run in runs_of.get(question.traits.element, [""]):
            given = tuple(p for part in question.parts if (p := runs.get(run, {}).get(part)))
            choices = [prediction.choice for prediction in given]
            if len(given) < len(question.parts):
                grades.append(Grade(question, run, "missing", ()))
            elif None in choices:
                grades.append(Grade(question, run, "unparsed", given))
            else:
                passed = passes([part.key for part in question.parts], question.rule, choices)
                grades.append(Grade(question, run, "passed" if passed else "failed", given))
    return grades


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


def write_grades(path: Path, grades: Sequence[Grade]) -> None:
    traits = ("element", "grading", "type", "domain", "level", "perspective", "story")
    records = (
        {
            "question_id": grade.question.parts[0].id,
            **grade.question.traits._asdict(),
            "run": grade.run,
            "status": grade.status,
            "score": "" if grade.status == "missing" else int(grade.status == "passed"),
            "chance": grade.question.chance,
            "choices": " ".join("?" if p.choice is None else chr(65 + p.choice) for p in grade.predictions),
            "roles": " ".join(grade.roles),
        }
        for grade in grades
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(file, ("question_id", *traits, "run", "status", "score", "chance", "choices", "roles"), records)
