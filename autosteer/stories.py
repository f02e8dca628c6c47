"""Reads an element's template files: the sentences of each type, and the stories."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from autosteer.draws import Range
from autosteer.element import Element
from autosteer.errors import AutosteerError, unknown
from autosteer.wording.rendering import FUNCTIONS, with_fragments
from autosteer.wording.voice import PERSPECTIVES
from autosteer.wording.yaml_files import read_yaml

POOLS = ("main", "example")
# What the engine gives every template.
_RESERVED = {"answer", "key", "level", "option", "part", "people", "problem", "type", *FUNCTIONS}
_STORY_KEYS = ("pool", "role", "types", "levels", "perspectives", "words", "ranges")


@dataclass(frozen=True)
class Sentences:
    """The Jinja that all stories share for one type."""

    question: str
    option: str
    explanation: str


@dataclass(frozen=True, eq=False)
class Story:
    file: Path
    number: int
    pool: str
    domain: str
    role: str
    setups: Mapping[str, str]  # by type
    levels: Sequence[int]
    perspectives: Sequence[str | None]
    words: Mapping[str, Any]
    ranges: Mapping[str, Range]
    tags: tuple[str, ...]


def read_templates(
    element: Element[Any], files: Mapping[Path, tuple[str, ...]]
) -> tuple[dict[str, Sentences], list[Story]]:
    """`files` gives each file's tags. The first holds the element's sentences; the others only add stories."""
    main_file, *_ = files
    with _within(main_file):
        main = _mapping(read_yaml(main_file), ("types", "stories"), ("fragments", "defaults"))
        fragments = {name: _text(text, name) for name, text in _mapping(main.get("fragments", {})).items()}
        defaults = _mapping(main.get("defaults", {}), (), ("words", "ranges"))
        by_type = _mapping(main["types"], element.types, ())
        sentences = {name: _sentences(by_type[name], fragments) for name in element.types}
    stories: list[Story] = []
    for file, tags in files.items():
        with _within(file):
            listed = (main if file == main_file else _mapping(read_yaml(file), ("stories",), ()))["stories"]
            _expect(isinstance(listed, list) and listed, "`stories` must be a list of at least one story")
        for place, raw in enumerate(listed, 1):
            named = raw.get("number") if isinstance(raw, dict) else None
            with _within(f"{file}, story {named or f'in place {place}'}"):
                story = _story(raw, element, fragments, defaults, file, tags)
                _expect_new(story, stories)
            stories.append(story)
    return sentences, stories


@contextmanager
def _within(where: object) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise AutosteerError(f"{where}: {error}") from error


def _expect(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


def _expect_new(story: Story, earlier: Sequence[Story]) -> None:
    for other in earlier:
        _expect(other.number != story.number, f"the number is already taken in {other.file}")
        _expect((other.setups, other.words) != (story.setups, story.words), f"it repeats story {other.number}")


def _mapping(value: Any, required: Collection[str] = (), optional: Collection[str] | None = None) -> dict[str, Any]:
    """With no `optional`, any further key is allowed."""
    _expect(isinstance(value, dict), f"expected `name: value` lines, but found {str(value)[:40]!r}")
    for key in value:
        if optional is not None and key not in required and key not in optional:
            raise ValueError(str(unknown("key", key, [*required, *optional])))
    for key in required:
        _expect(key in value, f"`{key}` is missing")
    return dict(value)


def _text(value: Any, name: str) -> str:
    _expect(isinstance(value, str) and value.strip(), f"`{name}` must be text")
    return str(value)


def _sentences(raw: Any, fragments: Mapping[str, str]) -> Sentences:
    sources = _mapping(raw, ("question", "option", "explanation"), ())
    if isinstance(sources["option"], dict):
        cases = (f"{{% elif option == {value!r} %}}{_text(text, value)}" for value, text in sources["option"].items())
        sources["option"] = "{% if false %}" + "".join(cases) + "{% else %}{{ {}[option] }}{% endif %}"
    return Sentences(**{name: with_fragments(_text(text, name), fragments) for name, text in sources.items()})


def _subset(raw: Mapping[str, Any], key: str, known: Sequence[Any]) -> list[Any]:
    chosen = raw.get(key, list(known))
    _expect(isinstance(chosen, list) and chosen and all(item in known for item in chosen), f"`{key}` must list {known}")
    return [item for item in known if item in chosen]


def _range(name: str, raw: Any) -> Range:
    message = f"the range `{name}` must be [low, high] or [low, high, step], with low up to high and a positive step"
    _expect(isinstance(raw, list) and len(raw) in (2, 3) and all(type(x) in (int, Fraction) for x in raw), message)
    span = Range(*raw)
    _expect(span.low <= span.high and span.step > 0, message)
    return span


def _story(
    raw: Any,
    element: Element[Any],
    fragments: Mapping[str, str],
    defaults: Mapping[str, Any],
    file: Path,
    tags: tuple[str, ...],
) -> Story:
    raw = _mapping(raw, ("number", "domain", "setup"), _STORY_KEYS)
    _expect(type(raw["number"]) is int and raw["number"] > 0, "`number` must be a whole number from 1")
    _expect(re.fullmatch(r"[a-z][a-z0-9_]*", str(raw["domain"])), "`domain` must be in snake case")
    _expect(raw.get("pool", "main") in POOLS, f"`pool` must be one of {POOLS}")
    types = _subset(raw, "types", list(element.types))
    setups = _mapping(raw["setup"], types, ()) if isinstance(raw["setup"], dict) else dict.fromkeys(types, raw["setup"])
    words, ranges = ({**_mapping(defaults.get(key, {})), **_mapping(raw.get(key, {}))} for key in ("words", "ranges"))
    _expect(not words.keys() & _RESERVED, f"the engine keeps the words {sorted(words.keys() & _RESERVED)} for itself")
    _expect("role" in raw or "perspectives" not in raw, "`perspectives` needs a `role`")
    return Story(
        file=file,
        number=raw["number"],
        pool=raw.get("pool", "main"),
        domain=raw["domain"],
        role=_text(raw["role"], "role") if "role" in raw else "",
        setups={name: with_fragments(_text(setups[name], "setup"), fragments) for name in types},
        levels=_subset(raw, "levels", list(range(1, len(element.levels) + 1))),
        perspectives=_subset(raw, "perspectives", PERSPECTIVES) if "role" in raw else [None],
        words=words,
        ranges={name: _range(name, span) for name, span in ranges.items()},
        tags=(f"story:{raw['number']}", *tags),
    )
