import gzip
import json
import re
from difflib import SequenceMatcher
from pathlib import Path

FIRST = Path(__file__).with_name("0.1.0")
PACK = FIRST / "pack"


def read_json(name):
    return json.loads((FIRST / name).read_text(encoding="utf-8"))


def read_lines(name):
    with gzip.open(FIRST / name, "rt", encoding="utf-8") as file:
        return list(map(json.loads, file))


def in_the_same_order(old, new):
    """Options may be reworded, but each keeps its numbers and is still most like the one that stood in its place."""
    if [re.findall(r"\d+", option) for option in old] != [re.findall(r"\d+", option) for option in new]:
        return False
    return old == new or new == [max(new, key=lambda now: SequenceMatcher(None, then, now).ratio()) for then in old]
