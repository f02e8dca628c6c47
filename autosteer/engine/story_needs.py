"""What a further story for an element must give, read from the stories that it has."""

from fractions import Fraction
from itertools import count
from typing import NamedTuple

import yaml

from autosteer.engine.entries import Entry
from autosteer.engine.stories import Story
from autosteer.engine.yaml_files import read_yaml

_FIRST_ADDED = 101


class Need(NamedTuple):
    kind: str  # "words" or "ranges"
    name: str
    types: list[str]  # those whose stories all give it
    has_default: bool


class StoryNeeds:
    def __init__(self, entry: Entry) -> None:
        self.file = entry.home.template_files[entry.name]
        self._entry, self._raw = entry, read_yaml(self.file)
        self._own = [story for story in entry.stories if story.file == self.file]

    @property
    def macros(self) -> list[str]:
        return list(map(str, self._raw.get("macros", {})))

    @property
    def needs(self) -> list[Need]:
        found = []
        for kind in ("words", "ranges"):
            defaults = self._raw.get("defaults", {}).get(kind, {})
            for name in dict.fromkeys(name for story in self._own for name in getattr(story, kind)):
                lacking = {type for story in self._own if name not in getattr(story, kind) for type in story.setups}
                if types := [type for type in self._entry.element.types if type not in lacking]:
                    found.append(Need(kind, name, types, name in defaults))
        return found

    @property
    def model(self) -> str:
        """The YAML of a story to rewrite: the one that tells the most, under a number that is free."""
        story = max(self._own, key=_breadth)
        raw = next(each for each in self._raw["stories"] if each["number"] == story.number)
        taken = {each.number for each in self._entry.stories}
        number = next(number for number in count(_FIRST_ADDED) if number not in taken)
        told = {"number": number, "domain": story.domain, "types": list(story.setups), "levels": list(story.levels)}
        added = told | {key: value for key, value in raw.items() if key not in (*told, "pool")}
        return yaml.dump(
            {"stories": [added]},
            Dumper=_Dumper,
            sort_keys=False,
            default_flow_style=None,
            width=100,
            allow_unicode=True,
        )


def _breadth(story: Story) -> tuple[bool, int]:
    return story.pool == "main", len(story.setups) * len(story.levels)


class _Dumper(yaml.SafeDumper):
    """Writes as an author would: decimals, and text of several lines as a block."""


_Dumper.add_representer(Fraction, lambda dumper, value: dumper.represent_float(float(value)))
_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)
