"""Checks prediction records against the answer key, and reads the choice in each."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AnswerKey, KeyedPart
from autosteer.evaluation.records import read_records
from autosteer.evaluation.replies import parse_answer

_BLANK = ("", "nan", "none", "null", "na", "n/a", "#n/a")
_NO_ERROR = (*_BLANK, "false", "0", "0.0", "no")
_RESPONSES_KEPT = 400  # for each element, to show in a report
_RESPONSE_LENGTH = 1_500


class Prediction(NamedTuple):
    choice: int | None  # None if the response could not be read
    probs: tuple[float, ...] | None
    response: str | None  # kept for some of those that aren't known to be right


# By run. A failed call has None.
Predictions = dict[str, dict[KeyedPart, Prediction | None]]


def read_predictions(path: Path, key: AnswerKey) -> Predictions:
    runs: Predictions = defaultdict(dict)
    kept: Counter[str] = Counter()
    saw_zero, past_the_end = False, None
    for where, record in read_records(path):
        try:
            part = _part(record, key)
            if part is None:
                continue
            run = re.sub(r"[.,]0+$", "", str(record.get("run")).strip()) if not _is_blank(record.get("run")) else ""
            if part in runs[run]:
                within = f"in run {run}" if run else "(to give several samples, number them in a `run` column)"
                raise ValueError(f"{part.id} is repeated {within}")
            prediction = _prediction(record, part)
        except ValueError as error:
            raise AutosteerError(f"{where}: {error}") from error
        if prediction:
            saw_zero = saw_zero or (prediction.choice == 0 and str(record.get("choice")).strip()[:1] == "0")
            if prediction.choice == len(part.options):
                past_the_end = past_the_end or (where, prediction.choice)
            element = part.id.partition("/")[0]
            if prediction.response is not None:
                kept[element] += 1
                prediction = prediction._replace(response=None) if kept[element] > _RESPONSES_KEPT else prediction
        runs[run][part] = prediction
    if past_the_end:
        where, count = past_the_end
        cause = "" if saw_zero else "; no choice is 0, so the indices look 1-based: subtract 1, or give letters"
        raise AutosteerError(f"{where}: the choice {count} is out of range for {count} options{cause}")
    if not runs:
        raise AutosteerError(f"{path} has no predictions for these questions")
    return runs


def _is_blank(value: object) -> bool:
    return value is None or str(value).strip().lower() in _BLANK


def _part(record: Mapping[str, Any], key: AnswerKey) -> KeyedPart | None:
    """None for an element that was left out on purpose."""
    if _is_blank(record.get("question_id")):
        raise ValueError("there is no question_id")
    question_id = str(record["question_id"]).strip()
    if question_id in key.parts:
        return key.parts[question_id]
    if key.is_filtered and question_id.partition("/")[0] not in key.elements:
        return None
    raise ValueError(f"unknown question_id {question_id!r}: the test split of {key.folder} has no such row")


def _prediction(record: Mapping[str, Any], part: KeyedPart) -> Prediction | None:
    if record.get("error") and str(record["error"]).strip().lower() not in _NO_ERROR:
        return None
    if not {"choice", "response", "probs"} & record.keys():
        raise ValueError("there is neither a choice nor a response")
    options = part.options
    probs = None if _is_blank(record.get("probs")) else _probs(record["probs"], len(options))
    response = record.get("response")
    if isinstance(response, list | dict):
        raise ValueError("the response must be the model's text, not a list or an object")
    if not _is_blank(record.get("choice")):
        choice: int | None = _choice(record["choice"], len(options))
    elif response is not None and (str(response).strip() or not probs):
        choice = parse_answer(str(response), options)
    elif probs:
        choice = probs.index(max(probs)) if probs.count(max(probs)) == 1 else None
    elif "choice" in record:
        choice = None  # as a user's own parser writes when it fails
    else:
        return None
    is_right = choice is not None and choice == part.key
    return Prediction(choice, probs, None if is_right or response is None else str(response)[-_RESPONSE_LENGTH:])


def _choice(value: object, options: int) -> int:
    """An index one past the end passes here, since the whole file tells whether it counts from 1."""
    text = str(value).strip()
    if number := re.fullmatch(r"(-?\d+)(?:[.,]0+)?(?:[Ee][+-]?0+)?", text):
        index, limit = int(number[1]), options + 1
    elif letter := re.fullmatch(r"\(?([A-Za-z])[.)]?", text):
        index, limit = ord(letter[1].upper()) - 65, options
    else:
        raise ValueError(f"the choice {text[:40]!r} is neither an index nor a letter; give raw text as `response`")
    if not 0 <= index < limit:
        raise ValueError(f"the choice {text} is out of range for {options} options")
    return index


def _probs(value: Any, options: int) -> tuple[float, ...]:
    """Scaled to add up to 1, as the letters' share of a model's next token seldom does."""
    if isinstance(value, str):
        value = re.split(r"[,;|\s]+", value.strip(" []()"))
    elif isinstance(value, dict):
        by_letter, letters = {key.strip().upper(): item for key, item in value.items()}, "ABCDEFGHIJ"[:options]
        if len(by_letter) < len(value) or not by_letter.keys() <= set(letters):
            raise ValueError(f"the keys of probs must be different letters among {letters}, not {list(value)}")
        value = [by_letter.get(letter, 0) for letter in letters]
    try:
        numbers = [float(number) for number in value]
    except (TypeError, ValueError):
        numbers = [math.nan]
    if len(numbers) != options or not all(0 <= number <= 1 for number in numbers) or not (total := sum(numbers)):
        raise ValueError(f"probs must be {options} probabilities from 0 to 1, one for each option, not all 0")
    return tuple(number / total for number in numbers)
