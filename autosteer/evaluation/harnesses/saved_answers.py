"""Keeps each answer as it arrives, so that no call is paid for twice.

Inspect's log is written in batches and by whole samples, and its cache leaves out refusals and can't be counted ahead.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from autosteer.engine.errors import AutosteerError

_FILE = "answers.sqlite"


def key_of(*described: object) -> str:
    return hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()


class SavedAnswers:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE IF NOT EXISTS answers (call TEXT PRIMARY KEY, output TEXT NOT NULL)")

    def get(self, call: str) -> str | None:
        found = self._database.execute("SELECT output FROM answers WHERE call = ?", (call,)).fetchone()
        return str(found[0]) if found else None

    def add(self, call: str, output: str) -> None:
        self._database.execute("INSERT INTO answers VALUES (?, ?)", (call, output))


@contextmanager
def saved_answers(folder: Path) -> Iterator[SavedAnswers]:
    """Claims the folder for one run."""
    path = folder / _FILE
    if folder.exists() and any(folder.iterdir()) and not path.exists():
        raise AutosteerError(f"{folder} is not empty and has no results of `autosteer eval`; choose another --out")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as database, FileLock(folder / ".lock", timeout=0):
            yield SavedAnswers(database)
    except Timeout as error:
        raise AutosteerError(f"another run is using {folder}; wait for it, or choose another --out") from error
    except sqlite3.Error as error:
        raise AutosteerError(f"{path}: {error}") from error
