"""Jinja, set up for prose."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, Undefined

from autosteer.wording import numbers, phrases, tables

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

_TAG_ALONE_ON_LINE = re.compile(r"^[ \t]*((?:\{%(?:(?!%\}).)*%\})+)[ \t]*\n", re.MULTILINE)
_INCLUDE = re.compile(r"""\{%\s*include\s+["'](\w+)["']\s*%\}""")


def _printed(value: Any) -> str:
    """Keeps Python values such as tuples, floats and None out of the text."""
    if isinstance(value, str):
        return value
    if type(value) in (int, Fraction, numbers.Rounded):
        return numbers.number(value)
    if isinstance(value, Undefined):
        return str(value)
    raise TypeError(f"cannot print {value!r}, which is a {type(value).__name__}")


_JINJA = Environment(undefined=StrictUndefined, finalize=_printed)
_JINJA.filters.update(FILTERS)


def with_fragments(source: str, fragments: Mapping[str, str], depth: int = 0) -> str:
    """Pastes fragments in before compiling, which is much quicker to render than Jinja's own `include`."""

    def fragment(match: re.Match[str]) -> str:
        if match[1] not in fragments or depth > len(fragments):
            raise ValueError(f"the fragment {match[1]!r} is missing or includes itself")
        return with_fragments(fragments[match[1]], fragments, depth + 1).rstrip()

    return _INCLUDE.sub(fragment, source)


@lru_cache(maxsize=8192)
def _compiled(source: str) -> Template:
    return _JINJA.from_string(_TAG_ALONE_ON_LINE.sub(r"\1", source))


def render(source: str, context: dict[str, Any]) -> str:
    """Compiles on first use. The context must hold `FUNCTIONS`, as it is used without copying."""
    template = _compiled(source)
    return "".join(template.root_render_func(template.new_context(context, shared=True)))


def reflow(text: str) -> str:
    """Joins the lines of each paragraph, as Markdown does. Table rows and list items keep their own lines."""
    pieces: list[str] = []
    gap = ""
    previous = ""
    for line in text.split("\n"):
        line = line.strip()
        if not line:
            gap = "\n\n"
            continue
        kind = "row" if line[0] == "|" else "item" if line.startswith("- ") else ""
        if pieces:
            continues = not kind and previous != "row"
            pieces.append(gap or (" " if continues else "\n" if kind == previous else "\n\n"))
        if kind or gap or previous == "row":
            previous = kind
        pieces.append(line)
        gap = ""
    joined = "".join(pieces)
    while "  " in joined:
        joined = joined.replace("  ", " ")
    return joined
