"""A Dask cluster, which may start without workers, grow, shrink or vanish."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from autosteer.engine.errors import AutosteerError

_CONNECT_SECONDS = 10
_LOOK_EVERY_SECONDS = 0.5
# A batch queue can take long to start a worker.
_MOST_MINUTES_WITHOUT_WORKERS = 60


class _Size:
    """How many tasks the cluster can run now. At least one, since one that scales from zero waits to see work."""

    def __init__(self, client: Any, address: str, notify: Callable[[str], None]) -> None:
        self._client, self._address, self._notify = client, address, notify
        self._threads = 0
        self._looked = float("-inf")
        self._empty_since: float | None = None

    def __call__(self) -> int:
        if time.monotonic() - self._looked >= _LOOK_EVERY_SECONDS:
            self._looked = time.monotonic()
            self._look()
        return max(self._threads, 1)

    def _look(self) -> None:
        try:
            self._threads = sum(self._client.nthreads().values())
        except (OSError, RuntimeError, AttributeError) as error:  # the client drops its scheduler as it closes
            raise _lost(self._address) from error
        if self._threads:
            self._empty_since = None
        elif self._empty_since is None:
            self._empty_since = self._looked
            self._notify(
                f"The Dask cluster at {self._address} has no workers. "
                f"Waiting up to {_MOST_MINUTES_WITHOUT_WORKERS} minutes for one."
            )
        elif self._looked - self._empty_since > 60 * _MOST_MINUTES_WITHOUT_WORKERS:
            raise AutosteerError(
                f"the Dask cluster at {self._address} had no workers for {_MOST_MINUTES_WITHOUT_WORKERS} minutes"
            )


def _lost(address: str) -> AutosteerError:
    return AutosteerError(f"the Dask scheduler at {address} was lost, or it cancelled the work")


def _is_news(record: logging.LogRecord) -> bool:
    """A client that is closed while it looks for a lost scheduler logs a traceback of being cancelled."""
    return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)


@contextmanager
def cluster(address: str, notify: Callable[[str], None]) -> Iterator[tuple[Executor, Callable[[], int]]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise AutosteerError('a scheduler needs the `dask` extra: pip install ".[dask]" in a clone') from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise AutosteerError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    logging.getLogger("distributed.client").addFilter(_is_news)
    with client:
        try:
            yield client.get_executor(pure=False), _Size(client, address, notify)
        except KilledWorker as error:
            raise AutosteerError(f"the Dask cluster at {address} failed: {' '.join(str(error).split())}") from error
        except Exception as error:
            # Dask reports a lost scheduler by several classes of error, some of them without a message.
            if isinstance(error, CancelledError) or client.status != "running":
                raise _lost(address) from error
            raise
