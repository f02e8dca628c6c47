"""Where batches are filled: in this process, in a pool of local ones, or on a Dask cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from autosteer.release.cluster import cluster
from autosteer.release.local_pool import STOP, interruptible, local_pool

# Like the built-in `map`: lazy, and in order.
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

_TASKS_PER_WORKER = 4


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_map(workers: int, scheduler: str | None = None, notify: Callable[[str], None] = print) -> Iterator[Map]:
    if scheduler is not None:
        with cluster(scheduler, notify) as (executor, size):
            yield partial(_in_order, executor, size)
    elif workers > 1:
        with local_pool(workers) as executor:
            yield partial(_in_order, executor, lambda: workers)
    else:
        yield map


def _in_order(
    executor: Executor, size: Callable[[], int], job: Callable[[Any], Any], inputs: Iterable[Any]
) -> Iterator[Any]:
    """Works only a few tasks ahead for each worker that there now is, which bounds the results that wait in memory."""
    waiting = iter(inputs)
    running: deque[Future[Any]] = deque()
    while True:
        room = max(_TASKS_PER_WORKER * size() - len(running), 0)
        running.extend(executor.submit(interruptible, job, item) for item in islice(waiting, room))
        if not running:
            return
        wait([running[0]], timeout=0.1)
        STOP.raise_if_asked()
        if running[0].done():
            yield running.popleft().result()
