"""One model call, whatever it was saved by."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from types import NoneType
from typing import Any, Literal, NamedTuple

from autosteer.engine.errors import AutosteerError

# "replied" leaves open whether the reply ran to its end. "absent" is a call that a log planned and never made.
Status = Literal["replied", "finished", "cut_short", "failed", "absent"]

FIELDS = {"question_id", "choice", "response", "probs", "run", "error", "finish_reason", "model"}
_OF_THE_CALL = {"prompt_hash", "input_tokens", "output_tokens"}
FIELDS |= _OF_THE_CALL
_BLANK = {"", "nan", "none", "null", "na", "n/a", "#n/a", "<na>"}
_NO_ERROR = (*_BLANK, "false", "0", "0.0", "no")
_COUNT = re.compile(r"(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:[.,]0+)?")
_OUT_OF_TOKENS = ("length", "max_tokens", "max_output_tokens", "model_length")


class Record(NamedTuple):
    where: str  # its place in the file, for errors
    question_id: str
    model: str = ""
    run: str = ""
    status: Status = "replied"
    response: str | None = None
    choice: Any = None  # as given, like `probs`, since both are checked against the options
    probs: Any = None
    retried: bool = False
    prompt_hash: str = ""
    input_tokens: int | None = None  # over all of the call's turns
    output_tokens: int | None = None


class Source(NamedTuple):
    """A file, a folder of logs or a table."""

    name: str
    records: Iterable[Record]
    is_log: bool = False  # a harness lists every question that it was to ask, and names its model reliably
    written: float = 0  # when a log was, to tell which is the latest
    warnings: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()  # in the order asked, if a log says
    rows: Sequence[dict[str, Any]] = ()  # of the questions, as far as a log holds them


class OtherTaskError(AutosteerError):
    """A log of a task that is not ours. A folder may hold such logs beside ours."""


@lru_cache(maxsize=1_000)
def field_name(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def given(value: Any) -> Any:
    """None for any of the ways to leave a cell blank."""
    return None if value is None or str(value).strip().lower() in _BLANK else value


def status_after(finish_reason: object) -> Status:
    if given(finish_reason) in (None, "unknown"):
        return "replied"
    return "cut_short" if str(finish_reason).strip().lower() in _OUT_OF_TOKENS else "finished"


def plain_record(where: str, raw: Mapping[Any, Any]) -> Record:
    """From the fields that docs/scoring.md lists."""
    fields = raw if raw.keys() <= FIELDS else {field_name(name): value for name, value in raw.items()}
    question_id = str(fields.get("question_id")).strip()
    if question_id.lower() in _BLANK:
        raise AutosteerError(f"{where}: there is no question_id")
    model, run = _label(str(fields.get("model"))), _label(str(fields.get("run")))
    call = {} if _OF_THE_CALL.isdisjoint(fields) else _of_the_call(fields)
    if "error" in fields and given(fields["error"]) and str(fields["error"]).strip().lower() not in _NO_ERROR:
        return Record(where, question_id, model, run, "failed", **call)
    if not ("response" in fields or "choice" in fields or "probs" in fields):
        raise AutosteerError(f"{where}: there is neither a choice nor a response")
    response = fields.get("response")
    if not isinstance(response, (str, int, float, NoneType)):
        raise AutosteerError(f"{where}: the response must be the model's text, not a list or an object")
    text = None if response is None or response != response else str(response)  # NaN is a table's null
    status = status_after(fields["finish_reason"]) if "finish_reason" in fields else "replied"
    choice, probs = given(fields.get("choice")), given(fields.get("probs"))
    return Record(where, question_id, model, run, status, text, choice, probs, **call)


def _of_the_call(fields: Mapping[str, Any]) -> dict[str, Any]:
    """No score rests on tokens, so a cell that is no count is only left out of the total."""
    cells = {name: _COUNT.fullmatch(str(fields.get(name)).strip()) for name in ("input_tokens", "output_tokens")}
    counts = {name: int(re.sub(r"\D", "", count[1])) for name, count in cells.items() if count}
    return {"prompt_hash": _label(str(fields.get("prompt_hash"))), **counts}


@lru_cache(maxsize=1_000)
def _label(text: str) -> str:
    """A spreadsheet may turn 2 into 2.0, and a keyboard into a full-width digit."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", text).strip()) if given(text) else ""
