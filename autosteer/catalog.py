"""Finds elements in packs, and expands their stories into templates."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from autosteer.arguments import Folders, Names, as_names, as_paths
from autosteer.element import Element
from autosteer.errors import AutosteerError, unknown
from autosteer.packs import BUILT_IN, Pack, digest_files, load_element
from autosteer.stories import Sentences, Story, read_templates
from autosteer.taxonomy import MODULES, SETTINGS, find_module, find_setting, setting_of, taxonomy_order
from autosteer.wording.voice import PERSPECTIVES


class Template(NamedTuple):
    """One story, told for one type and level from one perspective."""

    id: str
    story: Story
    type: str
    level: int
    perspective: str | None


class Entry:
    """An element with its stories. Everything is read when first needed."""

    def __init__(self, name: str, home: Pack, packs: Sequence[Pack]) -> None:
        self.name = name
        self.filler = home.fillers[name]
        self._home = home
        self._packs = packs

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process gets the name and the users' packs, and loads them for itself.
        return _load_entry, (tuple(pack.root for pack in self._packs[1:]), self.name)

    @cached_property
    def element(self) -> Element[Any]:
        return load_element(self.filler)

    @property
    def published(self) -> bool:
        return self._home.root == BUILT_IN and self.element.published

    @property
    def module(self) -> str:
        return MODULES[self.element.module]

    @property
    def setting(self) -> str:
        return SETTINGS[setting_of(self.element.module)]

    @cached_property
    def _template_files(self) -> dict[Path, tuple[str, ...]]:
        """Each with the tags of its stories, the element's own first."""
        if self.name not in self._home.template_files:
            raise AutosteerError(f"{self.filler}: its pack has no templates/{self.name}.yaml")
        return {
            pack.template_files[self.name]: tuple(dict.fromkeys(self._home.tags + pack.tags))
            for pack in (self._home, *self._packs)
            if self.name in pack.template_files
        }

    @property
    def user_packs(self) -> list[Path]:
        """Those that hold the element or stories for it."""
        return [pack.root for pack in self._packs[1:] if self.name in pack.template_files]

    @cached_property
    def digest(self) -> str:
        """Of the filler and the template files."""
        return digest_files([self.filler, *self._template_files])

    @cached_property
    def _wording(self) -> tuple[dict[str, Sentences], list[Story]]:
        return read_templates(self.element, self._template_files)

    @cached_property
    def sentences(self) -> dict[str, Sentences]:
        return self._wording[0]

    @cached_property
    def stories(self) -> list[Story]:
        return sorted(self._wording[1], key=lambda story: story.number)

    @cached_property
    def templates(self) -> dict[str, Template]:
        """By id. Story 3, type 1, level 2 in the first perspective is 3121, whatever other stories there are."""
        expanded = (
            Template(
                f"{self.name}/{story.pool}/{story.number}{place}{level}{(None, *PERSPECTIVES).index(perspective)}",
                story,
                type,
                level,
                perspective,
            )
            for story in self.stories
            for place, type in enumerate(self.element.types, 1)
            if type in story.setups
            for level in story.levels
            for perspective in story.perspectives
        )
        return {template.id: template for template in expanded}

    def template(self, template_id: str) -> Template:
        if template_id not in self.templates:
            raise unknown(f"{self.name} template", template_id, self.templates)
        return self.templates[template_id]


class Catalog:
    """The built-in pack and any of a user's."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self.packs = [Pack(root) for root in (BUILT_IN, *roots)]
        self._entries: dict[str, Entry] = {}
        for pack in self.packs:
            for name, filler in pack.fillers.items():
                if name in self._entries:
                    raise AutosteerError(f"{filler}: the name clashes with {self._entries[name].filler}")
                self._entries[name] = Entry(name, pack, self.packs)
        for pack in self.packs[1:]:
            for name, file in pack.template_files.items():
                if name not in self._entries:
                    raise AutosteerError(f"{file}: {unknown('element', name, self._entries)}")

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def entry(self, name: str) -> Entry:
        if name not in self._entries:
            raise unknown("element", name, self._entries)
        return self._entries[name]

    def select(
        self, elements: Names = (), modules: Names = (), settings: Names = (), published: bool = False
    ) -> list[str]:
        """The elements named or in a module or setting named, in taxonomy order. Naming nothing selects all."""
        chosen = {self.entry(name).name for name in as_names(elements)}
        module_ids = {find_module(name) for name in as_names(modules)}
        setting_ids = {find_setting(name) for name in as_names(settings)}
        if module_ids or setting_ids:
            module_ids.update(module for module in MODULES if setting_of(module) in setting_ids)
            chosen.update(name for name, entry in self._entries.items() if entry.element.module in module_ids)
        elif not chosen:
            chosen = set(self._entries)
        entries = [self._entries[name] for name in chosen if not published or self._entries[name].published]
        if not entries:
            raise AutosteerError("no element fits that choice")
        return [e.name for e in sorted(entries, key=lambda e: taxonomy_order(e.module, e.element.id, e.name))]


def load_catalog(packs: Folders = ()) -> Catalog:
    """Packs are read once in a process."""
    return _catalog(tuple(dict.fromkeys(path.resolve() for path in as_paths(packs))))


@cache
def _catalog(roots: tuple[Path, ...]) -> Catalog:
    return Catalog(roots)


def _load_entry(roots: tuple[Path, ...], name: str) -> Entry:
    entry = _catalog(roots).entry(name)
    _ = entry.element  # a problem pickled with the entry needs the filler's classes
    return entry
