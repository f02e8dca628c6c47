"""Datasets of prompts for reinforcement learning, with one row for each question."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from typing import Any, NamedTuple

import pyarrow as pa

from autosteer.engine.arguments import MOST_SAMPLES, whole_number
from autosteer.engine.errors import AutosteerError
from autosteer.engine.plan import Plan
from autosteer.engine.question import Question
from autosteer.evaluation.forms.asking import CHOICE, Asking, LeftOut, chosen_forms
from autosteer.evaluation.forms.views import view
from autosteer.evaluation.prompts import Prompting, as_chat, right_answer
from autosteer.release.reading import Row
from autosteer.release.repeats import fingerprints
from autosteer.training.curriculum import Curriculum
from autosteer.training.endless import endless_dataset
from autosteer.training.rewards import ground_truth_of
from autosteer.training.stream import Elements, Mix, OnlyConsistency, Stream, stream
from autosteer.training.tables import DEFAULT_FORM, MESSAGES, ORIGIN, batches, expect_one_turn

# A form is taken to leave out a whole element if it leaves out this many of its questions, and one of every cell.
_TRIED = 50
_MOST_PASSED_OVER = 2_000


def dataset(
    elements: Elements | Curriculum = None,
    size: int | None = None,
    *,
    form: str = DEFAULT_FORM,
    chat: bool = True,
    chain_of_thought: bool = False,
    instructions: str | None = None,
    **choices: Any,
) -> Any:
    """A `datasets.Dataset` of `size` different questions, or with no size an endless `IterableDataset`.

    `elements` and `choices` are those of `stream`, or `elements` is a `Curriculum`. Questions that the form leaves out
    are passed over, and so are consistency questions.
    """
    (form,) = chosen_forms(str(form))
    expect_one_turn(form)
    if isinstance(elements, Curriculum) and (size is not None or choices):
        raise AutosteerError("a curriculum's dataset has no size, and the curriculum itself chooses the questions")
    size = None if size is None else whole_number("size", size, least=1, most=MOST_SAMPLES)
    questions = elements if isinstance(elements, Curriculum) else _keyed_stream(elements, choices)
    maker = _RowMaker(questions._mix, form, Prompting(0, chain_of_thought, instructions), chat)
    maker.expect_questions()

    from datasets import Dataset, Features, IterableDataset

    if isinstance(questions, Curriculum):
        maker.expect_every_level()
        rows = partial(_curriculum_rows, maker, questions, os.getpid())
        # `datasets` may copy its arguments, but not a function, and a copy of the curriculum would hear of no results.
        return IterableDataset.from_generator(lambda: rows(), Features.from_arrow_schema(maker.schema))
    if size is None:
        return endless_dataset(partial(_stream_rows, maker), questions.position, maker.schema)
    return Dataset(pa.Table.from_batches(batches(islice(maker.rows(questions, set()), size), maker.schema)))


def _keyed_stream(elements: Elements, choices: dict[str, Any]) -> Stream:
    why = "a dataset leaves out consistency questions, which a constant answer can pass"
    if choices.get("consistency"):
        raise AutosteerError(f"{why}; use `stream` and `reward` for them")
    try:
        return stream(elements, **choices)
    except OnlyConsistency as error:
        raise AutosteerError(f"{error.element} has no keyed questions of the kind asked for, and {why}") from None


class _RowMaker(NamedTuple):
    mix: Mix
    form: str
    prompting: Prompting
    chat: bool

    @property
    def schema(self) -> Any:
        prompt = MESSAGES if self.chat else pa.string()
        return pa.schema({"prompt": prompt, "answer": pa.string(), "ground_truth": pa.string(), **ORIGIN})

    def rows(self, questions: Iterable[Question], seen: set[int] | None = None) -> Iterator[Row]:
        """Given `seen`, it passes over repeats too."""
        passed_over = 0
        for question in questions:
            stored = question.rows()
            marks = () if seen is None else fingerprints(stored)
            row = None if seen and not seen.isdisjoint(marks) else self._view(stored)
            passed_over = 0 if row else passed_over + 1
            if passed_over == _MOST_PASSED_OVER:
                raise AutosteerError(
                    f"{_MOST_PASSED_OVER:,} questions running were repeats or left out by the form {self.form}; "
                    "ask for fewer, or for more kinds"
                )
            if row:
                if seen is not None:
                    seen.update(marks)
                (text,) = self.prompting.turns(row)
                asked = {"prompt": as_chat(text) if self.chat else text, "answer": right_answer(row)}
                yield asked | {"ground_truth": ground_truth_of(row)} | {name: row[name] for name in ORIGIN}

    def expect_questions(self) -> None:
        """Of every element that was named, and of some element."""
        plans = self.mix.plans
        named = [plan for plan in plans if plan.entry.name in self.mix.named]
        lacking = [plan.entry.name for plan in named if not self._has_questions(plan)]
        if lacking or not (named or any(map(self._has_questions, plans))):
            whose = f"of {', '.join(lacking)}" if lacking else "that were chosen"
            raise AutosteerError(f"the form {self.form} leaves out all the questions {whose}; the form choice has them")

    def expect_every_level(self) -> None:
        """A curriculum would wait for ever at a level that gives no results."""
        for plan in self.mix.plans:
            levels = sorted({lane.level for lane in plan.lanes})
            lacking = [level for level in levels if not self._has_questions(plan, level)]
            if lacking and lacking != levels:
                raise AutosteerError(
                    f"the form {self.form} leaves out level {lacking[0]} of {plan.entry.name}; "
                    "give the curriculum a `difficulty` without it, or choose another form"
                )

    def _has_questions(self, plan: Plan, level: int | None = None) -> bool:
        places = (place for place in count() if level in (None, plan.lanes[place % len(plan.lanes)].level))
        tried = islice(places, max(_TRIED, len(plan.lanes)))
        return self.form == CHOICE or any(self._view(plan.fill(place).question.rows()) for place in tried)

    def _view(self, stored: list[Row]) -> Row | None:
        try:
            row = view(stored, Asking(self.form), self.mix.catalog)[0]
        except LeftOut:
            return None
        return row if row["grading"] == "answer" else None


def _stream_rows(maker: _RowMaker, position: int) -> Iterator[Row]:
    return maker.rows(Stream(maker.mix, position))


def _curriculum_rows(maker: _RowMaker, curriculum: Curriculum, process: int) -> Iterator[Row]:
    if os.getpid() != process:
        raise AutosteerError("a DataLoader worker never hears of a curriculum's results; use num_workers=0")
    return maker.rows(curriculum)
