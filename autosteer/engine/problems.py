"""Problems as exact JSON. A fraction is a whole number or a string such as "3/8"."""

import dataclasses
import json
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from autosteer.engine.bases import Element


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else f"{value.numerator}/{value.denominator}"
    if dataclasses.is_dataclass(value):
        return {name: getattr(value, name) for name in value.__dataclass_fields__}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, frozenset):
        return sorted(value)
    raise TypeError(f"a problem cannot hold a {type(value).__name__}")


to_json = json.JSONEncoder(default=_plain, separators=(",", ":"), ensure_ascii=False, allow_nan=False).encode


def from_json(element: Element[Any], text: str) -> Any:
    """The element's problem. Raises ValueError if the JSON doesn't fit the annotations of its dataclass."""
    return _decode(_problem_type(type(element)), json.loads(text))


@cache
def _problem_type(element_class: Any) -> Any:
    return next(get_args(base)[0] for base in element_class.__orig_bases__ if get_args(base))


@cache
def _field_types(record: Any) -> dict[str, Any]:
    hints = get_type_hints(record)
    names = [field.name for field in dataclasses.fields(record)] if dataclasses.is_dataclass(record) else record._fields
    return {name: hints[name] for name in names}


def _decode(kind: Any, data: Any) -> Any:
    if kind in (int, str, bool, NoneType):
        if type(data) is kind:
            return data
    elif kind is Fraction:
        if type(data) is int or (type(data) is str and not data.endswith("/0")):
            return Fraction(data)
    elif origin := get_origin(kind):
        return _decode_generic(origin, get_args(kind), data)
    elif dataclasses.is_dataclass(kind) and isinstance(kind, type):
        fields = _field_types(kind)
        if isinstance(data, dict) and data.keys() == fields.keys():
            return kind(**{name: _decode(fields[name], item) for name, item in data.items()})
    elif hasattr(kind, "_fields"):
        return kind(*_decode_generic(tuple, tuple(_field_types(kind).values()), data))
    elif isinstance(kind, type) and issubclass(kind, Enum):
        return kind(data)
    raise ValueError(f"{data!r} is not a {getattr(kind, '__name__', kind)}")


def _decode_generic(origin: Any, arguments: tuple[Any, ...], data: Any) -> Any:
    if origin in (Union, UnionType):
        for member in arguments:
            try:
                return _decode(member, data)
            except ValueError:
                continue
    elif origin is Literal:
        if data in arguments:
            return data
    elif origin in (tuple, frozenset) and isinstance(data, list):
        kinds = arguments[:1] * len(data) if origin is frozenset or arguments[-1] is ... else arguments
        return origin(_decode(kind, item) for kind, item in zip(kinds, data, strict=True))
    raise ValueError(f"{data!r} does not fit {getattr(origin, '__name__', origin)}{list(arguments)}")
