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
    header: dict[str, Any]
    body: str
    built: list[str]  # the hashes of the lines that a build wrote
    pushed: list[str]  # and of those that the folder had when it was last pushed

    @classmethod
    def fresh(cls, header: dict[str, Any], body: str) -> "Card":
        return cls(header, body.strip("\n"), hashes(body), hashes(body))

    @property
    def text(self) -> str:
        header = yaml.safe_dump(self.header, sort_keys=False, allow_unicode=True)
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
        return Card(header, with_edits(self.body, remote.body, remote.pushed), self.built, hashes(self.body))

    @property
    def own_metadata(self) -> dict[str, Any]:
        return {k: value for k, value in self.header.items() if k not in _DERIVED and value != DEFAULT_METADATA.get(k)}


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


def _header(source: str) -> dict[str, Any]:
    try:
        header = yaml.safe_load(source) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"its header is not YAML: {' '.join(str(error).split())}") from error
    expect(isinstance(header, dict), "its header must be a mapping")
    return dict(header)


def _as_built(folder: Path) -> str:
    """For a card with no record of its lines, such as release 0.1.0 wrote."""
    manifest = read_manifest(folder) or {}
    infos = [info for name, info in stored_descriptions(folder).items() if name in manifest]
    is_first_release = all(version_of(each.generator) == "0.1.0" for each in manifest.values())
    return card_body(infos, manifest, "card-0.1.0.md.j2" if is_first_release else "card.md.j2") if infos else ""
