"""Reads YAML without its traps: decimals are exact, `yes` and `no` are words, and a repeated key is an error."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import DEEPEST, MOST_TEXT_BYTES
from autosteer.engine.text_files import read_text

_TOO_DEEP = f"it is nested over the limit of {DEEPEST} levels"
_TOO_LONG = f"with its aliases written out, it is over the limit of {MOST_TEXT_BYTES:,} characters"
_PASTED = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^```": "remove the code fence",
    "[:-]\xa0|^ *\xa0": "replace the no-break space with a plain one",
}
_FastestLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_FastestLoader):  # type: ignore[misc]
    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is repeated", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "bool": "true|false",
    "null": "null|",
    "int": "-?(0|[1-9][0-9_]*)",
    "float": r"-?[0-9]+\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_pattern})$"), None)


def _exact(loader: Any, node: Any) -> Fraction:
    _expect(not re.search(r"[eE][-+]?[\d_]{4}", node.value), "an exponent is over the limit of 3 digits", node)
    return Fraction(node.value)


_Loader.add_constructor("tag:yaml.org,2002:float", _exact)


class _Extent(NamedTuple):
    characters: int
    levels: int


def _expect_limits(text: str) -> None:
    """Measures the document as it would be with its aliases written out, before anything is built from it."""
    anchored: dict[str, _Extent] = {}
    opened: list[tuple[str | None, int]] = []  # each collection's anchor, and the characters before it
    deepest = [0]  # the levels found so far in the document, and in each open collection
    characters = 0
    for event in yaml.parse(text, _Loader):
        anchor, extent = getattr(event, "anchor", None), _Extent(0, 0)
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((anchor, characters))
            deepest.append(0)
            characters += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            extent = _Extent(characters - before, deepest.pop() + 1)
        elif isinstance(event, yaml.ScalarEvent):
            extent = _Extent(len(event.value) + 1, 0)
            characters += extent.characters
        elif isinstance(event, yaml.AliasEvent):
            _expect(all(anchor != outer for outer, _ in opened), "an alias is inside its own anchor", event)
            extent = anchored.get(str(anchor), extent)
            characters += extent.characters
        if anchor:
            anchored[anchor] = extent
        deepest[-1] = max(deepest[-1], extent.levels)
        _expect(len(opened) + extent.levels <= DEEPEST, _TOO_DEEP, event)
        _expect(characters <= MOST_TEXT_BYTES, _TOO_LONG, event)


def _expect(condition: bool, problem: str, event: Any) -> None:
    if not condition:
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _likely_cause(text: str, mark: Any) -> str:
    """What pasting brings in is hard to see, and the parser stumbles on it a line late at times."""
    lines = "\n".join(text.split("\n")[max(mark.line - 1, 0) : mark.line + 1]) if mark else ""
    return next((f"; {advice}" for pattern, advice in _PASTED.items() if re.search(pattern, lines, re.MULTILINE)), "")


def read_yaml(path: Path) -> Any:
    text = read_text(path)
    try:
        _expect_limits(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise AutosteerError(f"{path}{line}: {error.problem}{_likely_cause(text, error.problem_mark)}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise AutosteerError(f"{path}: {' '.join(str(error).split())}") from error
    except (LookupError, AttributeError, TypeError, ArithmeticError) as error:
        raise AutosteerError(f"{path}: a value does not fit its `!!` tag") from error
