"""Chooses questions from a dataset, by the same selections in every command."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from autosteer.engine.arguments import Folder, Folders, Names, as_names
from autosteer.engine.benchmarks import STEER, setting_of, slug
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.halves import half_tagged
from autosteer.engine.kinds import EVERY_KIND, Kinds, Levels
from autosteer.release.descriptions import ElementInfo, read_descriptions
from autosteer.release.reading import Row, group_parts, read_rows, stored_elements
from autosteer.release.sources import open_dataset


class Selection(NamedTuple):
    """Some of a dataset's test questions."""

    folder: Path
    elements: list[str]
    kinds: Kinds = EVERY_KIND
    uncovered: Sequence[str] = ()  # elements with a type and level that only the other half of the stories has

    def has(self, row: Row) -> bool:
        kinds = self.kinds
        return kinds == EVERY_KIND or (kinds.has(row["type"], row["difficulty"]) and kinds.has_story(row.get("tags")))

    def questions(self, element: str, columns: Sequence[str] | None = None) -> Iterator[list[Row]]:
        """Each as the rows of its parts."""
        return group_parts(filter(self.has, read_rows(self.folder, element, columns=columns)))


def select(
    data: Folder | None = None,
    *,
    benchmark: Names = (),
    settings: Names = (),
    modules: Names = (),
    elements: Names = (),
    type: Names = (),
    difficulty: Levels = None,
    stories: str | None = None,
    packs: Folders = (),
) -> Selection:
    """Elements, modules and settings add up. Types, difficulties and stories then narrow what they give.

    `packs` only supply further names for their benchmarks' settings.
    """
    folder, names = open_dataset(data, elements, benchmark)
    if as_names(modules) or as_names(settings):
        within = open_dataset(folder, (), benchmark)[1]
        chosen = {*as_names(elements), *_members(folder, within, modules, settings, packs)}
        names = [name for name in stored_elements(folder) if name in chosen]
    kinds = Kinds.of(type, difficulty, stories)
    if kinds != EVERY_KIND:
        rows = {name: read_rows(folder, name, columns=("type", "difficulty")) for name in names}
        names = kinds.elements_among({name: {(row["type"], row["difficulty"]) for row in rows[name]} for name in names})
    return _within_half(folder, names, kinds) if kinds.stories else Selection(folder, names, kinds)


def _within_half(folder: Path, names: Sequence[str], kinds: Kinds) -> Selection:
    kept, uncovered = [], []
    for name in names:
        rows = read_rows(folder, name, columns=("type", "difficulty", "tags"))
        found = {(row["type"], row["difficulty"], half_tagged(row.get("tags"))) for row in rows}
        if any(half is None for *_, half in found):
            raise AutosteerError(f"{folder} can't be split by stories: its {name} rows have no tag `story:<n>`")
        covered = {(type, level, kinds.stories) in found for type, level, _ in found if kinds.has(type, level)}
        kept += [name] * (True in covered)
        uncovered += [name] * (False in covered)
    if not kept:
        raise AutosteerError(
            f"the questions chosen from {folder} are all from the other half of the stories; "
            f"build the {kinds.stories} half with `autosteer build --stories {kinds.stories} --out DIR`"
        )
    return Selection(folder, kept, kinds, uncovered)


def _members(folder: Path, elements: Sequence[str], modules: Names, settings: Names, packs: Folders) -> Iterator[str]:
    described = read_descriptions(folder)
    places = {element: _place_names(folder, element, described.get(element), packs) for element in elements}
    for kind, wanted in (("module", modules), ("setting", settings)):
        for name in as_names(wanted):
            members = [element for element in elements if slug(name) in places[element][kind]]
            if not members:
                raise unknown(f"{kind} in {folder}", name, sorted({n for each in places.values() for n in each[kind]}))
            yield from members


def _place_names(folder: Path, element: str, info: ElementInfo | None, packs: Folders) -> dict[str, set[str]]:
    """The names that an element's module and its setting go by. A dataset without descriptions is STEER's."""
    row = next(read_rows(folder, element, columns=("module", "setting")), {})
    module, setting = (slug(str(row.get(column))) for column in ("module", "setting"))
    known = load_catalog(packs).benchmarks.get(info.benchmarks[0] if info else STEER)
    ids = {info.module_id} if info else {id for name, id in (known.module_names() if known else ()) if name == module}
    aliases = {name for name, id in known.setting_names() if id in ids} if known else set()
    return {"module": {module, *ids}, "setting": {setting, *map(setting_of, ids), *aliases}}
