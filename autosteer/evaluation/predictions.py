"""Joins records to the answer key, and reads the choice in each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AS_STORED, AnswerKey, KeyedPart
from autosteer.evaluation.choices import read_choice, read_probs
from autosteer.evaluation.forms.asking import CHOICE, split_id
from autosteer.evaluation.records.record import Record, Source
from autosteer.evaluation.reward import read_reply
from autosteer.evaluation.unanswered import Cause, unparsed_cause

_RESPONSES_KEPT = 400  # for each element and form, to show in a report
_RESPONSE_LENGTH = 1_500


class Prediction(NamedTuple):
    choice: int | None = None  # None if no answer could be read
    probs: tuple[float, ...] | None = None
    response: str | None = None  # kept for some of those that aren't known to be right
    cause: Cause = ""  # of there being no choice
    is_missing: bool = False
    retried: bool = False
    input_tokens: int | None = None
    output_tokens: int | None = None


Runs = dict[str, dict[KeyedPart, Prediction]]


class Joined(NamedTuple):
    answers: dict[tuple[str, str], Runs]  # by model and prompt hash
    forms: list[str]  # in the order asked


def join_records(source: Source, key: AnswerKey) -> Joined:
    answers: dict[tuple[str, str], Runs] = defaultdict(lambda: defaultdict(dict))
    kept: dict[object, int] = defaultdict(int)
    forms = dict.fromkeys(source.forms)
    saw_zero, past_the_end = False, None
    for record in _views_last(source.records, forms):
        try:
            if (part := key.parts.get(record.question_id) or _viewed_part(record.question_id, key)) is None:
                continue
            run, options = answers[record.model, record.prompt_hash][record.run], part.options
            shelf = record.model, part.element, part.asking
            keep_response = kept[shelf] < _RESPONSES_KEPT and not part.asking.variation
            prediction = _prediction(record, part, options, keep_response)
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
    if not answers:
        raise AutosteerError(f"{source.name} has no predictions for these questions")
    return Joined(answers, [*forms] if CHOICE in forms else [*forms, CHOICE])


def _views_last(records: Iterable[Record], forms: dict[str, None]) -> Iterator[Record]:
    """The key makes views element by element. Adds their forms to `forms`, in the order in which they came."""
    views = defaultdict(list)
    for record in records:
        if "#" not in record.question_id:
            yield record
            continue
        try:
            forms.setdefault(split_id(record.question_id)[1].form)
        except ValueError as error:
            raise AutosteerError(f"{record.where}: {error}") from error
        views[record.question_id.partition("/")[0]].append(record)
    for of_an_element in views.values():
        yield from of_an_element


def _viewed_part(question_id: str, key: AnswerKey) -> KeyedPart | None:
    """None for a question that the selection leaves out on purpose."""
    stored_id, asking = split_id(question_id)
    if key.passes_over(stored_id):
        return None
    if asking == AS_STORED or stored_id not in key.parts:
        raise ValueError(f"unknown question_id {question_id[:100]!r}: the test split of {key.folder} has no such row")
    stored = key.question_of[stored_id]
    viewed = key.viewed(stored, asking)
    if isinstance(viewed, str):
        raise ValueError(f"{question_id[:200]} cannot be graded: it is among the questions that {viewed[:200]}")
    return viewed.parts[stored.parts.index(key.parts[stored_id])]


def _retry(earlier: Prediction, later: Prediction, record: Record) -> Prediction:
    """Only a failed call may be made again."""
    if not earlier.is_missing:
        within = f"in run {record.run}" if record.run else "(to give several samples, number them in a `run` column)"
        raise ValueError(f"{record.question_id} is repeated {within}")
    return later._replace(retried=True)


def _prediction(record: Record, part: KeyedPart, options: list[str], keep_response: bool) -> Prediction:
    if record.status in ("failed", "absent"):
        return Prediction(cause="failed_call" if record.status == "failed" else "", is_missing=True)
    if part.free and (record.choice is not None or record.probs is not None):
        raise ValueError(f"{part.id} shows no options, so it takes no choice or probs; give the answer as `response`")
    response = record.response
    probs = None if record.probs is None else read_probs(record.probs, len(options))
    choice = None
    if record.choice is not None:
        choice = read_choice(record.choice, len(options))
    elif response and not response.isspace():
        choice = read_reply(response, options, part.free)
    elif probs and probs.count(max(probs)) == 1:
        choice = probs.index(max(probs))
    cause = "" if choice is not None or (probs and not response) else unparsed_cause(response, record.status)
    is_right = choice is not None and choice == part.key
    shown = response[-_RESPONSE_LENGTH:] if response and keep_response and not is_right else None
    return Prediction(choice, probs, shown, cause, False, record.retried, record.input_tokens, record.output_tokens)
