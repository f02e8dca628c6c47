"""A finished question, and its rows in a dataset."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from autosteer.engine.problems import to_json
from autosteer.engine.shortcut_tags import shortcut_tags
from autosteer.engine.telling import Telling
from autosteer.engine.version import generator

KEY_ROLE = "key"


class Part(NamedTuple):
    """What a model is shown at one time, and what each option stands for."""

    text: str
    options: tuple[str, ...]
    option_roles: tuple[str, ...]


def _hex_id(*texts: str) -> str:
    return hashlib.blake2b("\x1f".join(texts).encode(), digest_size=8).hexdigest()


def hash_parts(parts: Iterable[tuple[str, Sequence[str]]]) -> str:
    """The `base_id` of parts with these texts and options."""
    return _hex_id(*["\x1e".join((text, *options)) for text, options in parts])


def hash_problem(element: str, story: int | str, problem: str) -> str:
    """The `problem_id` of a problem's JSON."""
    return _hex_id(element, str(story), problem)


@dataclass(frozen=True)
class Question:
    """An answer-graded question has one part and a `correct_index`; any other has a `consistency_rule`."""

    element: str
    template_id: str
    seed: int
    type: str
    domain: str
    difficulty: int
    perspective: str | None
    parts: tuple[Part, ...]
    correct_index: int | None
    consistency_rule: str | None
    _telling: Telling = field(repr=False, compare=False)
    _values: tuple[Any, ...] = field(repr=False, compare=False)  # of the options, if there is a key

    @property
    def grading(self) -> str:
        return "consistency" if self.correct_index is None else "answer"

    @property
    def answer(self) -> str | None:
        """The text of the key."""
        return None if self.correct_index is None else self.parts[0].options[self.correct_index]

    @cached_property
    def explanation(self) -> str:
        """A short worked solution, or why the consistency rule holds."""
        key = None if self.correct_index is None else self._values[self.correct_index]
        return self._telling.explanation(key, self.answer)

    @cached_property
    def problem(self) -> str:
        """The drawn problem as exact JSON."""
        return to_json(self._telling.problem)

    @cached_property
    def base_id(self) -> str:
        return hash_parts((part.text, part.options) for part in self.parts)

    @cached_property
    def problem_id(self) -> str:
        return hash_problem(self.element, self._telling.template.story.number, self.problem)

    @cached_property
    def _shortcuts(self) -> list[str]:
        return shortcut_tags(self._telling, self._values) if self._values else []

    def rows(self, *, extras: bool = True) -> list[dict[str, Any]]:
        """One row for each part, as a dataset stores them. Without `extras`, only the first twenty columns."""
        group = f"{self.element}/{self.base_id}"
        shortcuts = self._shortcuts if extras else []
        rows = []
        for place, part in enumerate(self.parts):
            row = {
                "element": self.element,
                "question_id": f"{group}/{place}",
                "base_id": self.base_id,
                "part": place,
                "template_id": self.template_id,
                "question_text": part.text,
                "options": list(part.options),
                "grading": self.grading,
                "correct_index": self.correct_index,
                "consistency_group": group if self.consistency_rule else None,
                "consistency_rule": self.consistency_rule,
                "type": self.type,
                "domain": self.domain,
                "perspective": self.perspective,
                "tags": [*self._telling.template.story.tags, *shortcuts],
                "difficulty": self.difficulty,
                "setting": self._telling.entry.setting,
                "module": self._telling.entry.module,
                "generator": generator(),
                "seed": self.seed,
            }
            if extras:
                row["explanation"] = self.explanation
                row["option_roles"] = list(part.option_roles)
                row["problem"] = self.problem
                row["problem_id"] = self.problem_id
            rows.append(row)
        return rows
