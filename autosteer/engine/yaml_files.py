"""Reads YAML without its traps: decimals are exact, `yes` and `no` are words, and a repeated key is an error."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from autosteer.engine.errors import AutosteerError
from autosteer.engine.text_files import read_text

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
_Loader.add_constructor("tag:yaml.org,2002:float", lambda loader, node: Fraction(node.value))


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(read_text(path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise AutosteerError(f"{path}{line}: {error.problem}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise AutosteerError(f"{path}: {' '.join(str(error).split())}") from error
