"""Bounds the Hub client's waiting, and puts its failures into one line.

The client sets no timeout on most requests, sleeps for as long as a server asks, and repeats one request without end.
Its own backoff repeats single requests, whereas a commit may be repeated only after a look at the repository.
"""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import huggingface_hub
import tenacity
from huggingface_hub import constants
from huggingface_hub.errors import GatedRepoError, HfHubHTTPError, OfflineModeIsEnabled, RepositoryNotFoundError
from huggingface_hub.utils import (  # type: ignore[attr-defined]
    disable_progress_bars,
    hf_raise_for_status,
    httpx,
    parse_ratelimit_headers,
)

from autosteer.engine.errors import AutosteerError

T = TypeVar("T")

TRIES = 3
# The Hub counts requests in windows of five minutes.
_LONGEST_PAUSE = 300
_PAUSE_WORTH_TELLING = 5
_LONGEST_QUOTE = 500
# 409 and 412 mean that the repository changed meanwhile. Looking again tells whether that matters.
_WORTH_RETRYING = {408: "timed out", 409: "is busy", 412: "has moved on", 429: "is limiting the rate of requests"}


class Unreachable(AutosteerError):
    """There is no connection to the Hub at all."""


class TryAgain(Exception):
    def __init__(self, reason: str, pause: int | None = None, final: type[AutosteerError] = AutosteerError) -> None:
        super().__init__(reason)
        self.pause = pause  # that the Hub asked for
        self.final = final  # what to raise after the last try


def limit_waiting(timeout: float) -> None:
    """Changes the client for the whole process, including the sessions that it opens after a lost connection."""
    hooks = _hooks(huggingface_hub.get_session().event_hooks, timeout)
    huggingface_hub.set_client_factory(lambda: httpx.Client(event_hooks=hooks, follow_redirects=True))
    # Its warnings quote failed requests, which may include a malformed token.
    huggingface_hub.logging.set_verbosity(logging.CRITICAL)
    if not sys.stderr.isatty():
        disable_progress_bars()


@contextmanager
def limited_waiting(timeout: float) -> Iterator[None]:
    """For a while only, since the calling program may have set the client up for its own use."""
    session = huggingface_hub.get_session()
    before = session.event_hooks
    session.event_hooks = _hooks(before, timeout)
    try:
        yield
    finally:
        session.event_hooks = before


def _hooks(present: dict[str, list[Any]], timeout: float) -> dict[str, list[Any]]:
    def set_timeout(request: Any) -> None:
        request.extensions["timeout"] = httpx.Timeout(timeout).as_dict()

    return {"request": [*present["request"], set_timeout], "response": [*present["response"], _interrupt_retries]}


def _interrupt_retries(response: Any) -> None:
    status = response.status_code
    if status in _WORTH_RETRYING or status >= 500:
        try:
            hf_raise_for_status(response)
        except HfHubHTTPError as error:
            reason = f"the Hub {_WORTH_RETRYING.get(status, 'had a server error')} {_quoted(error)}"
            raise TryAgain(reason, _pause_asked(response)) from None


def _pause_asked(response: Any) -> int | None:
    limit, after = parse_ratelimit_headers(response.headers), response.headers.get("Retry-After", "")
    if response.status_code == 429 and limit and limit.remaining == 0:
        return int(limit.reset_in_seconds) + 1
    return int(after) if after.isdecimal() else None


def with_retries(job: Callable[[], T]) -> T:
    """`job` must look before it acts, as a request that timed out may have landed."""
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(TryAgain),
        stop=tenacity.stop_after_attempt(TRIES),
        wait=_pause,
        before_sleep=_tell,
        reraise=True,
    )
    try:
        return retrying(partial(_attempt, job))
    except TryAgain as failure:
        raise failure.final(f"{failure}, {TRIES} times running; try again later") from None


def _pause(state: Any) -> float:
    return float(state.outcome.exception().pause or state.attempt_number)


def _tell(state: Any) -> None:
    if _pause(state) >= _PAUSE_WORTH_TELLING:
        logging.getLogger("autosteer").warning("Waiting %d seconds, as %s.", _pause(state), state.outcome.exception())


def _attempt(job: Callable[[], T]) -> T:
    # Xet transfers use a client of their own, which no timeout or retry of ours reaches.
    before, constants.HF_HUB_DISABLE_XET = constants.HF_HUB_DISABLE_XET, True
    try:
        return job()
    except AutosteerError:
        raise
    except Exception as error:
        raise _explained(error) from None
    finally:
        constants.HF_HUB_DISABLE_XET = before


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _explained(error: Exception) -> TryAgain | AutosteerError:
    for cause in _causes(error):
        if isinstance(cause, TryAgain):
            too_long = (cause.pause or 0) > _LONGEST_PAUSE + 1
            return AutosteerError(f"{cause}; try again in {cause.pause} seconds") if too_long else cause
        if isinstance(cause, OfflineModeIsEnabled):
            return Unreachable("the Hub is not asked while HF_HUB_OFFLINE is set")
        if isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
            return TryAgain("the Hub could not be reached", final=Unreachable)
        if isinstance(cause, httpx.TimeoutException):
            return TryAgain("the Hub did not answer in time")
        if isinstance(cause, httpx.NetworkError | httpx.RemoteProtocolError):
            return TryAgain("the connection to the Hub broke")
        if isinstance(cause, HfHubHTTPError):
            return AutosteerError(_refusal(cause))
        if isinstance(cause, httpx.LocalProtocolError | UnicodeEncodeError):
            return AutosteerError("the Hub token is malformed; run `hf auth login` again")
    return AutosteerError(f"the Hub request failed: {type(error).__name__}: {_one_line(str(error))}")


def _refusal(error: HfHubHTTPError) -> str:
    if isinstance(error, GatedRepoError):
        return f"the repository is gated {_quoted(error)}"
    if isinstance(error, RepositoryNotFoundError):
        return f"the Hub has no such repository {_quoted(error)}; a private one needs `hf auth login`"
    if error.response.status_code == 401:
        return f"the Hub refused the token {_quoted(error)}; run `hf auth login` with one that has access"
    return f"the Hub refused the request {_quoted(error)}"


def _quoted(error: HfHubHTTPError) -> str:
    """The status, and the Hub's own words."""
    words = _one_line(error.server_message or "")
    return f"({error.response.status_code}{f': {words}' if words else ''})"


def _one_line(message: str) -> str:
    if token := huggingface_hub.get_token():
        message = message.replace(token, "[token]")
    return "".join(filter(str.isprintable, " ".join(message.split())))[:_LONGEST_QUOTE]
