"""Writes every grade as CSV, for a user's own analysis."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from autosteer.evaluation.gradebook import Gradebook
from autosteer.evaluation.grades import Grade
from autosteer.release.spreadsheets import write_csv

_COLUMNS = (
    *("question_id", "element", "grading", "type", "domain", "level", "perspective", "story"),
    *("run", "status", "score", "chance", "choices", "roles", "cause", "form", "variant", "model"),
)


def write_grades(path: Path, books: Mapping[str, Gradebook]) -> None:
    records = (_record(grade) | {"model": name} for name, book in books.items() for grade in _every_grade(book))
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        write_csv(file, _COLUMNS, records)


def _every_grade(book: Gradebook) -> Iterator[Grade]:
    for form in book.forms.values():
        yield from form.grades
        for varied in form.variations.values():
            yield from (grade for _, *others in varied.attempts() for grade in others)


def _record(grade: Grade) -> dict[str, object]:
    first = grade.question.parts[0]
    letters = ("?" if each.choice is None else chr(65 + each.choice) for each in grade.predictions)
    return {
        "question_id": first.id,
        **grade.question.traits._asdict(),
        "run": grade.run,
        "status": grade.status,
        "score": "" if grade.status == "missing" else int(grade.status == "passed"),
        "chance": grade.question.chance,
        "choices": "" if first.free else " ".join(letters),
        "roles": " ".join(grade.roles),
        "cause": grade.cause,
        "form": first.asking.form,
        "variant": first.asking.variation and f"{first.asking.variation}={first.asking.variant}",
    }
