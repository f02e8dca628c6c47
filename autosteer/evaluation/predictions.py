"""Joins records to the answer key, and reads the choice in each."""

from collections import defaultdict
from typing import NamedTuple

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AnswerKey, KeyedPart
from autosteer.evaluation.choices import read_choice, read_probs
from autosteer.evaluation.records.record import Record, Source
from autosteer.evaluation.replies import parse_answer
from autosteer.evaluation.unanswered import Cause, unparsed_cause

_RESPONSES_KEPT = 400  # for each element, to show in a report
_RESPONSE_LENGTH = 1_500


class Prediction(NamedTuple):
    choice: int | None = None  # None if no answer could be read
    probs: tuple[float, ...] | None = None
    response: str | None = None  # kept for some of those that aren't known to be right
    cause: Cause = ""  # of there being no choice
    is_missing: bool = False
    retried: bool = False


Runs = dict[str, dict[KeyedPart, Prediction]]


def join_records(source: Source, key: AnswerKey) -> dict[str, Runs]:
    """By model, then by run."""
    models: dict[str, Runs] = defaultdict(lambda: defaultdict(dict))
    kept: dict[tuple[str, str], int] = defaultdict(int)
    saw_zero, past_the_end = False, None
    for record in source.records:
        try:
            if (part := _part(record.question_id, key)) is None:
                continue
            run, options = models[record.model][record.run], part.options
            shelf = record.model, part.id.partition("/")[0]
            prediction = _prediction(record, options, part.key, keep_response=kept[shelf] < _RESPONSES_KEPT)
            if part in run:
                prediction = _retry(run[part], prediction, record)
        except ValueError as error:
            raise AutosteerError(f"{record.where}: {error}") from error
        if record.choice is not None:
            saw_zero = saw_zero or (prediction.choice == 0 and str(record.choice).strip()[:1] == "0")
            if prediction.choice == len(options):
                past_the_end = past_the_end or (record.where, prediction.choice)
        if prediction.response is not None:
            kept[shelf] += 1
        run[part] = prediction
    if past_the_end:
        where, count = past_the_end
        cause = "" if saw_zero else "; no choice is 0, so the indices look 1-based: subtract 1, or give letters"
        raise AutosteerError(f"{where}: the choice {count} is out of range for {count} options{cause}")
    if not models:
        raise AutosteerError(f"{source.name} has no predictions for these questions")
    return models


def as_one_model(models: dict[str, Runs]) -> Runs | None:
    """None if two of them answered the same call. Otherwise the names may be those of one model's snapshots."""
    merged: Runs = defaultdict(dict)
    for runs in models.values():
        for run, predictions in runs.items():
            for part, prediction in predictions.items():
                other = merged[run].get(part)
                if other and not (other.is_missing or prediction.is_missing):
                    return None
                answer = other if other and prediction.is_missing else prediction
                merged[run][part] = answer._replace(retried=True) if other else answer
    return merged


def _part(question_id: str, key: AnswerKey) -> KeyedPart | None:
    """None for an element that was left out on purpose."""
    if part := key.parts.get(question_id):
        return part
    if key.is_filtered and question_id.partition("/")[0] not in key.elements:
        return None
    raise ValueError(f"unknown question_id {question_id[:100]!r}: the test split of {key.folder} has no such row")


def _retry(earlier: Prediction, later: Prediction, record: Record) -> Prediction:
    """Only a failed call may be made again."""
    if not earlier.is_missing:
        within = f"in run {record.run}" if record.run else "(to give several samples, number them in a `run` column)"
        raise ValueError(f"{record.question_id} is repeated {within}")
    return later._replace(retried=True)


def _prediction(record: Record, options: list[str], key: int | None, keep_response: bool) -> Prediction:
    if record.status in ("failed", "absent"):
        return Prediction(cause="failed_call" if record.status == "failed" else "", is_missing=True)
    response = record.response
    probs = None if record.probs is None else read_probs(record.probs, len(options))
    choice = None
    if record.choice is not None:
        choice = read_choice(record.choice, len(options))
    elif response and not response.isspace():
        choice = parse_answer(response, options)
    elif probs and probs.count(max(probs)) == 1:
        choice = probs.index(max(probs))
    cause = "" if choice is not None or (probs and not response) else unparsed_cause(response, record.status)
    is_right = choice is not None and choice == key
    shown = response[-_RESPONSE_LENGTH:] if response and keep_response and not is_right else None
    return Prediction(choice, probs, shown, cause, False, record.retried)
