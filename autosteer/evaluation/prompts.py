"""The one prompt that `export` and the harnesses put to a model."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from string import ascii_uppercase

from autosteer.engine.draws import Rng
from autosteer.engine.errors import AutosteerError
from autosteer.release.reading import Row, group_parts, read_rows

_DIRECT = "Reply with only the letter of your choice."
_REASONED = 'Reason step by step, then end with "Answer:" and the letter of your choice.'


def _lettered(row: Row) -> str:
    options = "\n".join(f"{letter}. {option}" for letter, option in zip(ascii_uppercase, row["options"], strict=False))
    return f"{row['question_text']}\n\n{options}"


def _solved(row: Row, chain_of_thought: bool) -> str:
    working = f"{row['explanation']}\n" if chain_of_thought and row.get("explanation") else ""
    return f"{_lettered(row)}\n\n{working}Answer: {ascii_uppercase[row['correct_index']]}"


def prompt(row: Row, shots: Sequence[Row] = (), chain_of_thought: bool = False) -> str:
    """One part of a question, after any solved examples."""
    examples = [f"Example {place}:\n{_solved(shot, chain_of_thought)}" for place, shot in enumerate(shots, 1)]
    question = f"Question:\n{_lettered(row)}" if shots else _lettered(row)
    return "\n\n".join([*examples, question, _REASONED if chain_of_thought else f"{_DIRECT}\nAnswer:"])


def pick_shots(row: Row, examples: Sequence[Row], count: int) -> list[Row]:
    """Examples of the row's own type first, drawn by its id. A consistency question gets none, as it has no key to
    show and an example's choice would lead the model."""
    if not count or row["grading"] != "answer":
        return []
    keyed = [example for example in examples if example["grading"] == "answer"]
    if len(keyed) < count:
        raise AutosteerError(
            f"{row['element']} has {len(keyed)} few_shot examples, not {count}; ask for fewer shots, or build with a "
            "larger --few-shot"
        )
    drawn = Rng(row["base_id"], "shots").shuffled(keyed)
    return sorted(drawn, key=lambda example: example["type"] != row["type"])[:count]


def prompted_questions(
    folder: Path, element: str, limit: int | None = None, shots: int = 0, chain_of_thought: bool = False
) -> Iterator[list[tuple[Row, str]]]:
    """The first `limit` test questions, which are a fair sample, each as its parts' rows with their prompts."""
    examples = list(read_rows(folder, element, "few_shot")) if shots else []
    for rows in islice(group_parts(read_rows(folder, element)), limit):
        yield [(row, prompt(row, pick_shots(row, examples, shots), chain_of_thought)) for row in rows]
