"""Finds slips of wording that a pattern can see."""

import re
from collections.abc import Iterator
from fractions import Fraction

_IN_ANY_TEXT = {
    "an unfilled placeholder": r"\{\{|\}\}|\{%|\{\w*\}|<[A-Za-z][a-z_']*>",
    "a Python value": r"Fraction\(|Rounded\(|\bnan\b|\binf\b|\['|\('|np\.\w+\(| object at 0x",
    "float noise": r"\d\.\d{7,}",
    "a misplaced sign": r"\$-\d|[+-] -\$?\d",
    "a doubled word": r"(?i:\b(the|a|an|of|to|and) \1\b)|\b[Tt]he an?\b|\b[Aa]n? the\b",
    "bad agreement": r"\b(?:I (?:is|are|has|does)|(?:You|They) (?:is|was|has|does)|(?:He|She) (?:are|have))\b",
    "a subject as an object": r"\b(?:to|with|from|by|of|at|gives|offers|pays|tells|asks|costs) (?:I|he|she|they)\b",
    "a wrong article": r"\b[Aa] (?:[aei]\w\w|o(?!n[ec])\w\w|\$?8|\$?1[18]\b(?![.,]\d))"
    r"|\b[Aa]n [bcdfgjklmnpqrstvwyz][a-z]",
    # The last term of a formula is no count.
    "a plural after 1": r"(?<![\d.,$/-])(?<![a-z] )(?<!\S [+-] )\b1 (?:[a-z]+[^sui\W]s)\b"
    r"|(?<![\d.,$/-])\b1 (?:units|points|votes|voters|years|days)\b",
    "stray spacing or punctuation": r"\w [.,;?](?!\d)|[,;]{2}|(?<!\.)\.\.(?!\.)|,\.|\( | \)",
    "a sentence that starts in lower case": r"(?<!\b[ap]\.m)(?<!e\.g)(?<!i\.e)[.?] [a-z]{2,}\b",
    "an option letter": r"\b[Oo]ption [A-J]\b",
}
_IN_QUESTIONS = {
    "a pointer to the options": r"(?i:\bof the above\b)",
    "a thing called by an option's letter": r"[a-z,] [A-D](?:'s)?(?=[ .,?;:]|$)",
}
_ANY = {name: re.compile(pattern) for name, pattern in _IN_ANY_TEXT.items()}
_ALL = _ANY | {name: re.compile(pattern) for name, pattern in _IN_QUESTIONS.items()}

_JINJA_VARIABLE = re.compile(r"<[A-Za-z_']+>|\.(?:he|him|his)\b")
_PRONOUN = re.compile(r"\b(?:I|(?i:me|my|myself|you|your|yours|yourself|he|him|his|himself|she|her|hers|herself))\b")
_NUMBER = re.compile(r"(-?)\$?(\d[\d,]*(?:\.\d+|/\d+)?)(%?)")


def blemishes(text: str, is_explanation: bool = False) -> Iterator[str]:
    for name, pattern in (_ANY if is_explanation else _ALL).items():
        if found := pattern.search(text):
            yield f"{name}: {text[max(0, found.start() - 25) : found.end() + 25]!r}"


def fixed_pronoun(source: str) -> str | None:
    """A pronoun in a template's source that would not change with the perspective or the name drawn."""
    found = _PRONOUN.search(_JINJA_VARIABLE.sub("", source))
    return found[0] if found else None


def printed_value(option: str) -> Fraction | str:
    """The number that an option shows, so that 0.5, 1/2 and 50% compare equal; else its text."""
    found = _NUMBER.fullmatch(option)
    return Fraction(found[1] + found[2].replace(",", "")) / (100 if found[3] else 1) if found else option.lower()
