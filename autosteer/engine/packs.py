"""A pack is a folder with `elements/`, `templates/` and `pack.yaml`. The built-in elements are one too."""

import hashlib
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from autosteer.engine.benchmarks import read_benchmark
from autosteer.engine.errors import AutosteerError
from autosteer.engine.expecting import expect, mapping, within
from autosteer.engine.limits import expect_size
from autosteer.engine.text_files import read_text
from autosteer.engine.yaml_files import read_yaml

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the built-in pack inside the package; in a checkout it is the repository root.
BUILT_IN = _PACKAGE / "_pack" if (_PACKAGE / "_pack").is_dir() else _PACKAGE.parent
PACK_FILE = "pack.yaml"
_FIRST_VERSION = "0.1.0"


class Pack:
    def __init__(self, root: Path, is_built_in: bool = False) -> None:
        self.root = root
        self.is_built_in = is_built_in
        self.code = root / "elements"
        self.fillers = files_by_name(self.code, ".py")
        self.template_files = files_by_name(root / "templates", ".yaml", ".yml")
        for module in () if is_built_in else filter(Path.is_file, self.code.rglob("*.py")):
            expect_size(module, module.stat().st_size)
        file = root / PACK_FILE
        if not (self.fillers or self.template_files or file.is_file()):
            raise AutosteerError(f"{root} is not a pack: it has no elements/*.py, templates/*.yaml or {PACK_FILE}")
        with within(file):
            declared = mapping((file.is_file() and read_yaml(file)) or {}, (), ("written_for", "benchmarks"))
            self.written_for = str(declared.get("written_for", _FIRST_VERSION))
            expect(
                re.fullmatch(r"\d{1,4}(\.\d{1,4}){2}", self.written_for), "`written_for` is a version, such as 0.2.0"
            )
            listed = mapping(declared.get("benchmarks", {}))
            self.benchmarks = {name: read_benchmark(name, raw) for name, raw in listed.items()}

    @cached_property
    def helper_files(self) -> list[Path]:
        """The modules that fillers may import and the files that templates may include."""
        modules = (path for path in self.code.rglob("*.py") if path.name != "__init__.py")
        snippets = (self.root / "templates").rglob("_*.y*ml")
        found = (path for path in (*modules, *snippets) if path not in self.fillers.values())
        return [path for path in found if not any(part.startswith(".") for part in path.relative_to(self.root).parts)]

    @cached_property
    def helpers_digest(self) -> str:
        return digest_files(self.helper_files)

    @cached_property
    def digest(self) -> str:
        return digest_files([*self.fillers.values(), *self.template_files.values(), *self.helper_files])

    @property
    def tags(self) -> tuple[str, ...]:
        return () if self.is_built_in else (f"pack:{self.root.name}", f"pack_digest:{self.digest}")


def pack_names(tags: Iterable[str]) -> list[str]:
    """Of the packs that a story's or a row's tags name."""
    return [tag.removeprefix("pack:") for tag in tags if tag.startswith("pack:")]


def digest_files(files: Iterable[Path]) -> str:
    """Of the files' names and text, so that saving one with other line ends doesn't change it."""
    return hashlib.sha256(repr(sorted((path.name, read_text(path)) for path in files)).encode()).hexdigest()[:16]


def expect_element_name(name: str, source: object) -> None:
    # `default` is the config that holds all elements.
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name == "default":
        raise AutosteerError(f"{source}: an element's name must be in snake case, and not 'default'")


def files_by_name(folder: Path, *suffixes: str) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(("_", ".")) for part in path.relative_to(folder).parts)
        if hidden or path.suffix not in suffixes:
            continue
        expect_element_name(path.stem, path)
        if path.stem in found:
            raise AutosteerError(f"{path}: the name clashes with {found[path.stem]}")
        found[path.stem] = path
    return found
