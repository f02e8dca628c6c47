"""The two fixed halves of every element's stories: one to train on, and one to test on."""

import re
from collections.abc import Iterable
from typing import Any

from autosteer.engine.errors import AutosteerError

HALVES = ("train", "test")
_STORY_TAG = re.compile(r"story:([1-9][0-9]{0,999})")


def half_of(story: int) -> str:
    """By the story's number alone, so that no story changes half and a stored row needs no pack. Never change it.

    This is the Thue-Morse sequence. It parts each pair (1 and 2, 3 and 4), as a domain's stories are numbered, and
    also halves the odd and the even numbers, which often tell different types.
    """
    return HALVES[(story - 1).bit_count() % 2]


def half_tagged(tags: Iterable[str | None] | None) -> str | None:
    """Of a stored row. The published STEER dataset names no stories, and so has no halves."""
    found = (_STORY_TAG.fullmatch(tag or "") for tag in tags or ())
    return next((half_of(int(each[1])) for each in found if each), None)


def half_named(stories: Any) -> str | None:
    """Reads the argument `stories`. None means both halves."""
    if stories is not None and not (isinstance(stories, str) and stories in HALVES):
        raise AutosteerError(f"stories must be 'train' or 'test', not {stories!r:.40}")
    return stories
