"""Writes ready prompts for people who run their own harness."""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from typing import TextIO

from autosteer.release.reading import Row
from autosteer.release.spreadsheets import write_csv

_COLUMNS = ("question_id", "element", "part", "letters", "prompt")
_CHARACTERS_PER_TOKEN = 4


@dataclass
class Cost:
    questions: int = 0
    calls: int = 0
    characters: int = 0

    @property
    def tokens(self) -> int:
        """Roughly, as tokenizers differ."""
        return self.characters // _CHARACTERS_PER_TOKEN


def write_prompts(questions: Iterable[list[tuple[Row, str]]], file: TextIO, as_csv: bool) -> Cost:
    cost = Cost()

    def records() -> Iterator[dict[str, object]]:
        for parts in questions:
            cost.questions += 1
            for row, prompt in parts:
                cost.calls += 1
                cost.characters += len(prompt)
                values = row["question_id"], row["element"], row["part"], ascii_uppercase[: len(row["options"])], prompt
                yield dict(zip(_COLUMNS, values, strict=True))

    if as_csv:
        write_csv(file, _COLUMNS, records())
    else:
        file.writelines(json.dumps(record) + "\n" for record in records())
    return cost


def export_prompts(questions: Iterable[list[tuple[Row, str]]], out: Path, as_csv: bool) -> Cost:
    """Replaces `out` only once every prompt is written."""
    unfinished = out.with_name(f".{out.name}.{os.getpid()}")
    try:
        # Spreadsheets need the byte order mark to read UTF-8.
        with unfinished.open("w", encoding="utf-8-sig" if as_csv else "utf-8", newline="") as file:
            cost = write_prompts(questions, file, as_csv)
        unfinished.replace(out)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(out)) from error
    finally:
        unfinished.unlink(missing_ok=True)
    return cost
