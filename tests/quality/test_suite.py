"""Plants each kind of fault in an element, and sees the property suite find it."""

import pytest

from autosteer.catalog import load_catalog
from autosteer.quality.suite import Depth, element_faults
from tests.toy import cli, make_pack

SHALLOW = Depth(drawn=60, solved=6, searched=3)
PRICE = "costs {{ price|money }}"


def faults(folder, *edits, depth=SHALLOW):
    return element_faults(load_catalog(make_pack(folder, *edits)).entry("toy"), depth)


def test_the_toy_lacks_only_variety(tmp_path):
    assert faults(tmp_path) == ["3 main stories in 2 domains, not 8 in 4 or more", "fewer than 2 example stories"]
    assert cli("check", "--pack", tmp_path).exit_code == 1


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("return sum(", "return 1 + sum(", "the first route gives"),
        (PRICE, "costs a lot", "depends on `price`"),
        (PRICE, "costs {{ price|places(2)|money }}", "depends on `price`"),
        ("{{ bought|count(item) }}", "some", "depends on `bought`"),
        ("a shop", "her shop", "fixed pronoun 'her'"),
        ("a shop", "a a shop", "a doubled word"),
        ("a stall", "a empty stall", "a wrong article"),
        ("<Name> <runs>", "It is sold to <name> in", "a subject as an object"),
        ("bought: int", "bought: str", "does not fit its annotations"),
        ('rng.whole(brief.ranges["bought"])', "next(UP)", "does not regenerate"),
        ("price: [1, 900, 0.25], bought: [2, 40]", "price: [2, 2], bought: [3, 3]", "always has the key '$6'"),
        ('"""Adds."""', "", "`check` has no docstring"),
    ],
)
def test_a_planted_fault_is_found(tmp_path, old, new, expected):
    counter = ("\n\n@dataclass", "\nUP = iter(range(2, 9999))\n@dataclass")
    assert any(expected in fault for fault in faults(tmp_path, (old, new), counter))


def test_too_few_problems_and_unused_mistakes_are_found(tmp_path):
    edits = ("900, 0.25", "90, 1"), ("mistakes = {", 'mistakes = {"unused": "Never made.", ')
    found = "\n".join(faults(tmp_path, *edits, depth=SHALLOW._replace(drawn=2000)))
    assert "distinct problems, not 100,000" in found
    assert "['unused'] are never on offer" in found


@pytest.mark.parametrize(
    ("method", "result", "expected"),
    [
        ("allowed", [("safe", "safe")], "rational agents choose"),
        ("biased_choices", [("safe", "safe")], "agents with the bias pass"),
    ],
)
def test_a_faulty_consistency_rule_is_found(monkeypatch, method, result, expected):
    entry = load_catalog().entry("certainty_effect")
    monkeypatch.setattr(entry.element, method, lambda problem: result)
    assert any(expected in fault for fault in element_faults(entry, SHALLOW))
