"""Whole replies to the choice and free forms, as chat and reasoning models write them."""

import json
import random
from pathlib import Path

import pytest

from autosteer.engine.text_files import read_text
from tests.support.views import read, viewed

BLOCKS = [
    block.strip("\n").split("\n")
    for block in read_text(Path(__file__).with_name("worked_replies.txt")).split("\n\n")[1:]
]
FREE_HEADINGS = [block[0] for block in BLOCKS if not block[0].startswith("choice")]


def asked(heading):
    form, _, listed = heading.partition(": ")
    options = listed.split(" | ")
    if form == "free":
        row = {"question_id": "e/b/0", "grading": "answer", "question_text": "What is it?", "options": options}
        return viewed([row | {"correct_index": 0, "consistency_rule": None}], "free")[0]
    names = json.dumps({"names": [[option] for option in options], "any_order": False})
    return {"options": options, "free": names if form == "names" else None}


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block[0][:30])
def test_each_reply_has_its_reading(block):
    heading, *lines = block
    row = asked(heading)
    for line in lines:
        label, reply = line.split("  ", 1)
        place = read(row, reply.replace("¶", "\n"))
        reading = "-" if place is None else "ABCD?"[place]
        assert reading in (label.upper() + "-" if label.islower() else label), reply


def test_no_range_or_list_of_guesses_is_read():
    rng = random.Random(0)
    row = asked("free: 92 | 27 | 115 | 46")
    dresses = ("{}", "{} reels", "{} reels of cable a week", "${}", "{}.0", "**{}**", r"\boxed{{{}}}", "q = {}")
    joins = (", ", "; ", " or ", ", or ", " and ", " to ", " up to ", " through ", " - ", " vs ", ", maybe ", ". Or ")
    for _ in range(2000):
        guesses = rng.sample([92, 27, 115, 46, 300], rng.choice([2, 3]))
        listed = rng.choice(joins).join(map(rng.choice(dresses).format, guesses))
        reply = rng.choice(["{}", "Answer: {}", "The answer is {}.", "So it is {}.", "Output is {}."]).format(listed)
        assert read(row, reply) is None, reply


def test_any_splice_of_free_replies_gives_a_place_or_none():
    rng = random.Random(1)
    rows, lines = list(map(asked, FREE_HEADINGS)), [line for block in BLOCKS for line in block[1:]]
    for _ in range(1000):
        reply = "".join(line[rng.randrange(len(line)) :][: rng.randrange(40)] for line in rng.sample(lines, 3))
        assert read(rng.choice(rows), reply.replace("¶", "\n")) in (None, *range(5))
