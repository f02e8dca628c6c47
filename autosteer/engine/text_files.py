"""The one place where a user's bytes become text."""

import re
import unicodedata
from pathlib import Path

from bs4 import UnicodeDammit


def decode(data: bytes) -> str:
    """By the byte order mark, else as UTF-8, else as Windows-1252.

    The order is fixed because detectors that guess take some valid UTF-8, such as English with a few ×, for the latter.
    """
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_text(path: Path) -> str:
    """The same text whatever the encoding, the line ends and the form of accents that the file was saved with."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", decode(path.read_bytes())))
