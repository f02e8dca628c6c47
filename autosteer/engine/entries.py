"""An element as a catalog knows it: its filler, its place in a benchmark, and its stories expanded into templates."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from autosteer.engine.bases import Element
from autosteer.engine.benchmarks import STEER, Benchmark, setting_of
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.loading import load_element
from autosteer.engine.packs import Pack, digest_files
from autosteer.engine.stories import Story, read_stories
from autosteer.wording.voice import PERSPECTIVES

if TYPE_CHECKING:
    from autosteer.engine.catalog import Catalog


class Template(NamedTuple):
    """One story, told for one type and level from one perspective."""

    id: str
    story: Story
    type: str
    level: int
    perspective: str | None


class Entry:
    """An element with its stories. Everything is read when first needed."""

    def __init__(self, name: str, home: Pack, catalog: "Catalog") -> None:
        self.name = name
        self.home = home
        self.filler = home.fillers[name]
        self._catalog = catalog
        # A built-in element that this one hides has stories for another filler.
        others = (pack for pack in catalog.user_packs if pack is not home and name in pack.template_files)
        self.packs = [home, *others]

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process gets the name and the users' packs, and loads them for itself.
        return _load, (self._catalog, self.name)

    @cached_property
    def element(self) -> Element[Any]:
        return load_element(self.filler, self.home.code)

    @property
    def published(self) -> bool:
        return self.home.is_built_in and self.benchmark.name == STEER and self.element.published

    @cached_property
    def benchmark(self) -> Benchmark:
        """The one that its `module` names. Others may borrow the element."""
        name = str(self.element.module).rpartition("/")[0] or STEER
        known = self.home.benchmarks if self.home.is_built_in else self._catalog.benchmarks
        if name not in known:
            raise AutosteerError(f"{self.filler}: {unknown('benchmark', name, known)}")
        if self.module_id not in known[name].modules:
            raise AutosteerError(f"{self.filler}: `module` must be one of {name}'s: {', '.join(known[name].modules)}")
        return known[name]

    @property
    def module_id(self) -> str:
        return str(self.element.module).rpartition("/")[2]

    @property
    def module(self) -> str:
        return self.benchmark.modules[self.module_id]

    @property
    def setting(self) -> str:
        return self.benchmark.settings[setting_of(self.module_id)]

    @property
    def benchmarks(self) -> list[str]:
        """The names of all that it belongs to, its own first."""
        borrowers = (name for name, other in self._catalog.benchmarks.items() if self.name in other.borrowed)
        return list(dict.fromkeys([self.benchmark.name, *borrowers]))

    @cached_property
    def _template_files(self) -> dict[Path, tuple[str, ...]]:
        """Each with the tags of its stories, the element's own first."""
        if self.name not in self.home.template_files:
            raise AutosteerError(f"{self.filler}: its pack has no templates/{self.name}.yaml")
        return {pack.template_files[self.name]: tuple(dict.fromkeys(self.home.tags + pack.tags)) for pack in self.packs}

    @property
    def user_packs(self) -> list[Path]:
        """Those that hold the element, stories for it or its benchmark."""
        declaring = [pack for pack in self._catalog.user_packs if self.benchmark.name in pack.benchmarks]
        needed = self.packs if self.home.is_built_in else self.packs + declaring
        return [pack.root for pack in self._catalog.user_packs if pack in needed]

    @property
    def balance_file(self) -> Path:
        return self.home.root / "balance" / f"{self.name}.json"

    @cached_property
    def digest(self) -> str:
        """Of all the files that its questions may depend on."""
        balance = filter(Path.is_file, [self.balance_file])
        return digest_files([self.filler, *self._template_files, *balance]) + self.home.helpers_digest

    @cached_property
    def stories(self) -> list[Story]:
        return read_stories(self.element, self._template_files)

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


def _load(catalog: "Catalog", name: str) -> Entry:
    entry = catalog.entry(name)
    _ = entry.element  # a problem pickled with the entry needs the filler's classes
    return entry
