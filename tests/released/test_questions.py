"""A released (element, template id, seed) keeps its problem, key and order of options."""

from collections import defaultdict

import pytest

import autosteer
from tests.released.fixtures import PACK, in_the_same_order, read_lines

KEPT = ("problem", "correct_index", "option_roles", "consistency_rule", "type", "difficulty", "perspective")


def by_element(name):
    questions = defaultdict(list)
    for rows in read_lines(name):
        questions[rows[0]["element"]].append(rows)
    return questions


BUILT_IN, WITH_PACK = by_element("questions.jsonl.gz"), by_element("pack_questions.jsonl.gz")


def expect_the_same(questions, packs=()):
    for stored in questions:
        first = stored[0]
        fresh = autosteer.regenerate(first["element"], first["template_id"], first["seed"], packs=packs).rows()
        for old, new in zip(stored, fresh, strict=True):
            assert {name: new[name] for name in KEPT} == {name: old[name] for name in KEPT}
            assert in_the_same_order(old["options"], new["options"]), (old["options"], new["options"])


@pytest.mark.parametrize("element", BUILT_IN)
def test_a_released_question_regenerates(element):
    expect_the_same(BUILT_IN[element])


@pytest.mark.parametrize("element", WITH_PACK)
def test_a_question_from_a_released_pack_regenerates(element):
    expect_the_same(WITH_PACK[element], PACK)


def test_a_packs_own_text_is_rendered_as_it_was():
    for (stored,) in WITH_PACK["rebate_frame"] + WITH_PACK["price_elasticity"]:
        (fresh,) = autosteer.regenerate(stored["element"], stored["template_id"], stored["seed"], packs=PACK).rows()
        assert fresh | {"generator": None} == stored | {"generator": None}


@pytest.mark.parametrize(
    ("new", "same"),
    [
        (["Sell all 3 vans", "Keep all 3 vans"], True),
        (["Keep 3 vans", "Sell 3 vans"], False),
        (["Sell 4 vans", "Keep 3 vans"], False),
    ],
)
def test_the_comparison_allows_rewording_and_nothing_else(new, same):
    assert in_the_same_order(["Sell 3 vans", "Keep 3 vans"], new) == same


def test_no_rewording_gives_one_players_name_to_the_other():
    """`verify` would take the stored options to be out of order."""
    released = ["Both sides do", "Neither side does", "Only the manufacturer does", "Only the toy designer does"]
    (part,) = autosteer.regenerate("dominant_strategies", "dominant_strategies/main/2213", 368169932439209993).parts
    assert [new for old, new in zip(released, part.options, strict=True) if new != old and new in released] == []
