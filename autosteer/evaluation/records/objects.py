"""An object from JSON or a row of a table: our own fields, or a line of OpenAI's batch output."""

from collections.abc import Mapping
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.record import Record, field_name, plain_record

BATCH_FIELDS = ("custom_id", "response", "error")


def object_records(where: str, item: Any) -> list[Record]:
    if not isinstance(item, (dict, Mapping)):
        raise AutosteerError(f"{where}: expected an object with a question_id, but found {str(item)[:40]!r}")
    if "custom_id" not in item or "question_id" in map(field_name, item):
        return [plain_record(where, item)]
    try:
        return _batch_records(where, item)
    except (KeyError, TypeError, AttributeError) as error:
        raise AutosteerError(f"{where}: there is no question_id, and this is not OpenAI's batch output") from error


def _batch_records(where: str, line: Mapping[str, Any]) -> list[Record]:
    """The `custom_id` is the question_id, and several choices are runs."""
    question_id = str(line["custom_id"]).strip()
    if line.get("error") or line["response"]["status_code"] != 200:
        return [Record(where, question_id, run="1", status="failed")]
    body = line["response"]["body"]
    if "choices" in body:
        replies = [
            (choice["message"].get("content") if "message" in choice else choice["text"], choice.get("finish_reason"))
            for choice in body["choices"]
        ]
    else:
        parts = (part for item in body["output"] if item["type"] == "message" for part in item["content"])
        reason = (body.get("incomplete_details") or {}).get("reason", "stop")
        replies = [("".join(part.get("text") or "" for part in parts), reason)]
    fields = {"question_id": question_id, "model": body.get("model")}
    usage = body.get("usage") or {}
    # The usage is the whole request's, so only its first run carries it.
    tokens = {
        "input_tokens": usage.get("prompt_tokens", usage.get("input_tokens")),
        "output_tokens": usage.get("completion_tokens", usage.get("output_tokens")),
    }
    return [
        plain_record(
            where, fields | {"run": run, "response": text, "finish_reason": reason} | (tokens if run == 1 else {})
        )
        for run, (text, reason) in enumerate(replies or [(None, None)], 1)
    ]
