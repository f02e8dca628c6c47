"""Grades each model's attempt at each question that it was asked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Literal, NamedTuple

from autosteer.engine.errors import AutosteerError, unknown
from autosteer.evaluation.answer_key import AnswerKey, KeyedQuestion
from autosteer.evaluation.predictions import Prediction, Runs, as_one_model, join_records
from autosteer.evaluation.records.files import Predictions, read_source
from autosteer.evaluation.reward import passes
from autosteer.evaluation.slices import evident_slice
from autosteer.evaluation.unanswered import Cause
from autosteer.release.spreadsheets import write_csv

Missing = Literal["skip", "wrong"]
_CHOICE, _RETRIED = attrgetter("choice"), attrgetter("retried")


class Grade(NamedTuple):
    """One run's attempt at one question."""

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


class Gradebook(NamedTuple):
    model: str  # empty if the predictions don't say
    grades: list[Grade]  # a question's grades are adjacent
    warnings: tuple[str, ...]


def grade_models(
    predictions: Predictions, key: AnswerKey, per_element: int | None = None, model: str | None = None
) -> list[Gradebook]:
    """One gradebook for each model in the predictions, or only for the one named."""
    source = read_source(predictions)
    models, warnings = join_records(source, key), source.warnings
    if model is not None:
        if model not in models:
            raise unknown(f"model in {source.name}", model, filter(None, models))
        models = {model: models[model]}
    elif len(models) > 1 and not source.is_log and (merged := as_one_model(models)):
        names = [name for name in models if name]
        if len(names) > 1:
            warnings += (f"The predictions name {len(names)} models that share no question, and count as one model's.",)
        models = {" + ".join(names): merged}
    grades = {name: list(_grades(key, runs, per_element, source.is_log)) for name, runs in sorted(models.items())}
    # A run that failed at once, as with a mistyped model, leaves a log too.
    silent = [name for name, each in grades.items() if all(grade.status == "missing" for grade in each)]
    if 0 < len(silent) < len(grades):
        warnings += (f"Left out {', '.join(silent)}, which answered no question.",)
        grades = {name: each for name, each in grades.items() if name not in silent}
    return [Gradebook(name, each, warnings) for name, each in grades.items()]


def only_model(books: Sequence[Gradebook]) -> Gradebook:
    if len(books) > 1:
        names = ", ".join(repr(book.model) for book in books[:10])
        raise AutosteerError(f"the predictions are of {len(books)} models ({names}); choose one with --model")
    return books[0]


def _grades(key: AnswerKey, runs: Runs, per_element: int | None, is_log: bool) -> Iterator[Grade]:
    """A log lists what was asked. Otherwise it is every question, or a slice, in each run that its element is in."""
    runs_of = defaultdict(list)
    for run, predictions in runs.items():
        for element in {part.id.partition("/")[0] for part in predictions}:
            runs_of[element].append(run)
    if per_element is None and not is_log:
        per_element = evident_slice(key.by_element, set().union(*runs.values()))
    for element, questions in key.by_element.items():
        its_runs = [(run, runs.get(run, {})) for run in runs_of.get(element, [""])]
        for question in questions[:per_element]:
            for run, predictions in its_runs:
                given = tuple(filter(None, map(predictions.get, question.parts)))
                if given or not is_log or per_element:
                    yield _grade(question, run, given)


def _grade(question: KeyedQuestion, run: str, given: tuple[Prediction, ...]) -> Grade:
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
            "cause": grade.cause,
        }
        for grade in grades
    )
    columns = ("question_id", *traits, "run", "status", "score", "chance", "choices", "roles", "cause")
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        write_csv(file, columns, records)
