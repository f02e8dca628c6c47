"""Reads the `choice` and `probs` fields of a prediction. Both raise ValueError with the cause."""

import math
import re
from string import ascii_uppercase
from typing import Any

_BY_LETTER = re.compile(r"""["' ]*([A-Za-z])["' ]*[:=]\s*([^\s,;|]+)[\s,;|]*""")
_NUMPY_NUMBER = re.compile(r"np\.float\d+\(([^()]*)\)")
_LONGEST_PROBS = 2_000


def read_choice(value: object, options: int) -> int:
    """An index one past the end passes here, since the whole file tells whether it counts from 1."""
    text = str(value).strip()
    if number := re.fullmatch(r"(-?\d{1,20})(?:[.,]0+)?(?:[Ee][+-]?0+)?", text):
        index, limit = int(number[1]), options + 1
    elif letter := re.fullmatch(r"\(?([A-Za-z])[.)]?", text):
        index, limit = ord(letter[1].upper()) - 65, options
    else:
        raise ValueError(f"the choice {text[:40]!r} is neither an index nor a letter; give raw text as `response`")
    if not 0 <= index < limit:
        raise ValueError(f"the choice {text[:40]} is out of range for {options} options")
    return index


def read_probs(value: Any, options: int) -> tuple[float, ...]:
    """Scaled to add up to 1, as the letters' share of a model's next token seldom does."""
    if isinstance(value, str):
        value = _from_a_cell(value) if len(value) <= _LONGEST_PROBS else []
    elif isinstance(value, dict):
        value = list(value.items())
    # pyarrow gives a map as pairs too.
    if isinstance(value, list) and value and all(isinstance(item, tuple) for item in value):
        value = _in_order(value, ascii_uppercase[:options])
    try:
        numbers = [float(number) for number in value]
    except (TypeError, ValueError, OverflowError):
        numbers = [math.nan]
    if len(numbers) != options or not all(0 <= number <= 1 for number in numbers) or not (total := sum(numbers)):
        raise ValueError(f"probs must be {options} probabilities from 0 to 1, one for each option, not all 0")
    return tuple(number / total for number in numbers)


def _from_a_cell(cell: str) -> list[Any]:
    """A list or a mapping, as JSON, Python, NumPy or a person writes it."""
    text = _NUMPY_NUMBER.sub(r"\1", cell).strip(" \n[](){}")
    return re.split(r"[,;|\s]+", text) if _BY_LETTER.sub("", text) else _BY_LETTER.findall(text)


def _in_order(pairs: list[tuple[Any, Any]], letters: str) -> list[Any]:
    """A table gives every row the same letters, with nulls for those that a question lacks."""
    present = [(str(letter).strip().upper(), prob) for letter, prob in pairs if prob not in (None, "None", "null")]
    by_letter = dict(present)
    if len(by_letter) < len(present) or not by_letter.keys() <= set(letters):
        shown = [letter[:20] for letter, _ in present[:12]]
        raise ValueError(f"the keys of probs must be different letters among {letters}, not {shown}")
    return [by_letter.get(letter, 0) for letter in letters]
