"""A dataset card as it is stored, with whatever a maintainer has done to it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from autosteer.engine.expecting import expect, within
from autosteer.engine.text_files import read_text
from autosteer.engine.version import version_of
from autosteer.release.card import DEFAULT_METADATA, card_body
from autosteer.release.card_edits import hashes, record, split_records, with_edits
from autosteer.release.descriptions import stored_descriptions
from autosteer.release.manifest import CARD, read_manifest

_HEADER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
# These follow from the rows, and an old value could stop `load_dataset`.
_DERIVED = ("configs", "size_categories", "dataset_info")


@dataclass(frozen=True)
class Card:
    header: dict[str, str]  # each key's own lines, since parsing would lose comments and turn `no` into `false`
    body: str
    built: list[str]  # the hashes of the blocks that a build wrote
    pushed: list[str]  # and of those that the folder had when it was last pushed

    @classmethod
    def fresh(cls, header: dict[str, Any], body: str) -> "Card":
        return cls(_dumped(header), body.strip("\n"), hashes(body), hashes(body))

    @property
    def text(self) -> str:
        header = "".join(self.header.values())
        records = record("built", self.built) + (record("pushed", self.pushed) if self.pushed != self.built else "")
        return f"---\n{header}---\n{records}\n{self.body}\n"

    def after(self, earlier: "Card") -> "Card":
        """With the edits that were made to the card of an earlier build."""
        body = with_edits(self.body, earlier.body, earlier.built)
        return Card(self.header | earlier.own_metadata, body, self.built, self.built)

    def over(self, remote: "Card | None") -> "Card":
        """With the edits that were made on the Hub. Those that came from the folder are the folder's to take back."""
        if remote is None:
            return Card(self.header, self.body, self.built, hashes(self.body))
        header = self.header | remote.own_metadata | self.own_metadata
        body = with_edits(self.body, remote.body, remote.pushed, present=set(hashes(self.body)) - set(self.built))
        return Card(header, body, self.built, hashes(self.body))

    @property
    def own_metadata(self) -> dict[str, str]:
        defaults = _dumped(DEFAULT_METADATA)
        return {key: lines for key, lines in self.header.items() if key not in _DERIVED and lines != defaults.get(key)}


def read_card(folder: Path, source: object = None) -> Card | None:
    """`source` names the file in errors, in place of its path."""
    if not (folder / CARD).is_file():
        return None
    text = read_text(folder / CARD)
    with within(source or folder / CARD):
        found = _HEADER.match(text)
        body, records = split_records(text[found.end() :] if found else text)
        built = records.get("built") or hashes(_as_built(folder))
        return Card(_header(found[1] if found else ""), body, built, records.get("pushed", built))


def _dumped(header: dict[str, Any]) -> dict[str, str]:
    return {key: yaml.safe_dump({key: value}, sort_keys=False) for key, value in header.items()}


def _header(source: str) -> dict[str, str]:
    """The comments that belong to no key of the maintainer's are under "#"."""
    try:
        root = yaml.compose(source, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"its header is not YAML: {' '.join(str(error).split())}") from error
    keys = [key for key, _ in root.value] if isinstance(root, yaml.MappingNode) else []
    is_plain = bool(keys) and all(key.start_mark.column == 0 for key in keys)
    expect(root is None or is_plain, "its header must be a mapping, with each key at the start of a line")
    starts = [key.start_mark.index for key in keys]
    header = {
        str(key.value): source[start:end] for key, start, end in zip(keys, starts, [*starts[1:], None], strict=False)
    }
    ours = source[: min(starts, default=None)] + "".join(header.get(key, "") for key in _DERIVED)
    comments = "".join(re.findall(r"^#.*\n", ours, re.MULTILINE))
    return {key: re.sub(r"(?m)^#.*\n", "", text) if key in _DERIVED else text for key, text in header.items()} | {
        "#": comments
    }


def _as_built(folder: Path) -> str:
    """For a card with no record of its blocks, such as release 0.1.0 wrote."""
    manifest = read_manifest(folder) or {}
    infos = [info for name, info in stored_descriptions(folder).items() if name in manifest]
    is_first_release = all(version_of(each.generator) == "0.1.0" for each in manifest.values())
    return card_body(infos, manifest, "card-0.1.0.md.j2" if is_first_release else "card.md.j2") if infos else ""
