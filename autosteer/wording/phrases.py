"""Small pieces of English grammar."""

import re
from collections.abc import Iterable

from autosteer.wording.numbers import Exact, number

_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni[^nm]|us[eau]|ut[io]|eu|one\b|once)[aeiou]|hour|honest|heir)|[FHLMNRSX][A-Z]*\b"
    r"|\$?(8|1[18](,\d{3})*(?![\d,]))"
)


def cap(text: str) -> str:
    """Capitalises the first letter, even within a person marker, and leaves the rest alone."""
    start = 2 if text[:1] == "<" else 1
    return text[:start].upper() + text[start:]


def a(text: str) -> str:
    """The text after its indefinite article: an hour, a unit, an 80% chance."""
    return f"an {text}" if _VOWEL_SOUND.match(text) else f"a {text}"


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    """x, y and z."""
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def count(amount: Exact, singular: str, plural: str | None = None) -> str:
    """1 crate, 12 crates. Give the plural unless it just adds an s."""
    return f"{number(amount)} {singular if amount == 1 else plural or singular + 's'}"


def word(amount: int) -> str:
    """A small number spelt out."""
    return _WORDS[amount] if 0 <= amount < len(_WORDS) else number(amount)


def ordinal(place: int) -> str:
    """first for 1, 21st for 21."""
    if 1 <= place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    suffix = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"
