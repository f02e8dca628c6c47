"""Writes ready prompts for people who run their own harness."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import TextIO

from autosteer.evaluation.exam import Exam, Part
from autosteer.evaluation.prompts import letters
from autosteer.release.spreadsheets import write_csv

_COLUMNS = ("question_id", "element", "part", "letters", "prompt", "prompt_hash")
_CHARACTERS_PER_TOKEN = 4


@dataclass
class Cost:
    questions: int = 0
    calls: int = 0
    characters: int = 0

    def add(self, parts: Sequence[Part]) -> None:
        self.questions += 1
        self.calls += sum(len(part.turns) for part in parts)
        # A later turn sends the earlier ones again.
        self.characters += sum(sum(accumulate(map(len, part.turns))) for part in parts)

    def __str__(self) -> str:
        return f"{self.questions:,} questions, {self.calls:,} model calls, about {self.tokens:,} input tokens"

    @property
    def tokens(self) -> int:
        """Roughly, as tokenizers differ."""
        return self.characters // _CHARACTERS_PER_TOKEN


def cost_of(questions: Iterable[Sequence[Part]]) -> Cost:
    cost = Cost()
    for parts in questions:
        cost.add(parts)
    return cost


def write_prompts(exam: Exam, file: TextIO, as_csv: bool) -> Cost:
    cost = Cost()
    columns = (*_COLUMNS, "follow_up") if "hidden" in exam.forms else _COLUMNS

    def records() -> Iterator[dict[str, object]]:
        for parts in exam:
            cost.add(parts)
            for row, (prompt, *follow_up), _ in parts:
                values = row["question_id"], row["element"], row["part"], letters(row), prompt, exam.prompting.hash
                yield dict(zip(columns, (*values, "".join(follow_up)), strict=False))

    if as_csv:
        write_csv(file, columns, records())
    else:
        file.writelines(json.dumps(record) + "\n" for record in records())
    return cost


def export_prompts(exam: Exam, out: Path, as_csv: bool) -> Cost:
    # Spreadsheets need the byte order mark to read UTF-8.
    encoding = "utf-8-sig" if as_csv else "utf-8"
    with replacing(out) as unfinished, unfinished.open("w", encoding=encoding, newline="") as file:
        return write_prompts(exam, file, as_csv)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """A file to write, which replaces `out` only once it is whole."""
    unfinished = out.with_name(f".{out.name}.{os.getpid()}")
    try:
        yield unfinished
        unfinished.replace(out)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(out)) from error
    finally:
        unfinished.unlink(missing_ok=True)
