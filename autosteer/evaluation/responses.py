"""Gets a model's text out of what a trainer hands over: strings, chat messages or nulls."""

from collections.abc import Iterable, Mapping
from typing import Any

from autosteer.engine.errors import AutosteerError


def is_null(value: object) -> bool:
    """None, or what pandas puts for it: NaN or NA."""
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"


def response_texts(responses: Any) -> list[str]:
    """One text for each response. A list of chat messages is a single response."""
    if isinstance(responses, str | Mapping) or not isinstance(responses, Iterable):
        return [_text(responses)]
    items = list(responses)
    return [_text(items)] if all(isinstance(item, Mapping) for item in items) else list(map(_text, items))


def _text(response: Any) -> str:
    if isinstance(response, str):
        return response
    if is_null(response):
        return ""
    messages = list(response) if isinstance(response, Iterable) and not isinstance(response, Mapping) else [response]
    if not all(isinstance(message, Mapping) and "role" in message for message in messages):
        raise AutosteerError("a response must be text, a list of chat messages with their roles, or None")
    contents = [message.get("content") for message in messages if message["role"] == "assistant"]
    return _content(contents[-1]) if contents else ""


def _content(content: Any) -> str:
    """Parts other than text, such as reasoning and tool calls, hold no answer."""
    if isinstance(content, str):
        return content
    if isinstance(content, Mapping):
        return _content(content.get("text")) if content.get("type", "text") in ("text", "output_text") else ""
    return "\n".join(map(_content, content)) if isinstance(content, Iterable) else ""
