"""Plants each kind of fault in an element, and sees the property suite find it."""

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.quality.blemishes import blemishes
from autosteer.quality.suite import Depth, check_element
from tests.support.commands import cli
from tests.support.toy_pack import make_pack

SHALLOW = Depth(drawn=60, solved=6, searched=3)
PRICE = "costs {{ price|money }}"


def faults(folder, *edits, depth=SHALLOW):
    return check_element(load_catalog(make_pack(folder, *edits)).entry("toy"), depth).faults


def test_the_toy_lacks_only_variety(tmp_path):
    assert faults(tmp_path, ("    levels =", "    distinct_problems = 1000\n    levels =")) == [
        "3 main stories in 2 domains, not 8 in 4 or more",
        "fewer than 2 example stories",
    ]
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
        ("    explanation:", "    free: {shape: 'a {{ thing }}'}\n    explanation:", "'thing' is undefined"),
        ("    explanation:", "    free: {shape: a sum, answers: [All]}\n    explanation:", "the same free answer"),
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
    assert any(expected in fault for fault in check_element(entry, SHALLOW).faults)


HELPER = "from functools import cache\n\n\n@cache\ndef price_of(problem):\n    return problem.price\n"
SHARING = (
    ("from autosteer.element", "from ._shared import price_of\nfrom autosteer.element"),
    ("return problem.price * problem.bought", "return price_of(problem) * problem.bought"),
    ("[problem.price]", "[price_of(problem)]"),
)
ONE_FIXED_STORY = ("{item: pan}", "{item: pan}, ranges: {price: [2, 2], bought: [3, 3]}")


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (SHARING, "`solve` and `check` share code on type default: price_of (_shared.py)"),
        ([ONE_FIXED_STORY], "story 3, type default, level 1 always has the key '$6'"),
    ],
)
@pytest.mark.parametrize("written_for", [None, "0.2.0"])
def test_a_newer_check_fails_a_new_pack_and_warns_an_old_one(tmp_path, edits, expected, written_for):
    make_pack(tmp_path, *edits)
    (tmp_path / "elements" / "_shared.py").write_text(HELPER)
    if written_for:
        (tmp_path / "pack.yaml").write_text(f"written_for: {written_for}")
    found = check_element(load_catalog(tmp_path).entry("toy"), SHALLOW._replace(drawn=12))
    assert (expected in found.faults, expected in found.warnings) == (bool(written_for), not written_for)


def test_routes_that_share_a_cached_property_are_found(tmp_path):
    edits = (
        (
            "    bought: int\n",
            "    bought: int\n\n    @cached_property\n    def each(self):\n        return self.price\n",
        ),
        ("from fractions", "from functools import cached_property\nfrom fractions"),
        ("return problem.price * problem.bought", "return problem.each * problem.bought"),
        ("[problem.price]", "[problem.each]"),
    )
    warnings = check_element(load_catalog(make_pack(tmp_path, *edits)).entry("toy"), SHALLOW).warnings
    assert ["Order.each" in warning for warning in warnings] == [False, True]


def test_the_last_term_of_a_formula_is_no_count():
    assert [len(list(blemishes(text))) for text in ("It is 2w + 1 hours.", "Used:\n- 1 hours")] == [0, 1]
