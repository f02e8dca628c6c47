"""Narrows elements to some of their types, levels and stories, alike in every command."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from autosteer.engine.arguments import Names, as_list, as_names, whole_number
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.halves import half_named, half_tagged

Levels = int | Iterable[int] | None


class Kinds(NamedTuple):
    """No `types`, `levels` or `stories` means all."""

    types: tuple[str, ...] = ()
    levels: tuple[int, ...] = ()
    stories: str | None = None  # the name of a half

    @classmethod
    def of(cls, type: Names = None, difficulty: Levels = None, stories: str | None = None) -> "Kinds":
        levels = {whole_number("difficulty", level, least=1) for level in as_list("difficulties", difficulty)}
        return cls(tuple(sorted(set(as_names(type)))), tuple(sorted(levels)), half_named(stories))

    def has(self, type: str, level: int) -> bool:
        return (not self.types or type in self.types) and (not self.levels or level in self.levels)

    def has_story(self, tags: Iterable[str | None] | None) -> bool:
        """By the tags of a story or of a stored row."""
        return not self.stories or half_tagged(tags) == self.stories

    def elements_among(self, offered: Mapping[str, Collection[tuple[str, int]]]) -> list[str]:
        """Those with a question of these kinds. `offered` gives each element's types and levels."""
        types = sorted({type for kinds in offered.values() for type, _ in kinds})
        levels = sorted({level for kinds in offered.values() for _, level in kinds})
        whose = f"{next(iter(offered))} " if len(offered) == 1 else ""
        for type in self.types:
            if type not in types:
                raise unknown(f"{whose}type", type, types)
        for level in self.levels:
            if level not in levels:
                raise AutosteerError(
                    f"there is no {whose}difficulty {level}; it runs from 1 to {max(levels, default=1)}"
                )
        if kept := [name for name, kinds in offered.items() if any(self.has(*kind) for kind in kinds)]:
            return kept
        raise AutosteerError("no question has both a type and a difficulty that were chosen")


EVERY_KIND = Kinds()
