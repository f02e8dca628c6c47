"""Where batches are filled: in this process, in a pool of local ones, or on a Dask cluster."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from typing import Any

from autosteer.engine.errors import AutosteerError

# Like the built-in `map`: lazy, and in order.
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

_CONNECT_SECONDS = 10
_WAIT_FOR_WORKER_SECONDS = 60


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_map(workers: int, scheduler: str | None = None) -> Iterator[Map]:
    if scheduler is None and workers <= 1:
        yield map
        return
    with _local_pool(workers) if scheduler is None else _cluster(scheduler) as (executor, size):
        yield partial(_in_order, executor, 4 * size)


def _in_order(executor: Executor, ahead: int, job: Callable[[Any], Any], inputs: Iterable[Any]) -> Iterator[Any]:
    """Works only so far `ahead`, which bounds the results that wait in memory."""
    running: deque[Future[Any]] = deque()
    for item in inputs:
        running.append(executor.submit(_interruptible, job, item))
        if len(running) > ahead:
            yield _result(running.popleft())
    while running:
        yield _result(running.popleft())


def _result(future: Future[Any]) -> Any:
    while not (_CTRL_C.pressed or future.done()):
        wait([future], timeout=0.1)
    _CTRL_C.raise_if_pressed()
    return future.result()


class _CtrlC:
    """Holds Ctrl-C back until a safe moment. Raised inside a pool's own code, it can leave a lock taken for ever."""

    pressed = False
    is_safe = False

    def __call__(self, number: int, frame: object) -> None:
        self.pressed = True
        if self.is_safe:
            self.raise_if_pressed()

    def raise_if_pressed(self) -> None:
        if self.pressed:
            raise KeyboardInterrupt


_CTRL_C = _CtrlC()


def _interruptible(job: Callable[[Any], Any], item: Any) -> Any:
    """Runs in a worker."""
    try:
        _CTRL_C.is_safe = True
        _CTRL_C.raise_if_pressed()
        return job(item)
    finally:
        _CTRL_C.is_safe = False


@contextmanager
def _on_ctrl_c(handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _local_pool(workers: int) -> Iterator[tuple[Executor, int]]:
    try:
        with _on_ctrl_c(_CTRL_C):
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
            try:
                # Workers inherit this as they start, so that Ctrl-C can't catch them in their imports.
                with _on_ctrl_c(signal.SIG_IGN):
                    for _ in range(workers):
                        pool.submit(int)
                yield pool, workers
            finally:
                pool.shutdown(cancel_futures=True)
        _CTRL_C.raise_if_pressed()
    except BrokenExecutor as error:
        raise AutosteerError(
            'a worker process died; in a script, use several workers only under `if __name__ == "__main__":`'
        ) from error
    finally:
        _CTRL_C.pressed = False


def _start_worker() -> None:
    signal.signal(signal.SIGINT, _CTRL_C)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # Taking sympy and SciPy apart would keep the builder waiting for a second.
    atexit.register(os._exit, 0)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise AutosteerError('a scheduler needs the `dask` extra: pip install ".[dask]" in a clone') from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise AutosteerError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WAIT_FOR_WORKER_SECONDS)
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (KilledWorker, TimeoutError, CancelledError) as error:
            raise AutosteerError(f"the Dask cluster at {address} failed: {' '.join(str(error).split())}") from error
