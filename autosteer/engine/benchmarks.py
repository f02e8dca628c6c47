"""A benchmark is a named set of elements, arranged in settings and modules. Packs declare them in `pack.yaml`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from autosteer.engine.errors import unknown
from autosteer.engine.expecting import expect, mapping, text, texts

STEER = "steer"


@dataclass(frozen=True)
class Benchmark:
    name: str
    title: str  # empty where a pack only adds to another pack's benchmark
    settings: Mapping[str, str]  # each id and name
    modules: Mapping[str, str]  # "2.1" is the first module of setting "2"
    aliases: Mapping[str, str]  # further names for settings, each with its id
    borrowed: tuple[str, ...]  # elements of other benchmarks that belong to this one too

    def extended(self, more: "Benchmark") -> "Benchmark":
        for ours, theirs in ((self.settings, more.settings), (self.modules, more.modules)):
            for id in ours.keys() & theirs.keys():
                expect(ours[id] == theirs[id], f"{id} is already {ours[id]!r} in {self.name}")
        return replace(
            self,
            settings={**self.settings, **more.settings},
            modules={**self.modules, **more.modules},
            aliases={**more.aliases, **self.aliases},
            borrowed=self.borrowed + more.borrowed,
        )

    def expect_whole(self) -> None:
        for setting in (*map(setting_of, self.modules), *self.aliases.values()):
            expect(setting in self.settings, f"{self.name} has no setting {setting!r}")

    def module_names(self) -> Iterator[tuple[str, str]]:
        """Each way to name a module, with the module's id."""
        return ((slug(name), id) for id, title in self.modules.items() for name in (id, title))

    def setting_names(self) -> Iterator[tuple[str, str]]:
        """Each way to name a setting, once with each of its modules' ids."""
        named = [*((name, id) for id, title in self.settings.items() for name in (id, title)), *self.aliases.items()]
        return ((slug(name), module) for name, id in named for module in self.modules if setting_of(module) == id)


def read_benchmark(name: Any, raw: Any) -> Benchmark:
    expect(re.fullmatch(r"[a-z][a-z0-9_]*", str(name)), f"the benchmark's name {name!r} must be in snake case")
    given = mapping(raw, (), ("title", "settings", "modules", "aliases", "elements"))
    return Benchmark(
        name=name,
        title=text(given["title"], "title") if "title" in given else "",
        settings=_named_ids(given.get("settings", {}), r"[0-9]{1,3}", 'a setting\'s id is a number, such as "2"'),
        modules=_named_ids(
            given.get("modules", {}), r"[0-9]{1,3}\.[0-9]{1,3}", 'a module\'s id is in quotes, as "2.1"'
        ),
        aliases={str(alias): str(id) for alias, id in mapping(given.get("aliases", {})).items()},
        borrowed=tuple(texts(given, "elements")),
    )


def _named_ids(raw: Any, pattern: str, rule: str) -> dict[str, str]:
    named = {str(id): text(name, str(id)) for id, name in mapping(raw).items()}
    expect(all(re.fullmatch(pattern, id) for id in named), rule)
    return named


def modules_named(benchmarks: Iterable[Benchmark], kind: str, name: str) -> set[tuple[str, str]]:
    """The benchmark and id of each module that a `kind`, "module" or "setting", of this name stands for."""
    known = [
        (alias, (benchmark.name, module))
        for benchmark in benchmarks
        for alias, module in (benchmark.module_names() if kind == "module" else benchmark.setting_names())
    ]
    if found := {place for alias, place in known if alias == slug(name)}:
        return found
    raise unknown(kind, name, dict(known))


def slug(name: str) -> str:
    """`Theory of Mind` becomes `theory_of_mind`."""
    return re.sub(r"[^a-z0-9.]+", "_", name.lower()).strip("_")


def setting_of(module_id: str) -> str:
    return module_id.partition(".")[0]


def taxonomy_order(benchmark: str, module_id: str, id: str, element: str) -> tuple[Any, ...]:
    """A sort key. STEER comes first, and elements without an id come last in their module."""
    return benchmark != STEER, benchmark, tuple(map(int, module_id.split("."))), not id, id, element
