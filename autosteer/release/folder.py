"""Changes a dataset folder safely: stage everything, then rename it into place."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from autosteer.engine.errors import AutosteerError
from autosteer.release.manifest import MANIFEST

# Hidden, so that `load_dataset` passes over them.
LOCK = ".autosteer.lock"
WORK = ".autosteer"


class Staging:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        work = folder.absolute() / WORK
        self.new = work / "new"
        self.checkpoints = work / "batches"
        # This build's own checkpoints. Any others belong to a build that may yet be resumed.
        self.spent: Sequence[Path] = ()
        self._old = work / "old"
        for path in (folder / LOCK, work, self.new, self.checkpoints, self._old):
            if path.is_symlink():
                raise AutosteerError(f"{path} is a link, and a build would delete files through it; remove the link")

    def clear(self) -> None:
        for path in (self.new, self._old):
            shutil.rmtree(path, ignore_errors=True)

    def install(self, names: Sequence[str], stale: Sequence[str]) -> None:
        """Renames the staged files into place in this order. A failure or Ctrl-C puts the old ones back."""
        for name in names:
            _sync(self.new / name)
            if (self.folder / name).exists():
                _keep_copy(self.folder / name, self._old / name)
        try:
            for name in names:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                os.replace(self.new / name, self.folder / name)
        except BaseException:
            for name in reversed(names):
                if not (self.new / name).exists():
                    self._restore(name)
            raise
        for name in stale:
            (self.folder / name).unlink(missing_ok=True)
        for path in self.spent:
            path.unlink(missing_ok=True)
        with suppress(OSError):
            self.checkpoints.rmdir()

    def _restore(self, name: str) -> None:
        if (self._old / name).exists():
            os.replace(self._old / name, self.folder / name)
            return
        (self.folder / name).unlink()
        with suppress(OSError):
            os.removedirs((self.folder / name).parent)


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _keep_copy(source: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, copy)
    except OSError:
        shutil.copy2(source, copy)


@contextmanager
def staging(folder: Path, notify: Callable[[str], None]) -> Iterator[Staging]:
    """Holds the folder's lock throughout, so that a second build waits and then sees the first one's elements."""
    if folder.exists() and not folder.is_dir():
        raise AutosteerError(f"{folder} is a file, not a folder")
    present = {path.name for path in folder.iterdir()} - {LOCK, WORK} if folder.exists() else set()
    if present and MANIFEST not in present:
        raise AutosteerError(f"{folder} is not empty and is not an autosteer dataset; choose another folder")
    stage = Staging(folder)
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        notify(f"Waiting for another build in {folder}.")
        lock.acquire()
    try:
        stage.clear()
        stage.new.mkdir(parents=True)
        yield stage
    finally:
        stage.clear()
        with suppress(OSError):
            (folder / WORK).rmdir()
        lock.release()
