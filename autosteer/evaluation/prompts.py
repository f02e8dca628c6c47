"""The one prompt that `export` and the harnesses put to a model, for a row in any form."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from string import ascii_uppercase
from typing import Any

from autosteer.engine.arguments import Folders, whole_number
from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.question_rows import question_rows
from autosteer.release.reading import Row

ANSWER_SLOT = "{answer}"
_LETTER = "the letter of your choice"
_DIRECT = f"Reply with only {ANSWER_SLOT}.\nAnswer:"
_REASONED = f'Reason step by step, then end with "Answer:" and {ANSWER_SLOT}.'
_BEFORE_OPTIONS = "Work this out, and give your reasoning. You will then be shown options to choose from."


@dataclass(frozen=True)
class Prompting:
    """All that a user chooses of a prompt, other than the question and its form."""

    shots: int = 0
    chain_of_thought: bool = False
    instructions: str | None = None  # in place of ours

    @property
    def hash(self) -> str:
        """Runs are comparable only if they have the same."""
        chosen = self.shots, bool(self.shots and self.chain_of_thought), self._closing
        return hashlib.sha256(repr(chosen).encode()).hexdigest()[:12]

    @property
    def _closing(self) -> str:
        return (self.instructions or "").strip() or (_REASONED if self.chain_of_thought else _DIRECT)

    def turns(self, row: Row, shots: Sequence[Row] = ()) -> tuple[str, ...]:
        """What the user says in each turn: one, or two where the options are hidden at first."""
        examples = [f"Example {place}:\n{self._solved(shot)}" for place, shot in enumerate(shots, 1)]
        opening = "\n\n".join([*examples, "Question:\n"]) if shots else ""
        if row.get("form") == "hidden":
            return f"{opening}{row['question_text']}\n\n{_BEFORE_OPTIONS}", f"{_options(row)}\n\n{self._ending(row)}"
        return (f"{opening}{_question(row)}\n\n{self._ending(row)}",)

    def _ending(self, row: Row) -> str:
        # Without options, only this says what an answer looks like, so no instructions may drop it.
        needs_shape = row.get("free") and ANSWER_SLOT not in self._closing
        closing = f"Your answer should be {ANSWER_SLOT}.\n{self._closing}" if needs_shape else self._closing
        return closing.replace(ANSWER_SLOT, row["shape"] if row.get("free") else _LETTER)

    def _solved(self, row: Row) -> str:
        working = f"{row['explanation']}\n" if self.chain_of_thought and row.get("explanation") else ""
        return f"{_question(row)}\n\n{working}Answer: {right_answer(row)}"


def prompt(
    question: Any,
    part: int = 0,
    *,
    form: str = CHOICE,
    turn: int = 0,
    chat: bool = False,
    chain_of_thought: bool = False,
    instructions: str | None = None,
    packs: Folders = (),
) -> Any:
    """What `export` and the harnesses put to a model, for a `Question` or its rows. Only `hidden` has a `turn` 1.

    It is text, or with `chat` a list of the messages to add to the conversation.
    """
    rows = question_rows(question, form, packs)
    row = rows[whole_number("part", part, most=len(rows) - 1)]
    turns = Prompting(0, chain_of_thought, instructions).turns(row)
    text = turns[whole_number("turn", turn, most=len(turns) - 1)]
    return as_chat(text) if chat else text


def as_chat(*texts: str) -> list[dict[str, str]]:
    """The user and the model speak in turn."""
    return [{"role": role, "content": text} for role, text in zip(cycle(("user", "assistant")), texts)]


def right_answer(row: Row) -> str:
    """As a model should give it."""
    return str(row["model_answer"]) if row.get("free") else ascii_uppercase[row["correct_index"]]


def letters(row: Row) -> str:
    """Of the options that are shown."""
    return "" if row.get("free") else ascii_uppercase[: len(row["options"])]


def _options(row: Row) -> str:
    return "\n".join(f"{letter}. {option}" for letter, option in zip(letters(row), row["options"], strict=False))


def _question(row: Row) -> str:
    return "\n\n".join(filter(None, (row["question_text"], row.get("note"), _options(row))))
