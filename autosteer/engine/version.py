"""Which autosteer this is. The build hook runs this file alone, so it imports nothing of ours."""

import subprocess
from functools import cache
from pathlib import Path

__version__ = "0.2.0"

_PACKAGE = Path(__file__).resolve().parents[1]


@cache
def commit() -> str:
    """The commit that an installed copy was built from, or that a checkout is at."""
    stamp = _PACKAGE / "COMMIT"
    if stamp.exists():
        return stamp.read_text().strip()
    # Without this test, a copy unpacked inside another repository would report that one's commit.
    if not (_PACKAGE.parent / ".git").exists():
        return "unknown"
    try:
        found = subprocess.run(["git", "rev-parse", "HEAD"], cwd=_PACKAGE, capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
    return found.stdout[:12]


def generator() -> str:
    """The value of the `generator` column."""
    return f"autosteer@{__version__}+{commit()}"


def is_earlier(version: str, other: str) -> bool:
    return list(map(int, version.split("."))) < list(map(int, other.split(".")))


def version_of(generator: str) -> str:
    """The version number within a value of the `generator` column."""
    return generator.partition("@")[2].partition("+")[0]
