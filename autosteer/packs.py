"""A pack is a folder with `elements/` and `templates/`. The built-in elements are one too."""

import hashlib
import inspect
import re
import sys
import traceback
from collections.abc import Iterable
from functools import cached_property
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from autosteer.element import AnswerElement, ConsistencyElement, Element, PairwiseElement
from autosteer.errors import AutosteerError
from autosteer.taxonomy import MODULES
from autosteer.wording.yaml_files import read_text

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the built-in pack inside the package; in a checkout it is the repository root.
BUILT_IN = _PACKAGE / "_pack" if (_PACKAGE / "_pack").is_dir() else _PACKAGE.parent
# A template id has one digit for each.
MOST_TYPES_OR_LEVELS = 9


class Pack:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.fillers = files_by_name(root / "elements", ".py")
        self.template_files = files_by_name(root / "templates", ".yaml", ".yml")
        if not self.fillers and not self.template_files:
            raise AutosteerError(f"{root} is not a pack: it has no elements/*.py or templates/*.yaml")

    @cached_property
    def digest(self) -> str:
        return digest_files([*self.fillers.values(), *self.template_files.values()])

    @property
    def tags(self) -> tuple[str, ...]:
        return () if self.root == BUILT_IN else (f"pack:{self.root.name}", f"pack_digest:{self.digest}")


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


def describe_failure(error: BaseException, filler: Path) -> str:
    """An exception in one line, with the last line of the filler that it passed through."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(filler)]
    where = f"{filler}, line {lines[-1]}" if lines else str(filler)
    return f"{where}: {type(error).__name__}: {' '.join(str(error).split())}"


def load_element(filler: Path) -> Element[Any]:
    """Runs a filler and returns its one element."""
    name = f"_autosteer_{filler.stem}_{hashlib.sha256(bytes(filler)).hexdigest()[:8]}"
    try:
        if name not in sys.modules:
            spec = spec_from_file_location(name, filler)
            assert spec and spec.loader
            # Dataclasses look their module up while it runs.
            sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
        classes = inspect.getmembers(sys.modules[name], inspect.isclass)
        found = [cls for _, cls in classes if issubclass(cls, Element) and cls.__module__ == name]
        if len(found) != 1:
            raise TypeError(f"a filler defines one element class, but this has {len(found)}")
        element: Element[Any] = found[0]()
        _expect_complete(element)
    except Exception as error:
        sys.modules.pop(name, None)
        raise AutosteerError(describe_failure(error, filler)) from error
    return element


def _expect_complete(element: Element[Any]) -> None:
    if not isinstance(element, AnswerElement | ConsistencyElement | PairwiseElement):
        raise TypeError("the element must be an AnswerElement, a ConsistencyElement or a PairwiseElement")
    needed = ["title", "module", "types", "levels"]
    needed += ["mistakes"] if isinstance(element, AnswerElement) else []
    needed += ["rule"] if isinstance(element, ConsistencyElement) else []
    if missing := [name for name in needed if not getattr(element, name, None)]:
        raise TypeError(f"the element lacks {', '.join(missing)}")
    if element.module not in MODULES:
        raise ValueError(f"`module` must be one of {', '.join(MODULES)}")
    if not isinstance(element.types, dict):
        raise TypeError("`types` must map each name to what it asks")
    if max(len(element.types), len(element.levels)) > MOST_TYPES_OR_LEVELS:
        raise ValueError(f"an element has at most {MOST_TYPES_OR_LEVELS} types and as many levels")
