"""Reads an element's stories from its template files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from autosteer.engine.bases import Element
from autosteer.engine.draws import Range
from autosteer.engine.errors import unknown
from autosteer.engine.expecting import expect, mapping, subset, text, within
from autosteer.engine.sentences import Sentences, read_phrasings, read_snippets
from autosteer.engine.snippets import Snippets
from autosteer.engine.yaml_files import read_yaml
from autosteer.wording.voice import PERSPECTIVES

POOLS = ("main", "example")
# What the engine gives every template. A longer list would refuse stories that users have already written.
_RESERVED = {
    *("answer", "key", "level", "option", "part", "people", "problem", "type"),
    *("Fraction", "payoff_table", "range", "table", "zip"),
}
_FILE_KEYS = ("include", "fragments", "macros", "defaults", "added_stories")
_STORY_KEYS = ("pool", "role", "types", "levels", "perspectives", "phrasing", "words", "ranges")


@dataclass(frozen=True, eq=False)
class Story:
    file: Path
    number: int
    pool: str
    domain: str
    role: str
    setups: Mapping[str, str]  # by type
    sentences: Mapping[str, Sentences]  # by type, in the story's phrasing
    levels: Sequence[int]
    perspectives: Sequence[str | None]
    words: Mapping[str, Any]
    ranges: Mapping[str, Range]
    tags: tuple[str, ...]


class _Shared(NamedTuple):
    """What the element's own file gives to every story."""

    snippets: Snippets
    phrasings: Mapping[str, Mapping[str | None, Sentences]]  # by type
    levels: Sequence[int]
    defaults: Mapping[str, Any]


def read_stories(element: Element[Any], files: Mapping[Path, tuple[str, ...]]) -> list[Story]:
    """`files` gives each file's tags. The first is the element's own; the others only add stories."""
    own_file, *_ = files
    with within(own_file):
        own = mapping(read_yaml(own_file), ("types", "stories"), _FILE_KEYS)
        shared = _shared(own, own_file, element)
        added = mapping(own.get("added_stories", {}), (), ("types", "levels"))
        added = {"types": subset(added, "types", list(element.types)), "levels": subset(added, "levels", shared.levels)}
    stories: list[Story] = []
    for file, tags in files.items():
        with within(file):
            listed = (own if file == own_file else mapping(read_yaml(file), ("stories",), ()))["stories"]
            expect(isinstance(listed, list) and listed, "`stories` must be a list of at least one story")
        for place, raw in enumerate(listed, 1):
            named = raw.get("number") if isinstance(raw, dict) else None
            with within(f"{file}, story {named or f'in place {place}'}"):
                given = mapping(raw, ("number", "domain", "setup"), _STORY_KEYS)
                story = _story(given if file == own_file else added | given, shared, file, tags)
                _expect_new(story, stories)
            stories.append(story)
    return sorted(stories, key=lambda story: story.number)


def _shared(own: Mapping[str, Any], file: Path, element: Element[Any]) -> _Shared:
    snippets, by_type = read_snippets(own, file), mapping(own["types"], element.types, ())
    return _Shared(
        snippets=snippets,
        phrasings={name: read_phrasings(by_type[name], snippets) for name in element.types},
        levels=list(range(1, len(element.levels) + 1)),
        defaults=mapping(own.get("defaults", {}), (), ("words", "ranges")),
    )


def _expect_new(story: Story, earlier: Sequence[Story]) -> None:
    for other in earlier:
        expect(other.number != story.number, f"the number is already taken in {other.file}")
        expect((other.setups, other.words) != (story.setups, story.words), f"it repeats story {other.number}")


def _story(raw: Mapping[str, Any], shared: _Shared, file: Path, tags: tuple[str, ...]) -> Story:
    expect(type(raw["number"]) is int and raw["number"] > 0, "`number` must be a whole number from 1")
    expect(re.fullmatch(r"[a-z][a-z0-9_]*", str(raw["domain"])), "`domain` must be in snake case")
    expect(raw.get("pool", "main") in POOLS, f"`pool` must be one of {POOLS}")
    types = subset(raw, "types", list(shared.phrasings))
    setups = mapping(raw["setup"], types, ()) if isinstance(raw["setup"], dict) else dict.fromkeys(types, raw["setup"])
    words, ranges = (mapping(shared.defaults.get(key, {})) | mapping(raw.get(key, {})) for key in ("words", "ranges"))
    expect(not words.keys() & _RESERVED, f"the engine keeps the words {sorted(words.keys() & _RESERVED)} for itself")
    expect("role" in raw or "perspectives" not in raw, "`perspectives` needs a `role`")
    return Story(
        file=file,
        number=raw["number"],
        pool=raw.get("pool", "main"),
        domain=raw["domain"],
        role=text(raw["role"], "role") if "role" in raw else "",
        setups={name: _setup(setups[name], shared.snippets, words) for name in types},
        sentences=_phrased(raw, {name: shared.phrasings[name] for name in types}),
        levels=subset(raw, "levels", shared.levels),
        perspectives=subset(raw, "perspectives", PERSPECTIVES) if "role" in raw else [None],
        words=words,
        ranges={name: _range(name, span) for name, span in ranges.items()},
        tags=(f"story:{raw['number']}", *tags),
    )


def _setup(raw: Any, snippets: Snippets, words: Mapping[str, Any]) -> str:
    """A story's word hides a macro here, so that an element can gain macros without breaking users' stories."""
    source = snippets.pasted(text(raw, "setup"))
    return snippets.definitions(source, hidden=words) + source


def _phrased(raw: Mapping[str, Any], by_type: Mapping[str, Mapping[str | None, Sentences]]) -> dict[str, Sentences]:
    chosen = text(raw["phrasing"], "phrasing") if "phrasing" in raw else None
    known = {name: None for phrasings in by_type.values() for name in phrasings if name}
    if chosen and chosen not in known:
        raise ValueError(str(unknown("phrasing", chosen, known)))
    return {type: phrasings.get(chosen, phrasings[None]) for type, phrasings in by_type.items()}


def _range(name: str, raw: Any) -> Range:
    message = f"the range `{name}` must be [low, high] or [low, high, step], with low up to high and a positive step"
    expect(isinstance(raw, list) and len(raw) in (2, 3) and all(type(x) in (int, Fraction) for x in raw), message)
    span = Range(*raw)
    expect(span.low <= span.high and span.step > 0, message)
    return span
