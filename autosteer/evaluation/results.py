"""The scores of one or more models and the paired tests on them, for a command to print, tabulate or draw."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AnswerKey
from autosteer.evaluation.comparison import Difference, Scores, compare_within
from autosteer.evaluation.gradebook import grade_models
from autosteer.evaluation.grades import Missing, question_scores
from autosteer.evaluation.records.record import Source
from autosteer.evaluation.scorecard import scorecard


class Results:
    """Each of `sources` is a predictions file or a folder of logs. `books` and `cards` are by each model's name."""

    def __init__(
        self,
        key: AnswerKey,
        sources: Iterable[Source],
        *,
        names: Sequence[str] = (),
        missing: Missing = "skip",
        per_element: int | None = None,
        model: str | None = None,
    ) -> None:
        books = [(Path(each.name), book) for each in sources for book in grade_models(each, key, per_element, model)]
        names = [_printable(name) for name in names or _default_names([(file, book.model) for file, book in books])]
        if len(set(names)) != len(books) or len(names) != len(books):
            raise AutosteerError(
                "give each predictions file once, and either no --name or a different one for each of "
                f"{len(books)} models"
            )
        self.key = key
        self.books = {name: book for name, (_, book) in zip(names, books, strict=True)}
        self.cards = {name: scorecard(key, book, missing) for name, book in self.books.items()}
        self.forms = list(dict.fromkeys(form for book in self.books.values() for form in book.forms))
        self._missing: Missing = missing

    @cached_property
    def model_differences(self) -> dict[str, list[Difference]]:
        """By form, as models are compared only in the same one."""
        entrants = {form: [name for name, book in self.books.items() if form in book.forms] for form in self.forms}
        return compare_within(
            {form: {n: self._scores(n, form) for n in names} for form, names in entrants.items() if len(names) > 1}
        )

    @cached_property
    def form_differences(self) -> dict[str, list[Difference]]:
        """By model: its headline form against each other one."""
        several = {name: book.forms for name, book in self.books.items() if len(book.forms) > 1}
        scores = {name: {form: self._scores(name, form) for form in forms} for name, forms in several.items()}
        return compare_within(scores, only_with_first=True)

    @property
    def warnings(self) -> list[str]:
        """On comparing the models. Each card has its own."""
        warnings = []
        for field, unlike in (
            ("prompt_hash", "The models had unlike prompts, which may explain their differences"),
            ("form", "The models' overall scores are of unlike forms, and cannot be compared"),
        ):
            known = {name: card[field] for name, card in self.cards.items() if card[field]}
            if len(set(known.values())) > 1:
                warnings.append(f"{unlike}: {', '.join(f'{name} had {value}' for name, value in known.items())}.")
        return warnings

    def as_json(self) -> dict[str, Any]:
        if len(self.cards) == 1:
            return next(iter(self.cards.values()))
        by_form = self.model_differences.items()
        differences = [{"form": form, **each._asdict()} for form, found in by_form for each in found]
        return {"models": self.cards, "differences": differences, "warnings": self.warnings}

    def _scores(self, name: str, form: str) -> Scores:
        scores = question_scores(self.books[name].forms[form].grades, self._missing)
        return {question.stored or question: score for question, score in scores}


def _default_names(models: Sequence[tuple[Path, str]]) -> list[str]:
    """The models' own names, else their files', made longer only if they would clash."""
    short = [model or Path(file.name.removesuffix(".gz")).stem or str(file) for file, model in models]
    full = [f"{model} ({file})" if model else str(file) for file, model in models]
    return [name if short.count(name) == 1 else longer for name, longer in zip(short, full, strict=True)]


def _printable(name: str) -> str:
    """A line break would end a table's row, and XML has no control characters."""
    return "".join(character if character.isprintable() else " " for character in name)
