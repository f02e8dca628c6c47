"""Jinja, set up for prose."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.nodes import EvalContext

from autosteer.wording import numbers, phrases, tables
from autosteer.wording.quick_jinja import Names, QuickEnvironment

FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        numbers.about,
        numbers.bracketed,
        numbers.equals,
        numbers.fraction,
        numbers.money,
        numbers.number,
        numbers.percent,
        numbers.places,
        numbers.sig,
        numbers.signed,
        phrases.a,
        phrases.cap,
        phrases.count,
        phrases.listing,
        phrases.ordinal,
        phrases.word,
    )
}
FUNCTIONS: dict[str, Any] = {
    "Fraction": Fraction,
    "payoff_table": tables.payoff_table,
    "range": range,
    "table": tables.table,
    "zip": zip,
}

_NUMBERS = (int, Fraction, numbers.Rounded)
_TAG_ALONE_ON_LINE = re.compile(r"^[ \t]*((?:\{%(?:(?!%\}).)*%\})+)[ \t]*\n", re.MULTILINE)
_BREAK_IN_PROSE = re.compile(r"(?<=[\w,.>])\n *(?=[A-Za-z<])")
_INCLUDE = re.compile(r"""\{%\s*include\s+["'](\w+)["']\s*%\}""")


def _printed(value: Any) -> str:
    """Keeps Python values such as tuples, floats and None out of the text."""
    if type(value) is int and 0 <= value < 1000:
        return str(value)
    if type(value) in _NUMBERS:
        return numbers.number(value)
    if isinstance(value, str):
        return value
    if isinstance(value, Undefined):
        return str(value)
    raise TypeError(f"cannot print {value!r}, which is a {type(value).__name__}")


_JINJA = QuickEnvironment(undefined=StrictUndefined, finalize=_printed)
_JINJA.filters.update(FILTERS)
_JINJA.globals = FUNCTIONS
Names.environment, Names.eval_ctx = _JINJA, EvalContext(_JINJA)


def with_fragments(source: str, fragments: Mapping[str, str], depth: int = 0) -> str:
    """Pastes fragments in before compiling, which is much quicker to render than Jinja's own `include`."""

    def fragment(match: re.Match[str]) -> str:
        if match[1] not in fragments or depth > len(fragments):
            raise ValueError(f"the fragment {match[1]!r} is missing or includes itself")
        return with_fragments(fragments[match[1]], fragments, depth + 1).rstrip()

    return _INCLUDE.sub(fragment, source)


def _trimmed(source: str) -> str:
    """A line that holds only tags leaves no blank line, which would start a paragraph.

    Lines of plain prose are joined now, which leaves less for `reflow` to do on each question.
    """
    return _BREAK_IN_PROSE.sub(" ", _TAG_ALONE_ON_LINE.sub(r"\1", source))


@lru_cache(maxsize=8192)
def _compiled(source: str) -> Callable[[Names], Iterable[str]]:
    return _JINJA.renderer(_trimmed(source))


def render(source: str, names: Names) -> str:
    """Compiles on first use."""
    return "".join(_compiled(source)(names)) if "{" in source else source


def reflow(text: str) -> str:
    """Joins the lines of each paragraph, as Markdown does. Table rows and list items keep their own lines."""
    paragraphs = []
    for block in "\n".join(map(str.strip, text.split("\n"))).split("\n\n"):
        if block := block.strip():
            paragraphs.append(_reflow_lines(block) if "\n" in block else block)
    return single_spaced("\n\n".join(paragraphs))


def single_spaced(text: str) -> str:
    while "  " in text:
        text = text.replace("  ", " ")
    return text


def _reflow_lines(block: str) -> str:
    start = "\n|" if block[0] == "|" else "\n- " if block[:2] == "- " else ""
    if start and block.count(start) == block.count("\n"):
        return block
    # A search for one character is many times quicker than one for several.
    if "|" not in block and ("-" not in block or "\n- " not in block):
        return block.replace("\n", " ")
    pieces: list[str] = []
    previous = ""
    for line in block.split("\n"):
        kind = "row" if line[:1] == "|" else "item" if line[:2] == "- " else ""
        if kind or previous == "row":
            pieces += ("\n" if kind == previous else "\n\n", line)
            previous = kind
        else:
            pieces += (" ", line)
    return "".join(pieces[1:])
