"""Runs a pack's Python. Each pack becomes a package of its own, so its fillers reach helpers by relative imports."""

import hashlib
import importlib
import inspect
import sys
import traceback
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from autosteer.engine.bases import AnswerElement, ConsistencyElement, Element, PairwiseElement
from autosteer.engine.errors import AutosteerError

# A template id has one digit for each.
MOST_TYPES_OR_LEVELS = 9


def package_name(code: Path) -> str:
    """What a pack's `elements` folder is imported as."""
    return f"_autosteer_pack_{hashlib.sha256(bytes(code)).hexdigest()[:8]}"


def load_element(filler: Path, code: Path) -> Element[Any]:
    """Runs a filler that lies under the folder `code`, and returns its one element."""
    try:
        module = _import(filler, code)
        classes = inspect.getmembers(module, inspect.isclass)
        found = [cls for _, cls in classes if issubclass(cls, Element) and cls.__module__ == module.__name__]
        if len(found) != 1:
            raise TypeError(f"a filler defines one element class, but this has {len(found)}")
        element: Element[Any] = found[0]()
        _expect_complete(element)
    except Exception as error:
        raise AutosteerError(describe_failure(error, filler, code)) from error
    return element


def line_in_pack(error: BaseException, code: Path) -> str | None:
    """The last file and line under `code` that an exception passed through."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if code in Path(frame.filename).parents]
    return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else None


def describe_failure(error: BaseException, filler: Path, code: Path) -> str:
    return f"{line_in_pack(error, code) or filler}: {type(error).__name__}: {' '.join(str(error).split())}"


def _import(filler: Path, code: Path) -> ModuleType:
    name, folder = package_name(code), code
    _add_package(name, folder)
    for part in filler.parent.relative_to(code).parts:
        # A dot in a folder's name would read as a further package.
        name, folder = f"{name}.{part.replace('.', '/')}", folder / part
        _add_package(name, folder)
    return importlib.import_module(f"{name}.{filler.stem}")


def _add_package(name: str, folder: Path) -> None:
    """Leaves any `__init__.py` unrun, as it may be written for another way of importing the folder."""
    if name not in sys.modules:
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)


def _expect_complete(element: Element[Any]) -> None:
    if not isinstance(element, AnswerElement | ConsistencyElement | PairwiseElement):
        raise TypeError("the element must be an AnswerElement, a ConsistencyElement or a PairwiseElement")
    needed = ["title", "module", "types", "levels"]
    needed += ["mistakes"] if isinstance(element, AnswerElement) else []
    needed += ["rule"] if isinstance(element, ConsistencyElement) else []
    if missing := [name for name in needed if not getattr(element, name, None)]:
        raise TypeError(f"the element lacks {', '.join(missing)}")
    if not isinstance(element.types, dict):
        raise TypeError("`types` must map each name to what it asks")
    if max(len(element.types), len(element.levels)) > MOST_TYPES_OR_LEVELS:
        raise ValueError(f"an element has at most {MOST_TYPES_OR_LEVELS} types and as many levels")
