"""Finds elements and benchmarks in packs."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from autosteer.engine.arguments import Folders, Names, as_names, as_paths
from autosteer.engine.benchmarks import STEER, Benchmark, modules_named, taxonomy_order
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.expecting import expect, within
from autosteer.engine.packs import BUILT_IN, PACK_FILE, Pack


class Catalog:
    """The built-in pack and any of a user's.

    A later release may add an element or a benchmark under a name that a user's pack already has. The user's then wins.
    """

    def __init__(self, roots: Sequence[Path], built_in: Path = BUILT_IN) -> None:
        self._built_in = Pack(built_in, is_built_in=True)
        self.user_packs = [Pack(root) for root in roots]
        self.benchmarks = dict(self._built_in.benchmarks)
        self._users_benchmarks: set[str] = set()
        self._entries = {name: Entry(name, self._built_in, self) for name in self._built_in.fillers}
        for pack in self.user_packs:
            self._add_elements(pack)
        for pack in self.user_packs:
            for name, file in pack.template_files.items():
                if name not in self._entries:
                    raise AutosteerError(f"{file}: {unknown('element', name, self._entries)}")
        declared = [(pack, benchmark) for pack in self.user_packs for benchmark in pack.benchmarks.values()]
        # Definitions go before additions, so that the order of the packs doesn't matter.
        for pack, benchmark in sorted(declared, key=lambda each: not each[1].title):
            with within(pack.root / PACK_FILE):
                self._add_benchmark(benchmark)

    def __reduce__(self) -> tuple[Any, ...]:
        return _catalog, (tuple(pack.root for pack in self.user_packs),)

    def _add_elements(self, pack: Pack) -> None:
        for name, filler in pack.fillers.items():
            taken = self._entries.get(name)
            if taken and not (taken.home.is_built_in and taken.benchmark.name != STEER):
                raise AutosteerError(f"{filler}: the name clashes with {taken.filler}")
            self._entries[name] = Entry(name, pack, self)

    def _add_benchmark(self, benchmark: Benchmark) -> None:
        name = benchmark.name
        if benchmark.title:
            expect(name not in (STEER, *self._users_benchmarks), f"{name} exists; to add to it, leave `title` out")
            self._users_benchmarks.add(name)
            self.benchmarks[name] = benchmark
        else:
            expect(name in self.benchmarks, f"the new benchmark {name} needs a `title`")
            self.benchmarks[name] = self.benchmarks[name].extended(benchmark)
        self.benchmarks[name].expect_whole()
        for element in benchmark.borrowed:
            if element not in self._entries:
                raise ValueError(str(unknown("element", element, self._entries)))

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def entry(self, name: str) -> Entry:
        if name not in self._entries:
            raise unknown("element", name, self._entries)
        return self._entries[name]

    def benchmark(self, name: str) -> Benchmark:
        if name not in self.benchmarks:
            raise unknown("benchmark", name, self.benchmarks)
        return self.benchmarks[name]

    def select(
        self,
        elements: Names = (),
        modules: Names = (),
        settings: Names = (),
        published: bool = False,
        benchmark: Names = (),
    ) -> list[str]:
        """The elements named, and those in the benchmarks' modules and settings named, in taxonomy order.

        Naming no element, module or setting selects the whole of the benchmarks. Naming no benchmark means STEER.
        """
        benchmarks = [self.benchmark(name) for name in as_names(benchmark) or [STEER]]
        chosen = {self.entry(name) for name in as_names(elements)}
        named = [*(("module", name) for name in as_names(modules)), *(("setting", name) for name in as_names(settings))]
        places = {place for kind, name in named for place in modules_named(benchmarks, kind, name)}
        if places or not chosen:
            members = [(each, entry) for each in benchmarks for entry in self._members(each)]
            chosen.update(entry for each, entry in members if not places or _is_in(places, each, entry))
        entries = [entry for entry in chosen if not published or entry.published]
        if not entries:
            raise AutosteerError("no element fits that choice")
        entries.sort(key=lambda e: taxonomy_order(e.benchmark.name, e.module_id, e.element.id, e.name))
        return [entry.name for entry in entries]

    def _members(self, benchmark: Benchmark) -> list[Entry]:
        replaced = benchmark.name in self._users_benchmarks
        candidates = (entry for entry in self._entries.values() if not (replaced and entry.home.is_built_in))
        own = [entry for entry in candidates if entry.benchmark.name == benchmark.name]
        return own + [self._entries[name] for name in benchmark.borrowed]


def _is_in(places: set[tuple[str, str]], benchmark: Benchmark, entry: Entry) -> bool:
    """A borrowed element is in the borrower's module of the same name, if it has one."""
    if entry.benchmark.name == benchmark.name:
        return (benchmark.name, entry.module_id) in places
    return any(name == benchmark.name and benchmark.modules[module] == entry.module for name, module in places)


def load_catalog(packs: Folders = ()) -> Catalog:
    """Packs are read once in a process."""
    return _catalog(tuple(dict.fromkeys(path.resolve() for path in as_paths(packs))))


@cache
def _catalog(roots: tuple[Path, ...]) -> Catalog:
    return Catalog(roots)
