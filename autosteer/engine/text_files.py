"""The one place where a user's bytes become text."""

import codecs
import re
import unicodedata
from pathlib import Path

from bs4 import UnicodeDammit

from autosteer.engine.limits import MOST_TEXT_BYTES, read_bytes


def decode(data: bytes) -> str:
    """By the byte order mark, else as UTF-8, else as Windows-1252.

    The order is fixed because detectors that guess take some valid UTF-8, such as English with a few ×, for the latter.
    """
    if data in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE):  # the library takes an empty text for a failure
        return ""
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_text(path: Path, most_bytes: int = MOST_TEXT_BYTES) -> str:
    """The same text whatever the encoding, the line ends and the form of accents that the file was saved with."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", decode(read_bytes(path, most_bytes))))
