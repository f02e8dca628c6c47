"""A pool of processes on this machine, which ends cleanly on Ctrl-C, on SIGTERM and when a worker dies."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from typing import Any

from autosteer.engine.errors import AutosteerError


class _Stop:
    """Holds a signal back until a safe moment. Raised inside a pool's own code, it can leave a lock taken for ever."""

    asked_by: int | None = None
    is_safe = False

    def __call__(self, number: int, frame: object) -> None:
        self.asked_by = number
        if self.is_safe:
            self.raise_if_asked()

    def raise_if_asked(self) -> None:
        if self.asked_by == signal.SIGINT:
            raise KeyboardInterrupt
        if self.asked_by:
            raise SystemExit(128 + self.asked_by)


STOP = _Stop()


def interruptible(job: Callable[[Any], Any], item: Any) -> Any:
    """Runs in a worker."""
    try:
        STOP.is_safe = True
        STOP.raise_if_asked()
        return job(item)
    finally:
        STOP.is_safe = False


@contextmanager
def _handling(number: int, handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


@contextmanager
def local_pool(size: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    workers: set[BaseProcess] = set()
    # A program's own handler of SIGTERM stays.
    on_sigterm = signal.getsignal(signal.SIGTERM) or STOP
    try:
        with _handling(signal.SIGINT, STOP), _handling(signal.SIGTERM, on_sigterm):
            pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker)
            try:
                # Workers inherit this as they start, so that Ctrl-C can't catch them in their imports.
                with _handling(signal.SIGINT, signal.SIG_IGN):
                    for _ in range(size):
                        pool.submit(int)
                workers = set(multiprocessing.active_children()) - others
                yield pool
            finally:
                if STOP.asked_by == signal.SIGTERM:
                    _interrupt(workers)
                pool.shutdown(cancel_futures=True)
        STOP.raise_if_asked()
    except BrokenExecutor as error:
        STOP.raise_if_asked()
        raise _death(workers) from error
    finally:
        STOP.asked_by = None


def _interrupt(workers: set[BaseProcess]) -> None:
    """Ctrl-C reaches the workers by itself, but SIGTERM may have come to this process alone."""
    for worker in workers:
        if worker.pid and worker.is_alive():
            with suppress(ProcessLookupError):
                os.kill(worker.pid, signal.SIGINT)


def _death(workers: set[BaseProcess]) -> AutosteerError:
    """A worker that runs an unguarded script again fails with an exception, and so exits with 1."""
    if any(worker.exitcode == 1 for worker in workers):
        return AutosteerError(
            'a worker process failed to start; in a script, use several workers only under `if __name__ == "__main__":`'
        )
    return AutosteerError("a worker process was killed, perhaps for lack of memory; try again with fewer workers")


def _start_worker() -> None:
    signal.signal(signal.SIGINT, STOP)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # Taking sympy and SciPy apart would keep the builder waiting for a second.
    atexit.register(os._exit, 0)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
