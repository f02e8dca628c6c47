"""A progress bar, shown only on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from autosteer.release.building import Progress


class _Bar(Progress):
    def __init__(self, display: bars.Progress, unit: str) -> None:
        self._display = display
        self._task = display.add_task(unit, total=None)

    def note(self, message: str) -> None:
        self._display.console.print(message, markup=False, highlight=False, soft_wrap=True)

    def advance(self, done: int, total: int) -> None:
        self._display.update(self._task, completed=done, total=total)


@contextmanager
def terminal_progress(unit: str = "questions") -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = (*bars.Progress.get_default_columns(), bars.MofNCompleteColumn())
    display = bars.Progress(*columns, console=console, transient=True)
    if not console.is_terminal:
        yield _Bar(display, unit)
        return
    with display:
        yield _Bar(display, unit)
