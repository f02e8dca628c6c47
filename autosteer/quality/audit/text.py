"""Reads an option's text: its numbers, its words, and where the question first mentions it."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

_NUMBER = re.compile(
    r"(?<![\w.])(?P<sign>-[$€£]?|[$€£]-)?(?P<whole>\d{1,3}(?:,\d{3})+(?!\d)|\d+)"
    r"(?:\.(?P<decimals>\d+)|/(?P<denominator>[1-9]\d*))?(?P<percent>%)?"
)
_WORD = re.compile(r"-?[$€£]?\d+(?:[.,/]\d+)*|\w+")
_STARTS_INSIDE = re.compile(r"(?<=\w)|(?<=\d[.,/])(?=\d)|(?<=\W-)(?=[$€£\d])|(?<=-[$€£])")
_ENDS_INSIDE = re.compile(r"\w|(?<=\d)[.,/]\d")


class Number(NamedTuple):
    value: float
    digits: int  # significant ones, so a rounder number has fewer
    slack: float  # how far rounding may have moved it


class Option(NamedTuple):
    text: str
    words: tuple[str, ...]
    numbers: tuple[Number, ...]
    wording: str  # the text with its numbers masked


def normalise(text: str) -> str:
    return text.casefold().replace("−", "-").strip()


@lru_cache(maxsize=2**14)
def read_option(printed: str) -> Option:
    text = normalise(printed).removesuffix(".")
    numbers = tuple(_number(match) for match in _NUMBER.finditer(text))
    return Option(text, tuple(_WORD.findall(text)), numbers, _NUMBER.sub("#", text))


def _number(match: re.Match[str]) -> Number:
    whole, decimals, denominator = match["whole"].replace(",", ""), match["decimals"] or "", match["denominator"] or ""
    scale = 0.01 if match["percent"] else 1.0
    value = float(f"{whole}.{decimals}") * scale / float(denominator or 1)
    slack = scale * 10.0 ** -len(decimals) / 2 if decimals or match["percent"] else 0.0
    return Number(-value if match["sign"] else value, len((whole + decimals).strip("0") + denominator), slack)


def first_mentions(options: Sequence[Option], question: str) -> list[float]:
    """Where each option first appears in the question as whole words, or infinity.

    Words that all the options start or end with need not appear: "Choose Acme" is mentioned where "Acme" is.
    """
    question = normalise(question)
    phrases = [option.text.split() for option in options]
    start = _shared_start(phrases)
    end = _shared_start([phrase[start:][::-1] for phrase in phrases])
    places = [_find(option.text, question) for option in options]
    if (start or end) and min(places) == math.inf:
        return [_find(" ".join(phrase[start : len(phrase) - end]), question) for phrase in phrases]
    return places


def _shared_start(phrases: Sequence[Sequence[str]]) -> int:
    return len(list(takewhile(lambda words: len(set(words)) == 1, zip(*phrases, strict=False))))


def _find(phrase: str, text: str) -> float:
    place = text.find(phrase) if phrase else -1
    while place >= 0:
        if not _STARTS_INSIDE.match(text, place) and not _ENDS_INSIDE.match(text, place + len(phrase)):
            return place
        place = text.find(phrase, place + 1)
    return math.inf
