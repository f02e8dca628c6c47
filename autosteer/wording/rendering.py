"""Jinja, set up for prose."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, Undefined
from jinja2.runtime import Context
from jinja2.utils import missing

from autosteer.wording import numbers, phrases, tables


def each(items: Iterable[Any], macro: Callable[..., str], *arguments: Any) -> list[str]:
    """What a macro says of each item. Jinja's own `map` takes only filters."""
    return [macro(item, *arguments) for item in items]


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        each,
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
_BREAK_IN_PROSE = re.compile(r"(?<=[\w,.>])\n *(?=[A-Za-z<])")


class _ProblemContext(Context):
    def resolve_or_missing(self, key: str) -> Any:
        """A name that nothing else gives may be a property of the problem, worked out only if a template uses it."""
        value = super().resolve_or_missing(key)
        return getattr(self.parent.get("problem"), key, missing) if value is missing else value


class _Prose(Environment):
    context_class = _ProblemContext

    def make_globals(self, d: Mapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own is a ChainMap, which is slow to copy for each rendering."""
        return FUNCTIONS

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A story's word may be called `items` or `values`, which would otherwise be the dictionary's methods."""
        return obj[attribute] if isinstance(obj, dict) and attribute in obj else super().getattr(obj, attribute)


def _printed(value: Any) -> str:
    """Keeps Python values such as tuples, floats and None out of the text."""
    if isinstance(value, str | Undefined):
        return str(value)
    if type(value) in (int, Fraction, numbers.Rounded):
        return numbers.number(value)
    raise TypeError(f"cannot print {value!r}, which is a {type(value).__name__}")


_JINJA = _Prose(undefined=StrictUndefined, finalize=_printed)
_JINJA.filters.update(FILTERS)


@cache  # compiling takes as long as a hundred renderings
def _compiled(source: str) -> Template:
    # A line that holds only tags leaves no blank line, which would start a paragraph.
    trimmed = _TAG_ALONE_ON_LINE.sub(r"\1", source)
    # Prose is joined before it is rendered, so that a macro of several lines can go into a table's cell.
    return _JINJA.from_string(_BREAK_IN_PROSE.sub(" ", trimmed))


def render(source: str, names: Mapping[str, Any]) -> str:
    return _compiled(source).render(names) if "{" in source else source
