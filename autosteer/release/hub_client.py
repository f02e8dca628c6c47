"""Bounds the Hub client's waiting, and puts its failures into one line.

The client sets no timeout on most requests, sleeps for as long as a server asks, and repeats one request without end.
"""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import huggingface_hub
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import disable_progress_bars, httpx  # type: ignore[attr-defined]

from autosteer.engine.errors import AutosteerError

T = TypeVar("T")

TRIES = 3
_LONGEST_PAUSE = 60
# 409 and 412 mean that the repository changed meanwhile. Looking again tells whether that matters.
_WORTH_RETRYING = {408: "timed out", 409: "is busy", 412: "has moved on", 429: "is limiting the rate of requests"}


class _TryAgain(Exception):
    def __init__(self, reason: str, pause: int | None) -> None:
        super().__init__(reason)
        self.pause = pause


def limit_waiting(timeout: float) -> None:
    """Changes the client for the whole process."""
    request_hooks = huggingface_hub.get_session().event_hooks["request"]

    def set_timeout(request: Any) -> None:
        request.extensions["timeout"] = httpx.Timeout(timeout).as_dict()

    hooks: dict[str, list[Any]] = {"request": [*request_hooks, set_timeout], "response": [_interrupt_retries]}
    huggingface_hub.set_client_factory(lambda: httpx.Client(event_hooks=hooks, follow_redirects=True))
    # Its warnings quote failed requests, which may include a malformed token.
    huggingface_hub.logging.set_verbosity(logging.CRITICAL)
    if not sys.stderr.isatty():
        disable_progress_bars()


def _interrupt_retries(response: Any) -> None:
    status, pause = response.status_code, response.headers.get("Retry-After", "")
    if status in _WORTH_RETRYING or status >= 500:
        reason = f"the Hub {_WORTH_RETRYING.get(status, 'had a server error')} ({status})"
        raise _TryAgain(reason, int(pause) if pause.isdecimal() else None)


def with_retries(job: Callable[[], T]) -> T:
    """`job` must look before it acts, as a request that timed out may have landed."""
    for attempt in range(1, TRIES + 1):
        try:
            return job()
        except AutosteerError:
            raise
        except Exception as error:
            failure = _retryable(error)
        pause = attempt if failure.pause is None else failure.pause
        if pause > _LONGEST_PAUSE:
            raise AutosteerError(f"{failure}; try again in {pause} seconds")
        if attempt < TRIES:
            time.sleep(pause)
    raise AutosteerError(f"{failure}, {TRIES} times running; try again later")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _retryable(error: Exception) -> _TryAgain:
    """Raises the one-line error if trying again is of no use."""
    for cause in _causes(error):
        if isinstance(cause, _TryAgain):
            return cause
        if isinstance(cause, httpx.TimeoutException):
            return _TryAgain("the Hub did not answer in time", None)
        if isinstance(cause, httpx.NetworkError | httpx.RemoteProtocolError | httpx.ProxyError):
            return _TryAgain("the Hub could not be reached", None)
        if isinstance(cause, HfHubHTTPError) and cause.response.status_code in (401, 403):
            raise AutosteerError("the Hub refused the token; run `hf auth login` with one that has access") from None
        if isinstance(cause, httpx.LocalProtocolError | UnicodeEncodeError):
            raise AutosteerError("the Hub token is malformed; run `hf auth login` again") from None
    message = " ".join(str(error).split())
    if token := huggingface_hub.get_token():
        message = message.replace(token, "[token]")
    raise AutosteerError(f"the Hub request failed: {type(error).__name__}: {message}") from None
