"""Opens the model that a user names to `autosteer eval`."""

import os
import re
from contextlib import suppress
from typing import NamedTuple

import openai
from inspect_ai.model import GenerateConfig, Model, get_model

from autosteer.engine.errors import AutosteerError

_PROVIDER = re.compile(r"^(?:openai|vllm|ollama|openai-api/[^/]+)/")
# Inspect waits 3 seconds and then twice as long each time, and by default never gives up.
_RETRIES = 6
_MOST_TOP_LOGPROBS = 20  # that OpenAI and vLLM allow


class Settings(NamedTuple):
    """All that can change an answer, other than the model and the prompt."""

    base_url: str | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    logprobs: bool = False


def address_of(name: str, settings: Settings) -> str | None:
    """As far as the user chose it. The same name at another address may be another model."""
    provider = name.removeprefix("openai-api/").partition("/")[0].upper().replace("-", "_")
    return settings.base_url or os.environ.get(f"{provider}_BASE_URL") or os.environ.get("INSPECT_EVAL_MODEL_BASE_URL")


def open_model(name: str, settings: Settings, connections: int | None) -> Model:
    config = GenerateConfig(
        max_tokens=settings.max_tokens,
        temperature=settings.temperature or None,  # the task chooses what stands for 0
        logprobs=settings.logprobs or None,
        top_logprobs=_MOST_TOP_LOGPROBS if settings.logprobs else None,
        max_connections=connections,
        max_retries=_RETRIES,
    )
    try:
        if not settings.base_url:
            return get_model(name, config=config, memoize=False)
        # Inspect's own `openai` provider would guess from the name which routes and parameters the server has.
        served = f"openai-api/server/{_PROVIDER.sub('', name)}"
        return get_model(served, config=config, base_url=settings.base_url, api_key=_api_key(), memoize=False)
    except Exception as error:  # each provider has its own
        raise AutosteerError(f"cannot use {name}: {one_line(error)}") from error


def expect_a_server(base_url: str) -> None:
    """A wrong address would otherwise be retried for minutes. Any reply will do."""
    if not re.match(r"https?://[^/]", base_url):
        raise AutosteerError(f"--base-url must be like http://localhost:8000/v1, not {base_url!r}")
    try:
        client = openai.OpenAI(base_url=base_url, api_key=_api_key(), max_retries=1, timeout=30)
        with client, suppress(openai.APIStatusError):
            client.models.with_raw_response.list()
    except Exception as error:  # a malformed address raises the HTTP library's own
        raise AutosteerError(f"no server answers at {base_url}: {one_line(error.__cause__ or error)}") from error


def _api_key() -> str:
    """A local server needs none, but the client does."""
    return os.environ.get("OPENAI_API_KEY") or "none"


def one_line(error: BaseException) -> str:
    """Inspect marks its messages up for the terminal, and wraps a provider's error in the whole request."""
    text = re.sub(r"\[/?(?:bold|blue)\]|^ERROR: ", "", str(error.__cause__ or error))
    return " ".join(text.split())[:400] or type(error).__name__
