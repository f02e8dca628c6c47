"""Builds the questions of a run that has no dataset."""

from itertools import islice
from pathlib import Path

from autosteer.engine.arguments import Folders, Names
from autosteer.engine.catalog import load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.kinds import Kinds, Levels
from autosteer.engine.plan import entries_with, plan_split
from autosteer.release.building import Progress, build
from autosteer.release.manifest import mismatched_files, read_manifest
from autosteer.release.recipe import Recipe
from autosteer.release.selection import Selection


def build_needed(
    folder: Path,
    per_element: int | None,
    shots: int,
    packs: Folders,
    *,
    benchmark: Names,
    settings: Names,
    modules: Names,
    elements: Names,
    type: Names,
    difficulty: Levels,
    stories: str | None = None,
    workers: int = 1,
    progress: Progress | None = None,
) -> Selection:
    """The start of a default build. What an earlier run left in the folder only grows, so its logs still score."""
    catalog, kinds = load_catalog(packs), Kinds.of(type, difficulty, stories)
    chosen = catalog.select(elements, modules, settings, benchmark=benchmark)
    entries = entries_with(kinds, list(map(catalog.entry, chosen)))
    # The first questions of one type or level are spread among those of the others.
    is_slice = per_element is not None and not (kinds.types or kinds.levels)
    if per_element and is_slice and kinds.stories:
        per_element = max(_start_holding(entry, per_element, kinds) for entry in entries)
    sizes = {"few_shot": None if shots else 0, **({"per_cell": 0, "floor": per_element} if is_slice else {})}
    recipes = {entry.name: Recipe.of(entry, **sizes) for entry in entries}
    stored = read_manifest(folder) or {}
    held = {name: record.splits["test"].questions for name, record in stored.items()}
    lacking = [
        entry.name
        for entry in entries
        if held.get(entry.name, 0) < recipes[entry.name].sizes(entry)["test"]
        or stored[entry.name].few_shot < recipes[entry.name].few_shot
        or mismatched_files(folder, entry.name, stored[entry.name])
        or entry.user_packs  # which may have been edited since
    ]
    if lacking:
        build(
            folder,
            elements=lacking,
            per_cell=sizes.get("per_cell"),
            floor=max(max(recipes[name].floor, held.get(name, 0)) for name in lacking),
            few_shot=sizes["few_shot"],
            packs=packs,
            workers=workers,
            _progress=progress,
        )
    return Selection(folder, sorted(entry.name for entry in entries), kinds)


def _start_holding(entry: Entry, questions: int, kinds: Kinds) -> int:
    """How many of a default build's questions it takes to reach so many from one half of the stories."""
    recipe = Recipe.of(entry)
    plan = plan_split(entry, recipe.seed, "test")
    places = (place for place in range(recipe.sizes(entry)["test"]) if kinds.has_story(plan.place(place)[0].story.tags))
    return max(islice(places, questions), default=0) + 1
