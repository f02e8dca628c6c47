"""Grades each model's attempts at the questions that it was asked, in each form and variant."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from autosteer.engine.errors import AutosteerError, unknown
from autosteer.evaluation.answer_key import AS_STORED, AnswerKey, KeyedQuestion
from autosteer.evaluation.forms.asking import CHOICE, VARIATIONS, Asking
from autosteer.evaluation.grades import Grade, grade_attempt
from autosteer.evaluation.predictions import Runs, join_records
from autosteer.evaluation.records.record import Source
from autosteer.evaluation.respondents import Respondent, as_one, respondents
from autosteer.evaluation.slices import asked_questions


@dataclass
class Varied:
    # For each question and run, the grade of the stored variant, and then those of the others if the run asked them.
    questions: list[list[list[Grade]]] = field(default_factory=list)
    left_out: int = 0

    def attempts(self) -> list[list[Grade]]:
        """At all the variants of a question, in one run."""
        return [grades for runs in self.questions for grades in runs if len(grades) > 1]


@dataclass
class FormGrades:
    variations: dict[str, Varied]
    grades: list[Grade] = field(default_factory=list)  # without variants; a question's are adjacent
    left_out: Counter[str] = field(default_factory=Counter)  # by element

    @property
    def has_answers(self) -> bool:
        return any(grade.status != "missing" for grade in self.grades)


class Gradebook(NamedTuple):
    model: str  # empty if the predictions don't say, like `prompt_hash`
    prompt_hash: str
    forms: dict[str, FormGrades]  # the headline first
    asked: int  # stored questions, with those that a form left out
    tokens: dict[str, int | None] | None
    warnings: tuple[str, ...]

    @property
    def headline(self) -> FormGrades:
        return next(iter(self.forms.values()))


def grade_models(
    source: Source, key: AnswerKey, per_element: int | None = None, model: str | None = None
) -> list[Gradebook]:
    """One gradebook for each model in the predictions, or only for the one named."""
    answers, forms = join_records(source, key)
    models, warnings = respondents(answers), source.warnings
    if model is not None:
        if model not in models:
            raise unknown(f"model in {source.name}", model, filter(None, models))
        models = {model: models[model]}
    elif len(models) > 1 and not source.is_log and (merged := as_one(models.values())):
        names = [name for name in models if name]
        if len(names) > 1:
            warnings += (f"The predictions name {len(names)} models that share no question, and count as one model's.",)
        models = {" + ".join(names): merged}
    books = [_gradebook(name, models[name], key, forms, per_element, source.is_log) for name in sorted(models)]
    # A run that failed at once, as with a mistyped model, leaves a log too.
    silent = [book.model for book in books if not book.headline.has_answers]
    if 0 < len(silent) < len(books):
        warnings += (f"Left out {', '.join(silent)}, which answered no question.",)
        books = [book for book in books if book.model not in silent]
    return [book._replace(warnings=(*warnings, *book.warnings)) for book in books]


def only_model(books: Sequence[Gradebook]) -> Gradebook:
    if len(books) > 1:
        names = ", ".join(repr(book.model) for book in books[:10])
        raise AutosteerError(f"the predictions are of {len(books)} models ({names}); choose one with model=")
    return books[0]


def _gradebook(
    model: str, respondent: Respondent, key: AnswerKey, order: Sequence[str], per_element: int | None, is_log: bool
) -> Gradebook:
    grader = _Grader(key, respondent.runs, order, only_listed=is_log and not per_element)
    given = set().union(*respondent.runs.values())
    given |= {key.parts[part.id.partition("#")[0]] for part in given if part.asking is not AS_STORED}
    asked = asked_questions(key.by_element, given, grader.is_askable, per_element, is_log)
    for element, questions in asked.items():
        for form in grader.forms:
            grader.grade(element, questions, form)
    forms = {name: form for name, form in grader.forms.items() if form.has_answers} or grader.forms
    warnings = [f"No question was answered in the form {name}." for name in grader.forms if name not in forms]
    count, tokens = sum(map(len, asked.values())), _tokens(respondent.runs)
    return Gradebook(model, respondent.prompt_hash, forms, count, tokens, (*respondent.warnings(), *warnings))


class _Grader:
    """A question is expected in each run that has any of its element in the same form, unless a log says otherwise."""

    def __init__(self, key: AnswerKey, runs: Runs, order: Sequence[str], only_listed: bool) -> None:
        self._key, self._runs, self._only_listed = key, runs, only_listed
        self._runs_of: dict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
        for run, predictions in runs.items():
            for element, asking in {(part.element, part.asking) for part in predictions}:
                for variation in ("", asking.variation):
                    self._runs_of[element, asking.form, variation][run] = None
        ways = {(form, variation) for _, form, variation in self._runs_of}
        self.forms = {
            form: FormGrades({variation: Varied() for variation in VARIATIONS if (form, variation) in ways})
            for form in sorted(order, key=lambda form: form != CHOICE)
            if (form, "") in ways
        }

    def is_askable(self, question: KeyedQuestion) -> bool:
        return any(not isinstance(self._key.viewed(question, Asking(form)), str) for form in self.forms)

    def grade(self, element: str, questions: Iterable[KeyedQuestion], form: str) -> None:
        graded, asking = self.forms[form], Asking(form)
        # An element without any answer is missing from every run.
        runs = {run: self._runs[run] for run in self._runs_of.get((element, form, ""), self._runs)}
        for stored in questions:
            question = self._key.viewed(stored, asking)
            if isinstance(question, str):
                graded.left_out[element] += 1
                continue
            for run, predictions in runs.items():
                if not self._only_listed or any(part in predictions for part in question.parts):
                    graded.grades.append(grade_attempt(question, run, predictions))
            for variation, varied in graded.variations.items():
                if others := self._key.other_variants(stored, form, variation):
                    self._grade_variants(varied, question, others, runs)
                else:
                    varied.left_out += 1

    def _grade_variants(self, varied: Varied, question: KeyedQuestion, others: list[KeyedQuestion], runs: Runs) -> None:
        form, variation, _ = others[0].parts[0].asking
        varying: Iterable[str] = self._runs_of.get((question.traits.element, form, variation), runs)
        if self._only_listed:
            varying = [run for run in varying if any(part in runs[run] for each in others for part in each.parts)]
        if varying:
            asked = {run: [question, *others] if run in varying else [question] for run in runs}
            varied.questions.append([[grade_attempt(each, run, runs[run]) for each in asked[run]] for run in runs])


def _tokens(runs: Runs) -> dict[str, int | None] | None:
    """Over every form and variant. `records` counts those that say what they used."""
    used = [p for run in runs.values() for p in run.values() if not (p.input_tokens is p.output_tokens is None)]
    if not used:
        return None
    given = {"input": [p.input_tokens for p in used], "output": [p.output_tokens for p in used]}
    totals = {name: sum(filter(None, each)) if set(each) != {None} else None for name, each in given.items()}
    return totals | {"records": len(used)}
