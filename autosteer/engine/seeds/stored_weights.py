"""A pack's `balance/<element>.json`, which holds the weights of the choice among seeds for each type and level."""

from functools import cache
from itertools import product

import msgspec

from autosteer.engine.entries import Entry
from autosteer.engine.expecting import within
from autosteer.engine.rules_of_thumb import rules_for
from autosteer.engine.seeds.tells import Tell
from autosteer.engine.seeds.weighing import Weights
from autosteer.engine.text_files import read_text


class _Stored(msgspec.Struct, forbid_unknown_fields=True):
    type: str
    level: int
    rules: list[str]
    base: float
    weights: tuple[tuple[float, Tell], ...]


def stored_weights(entry: Entry, type: str, level: int) -> Weights | None:
    """None unless they were fitted to the rules that the element has now."""
    wanted = type, level, _rule_names(entry, type, level)
    fitting = (each for each in _read(entry) if (each.type, each.level, each.rules) == wanted)
    return next((Weights(each.base, each.weights) for each in fitting), None)


def store_weights(entry: Entry, type: str, level: int, fitted: Weights) -> None:
    """Keeps what is stored for the element's other types and levels."""
    kinds = product(entry.element.types, range(1, len(entry.element.levels) + 1))
    found = {kind: stored_weights(entry, *kind) for kind in kinds} | {(type, level): fitted}
    records = [_Stored(*kind, _rule_names(entry, *kind), *weights) for kind, weights in found.items() if weights]
    lines = ",\n".join(msgspec.json.encode(record).decode() for record in records)
    entry.balance_file.parent.mkdir(exist_ok=True)
    entry.balance_file.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="")
    _read.cache_clear()


def _rule_names(entry: Entry, type: str, level: int) -> list[str]:
    return [rule.name for rule in rules_for(entry.element, type, level)]


@cache
def _read(entry: Entry) -> list[_Stored]:
    if not entry.balance_file.is_file():
        return []
    with within(entry.balance_file):
        try:
            return msgspec.json.decode(read_text(entry.balance_file), type=list[_Stored])
        except msgspec.DecodeError as error:
            raise ValueError(f"{error}; delete the file and run `autosteer balance`") from error
