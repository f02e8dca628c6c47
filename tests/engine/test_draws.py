import json
from collections import Counter
from fractions import Fraction

import pytest

import autosteer
from autosteer.engine.bases import Redraw, apart, only
from autosteer.engine.draws import Range, Rng, hash_bits
from tests.support.toy_pack import make_pack


def test_the_first_values_are_pinned():
    rng = Rng("pinned", 1)
    drawn = [rng.below(1000) for _ in range(140)]
    assert (drawn[:4], drawn[-2:], hash_bits("pinned", 1)) == ([534, 554, 241, 387], [232, 640], 746409047752136118)


def test_ranges_are_inclusive_and_keep_to_their_steps():
    rng = Rng(0)
    assert {rng.between(10, 21, 5) for _ in range(99)} == {10, 15, 20}
    quarters = {rng.fraction(Range(Fraction("0.1"), Fraction("0.6"), Fraction("0.25"))) for _ in range(99)}
    assert quarters == {Fraction("0.1"), Fraction("0.35"), Fraction("0.6")}


@pytest.mark.parametrize("draw", [lambda rng: rng.shuffled("abc"), lambda rng: rng.split(8, 3, least=2)])
def test_all_six_outcomes_are_equally_likely(draw):
    rng = Rng(1)
    counts = Counter(draw(rng) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_a_set_is_refused():
    with pytest.raises(TypeError):
        Rng(0).sample({"a", "b"}, 1)


def test_an_even_choice_survives_a_redraw(tmp_path):
    choosing = "        bought = brief.evenly(range(2, 999))\n%s        return Order("
    quantities = []
    for name, refusal in (("plain", ""), ("fussy", "        require(rng.below(9) == 0)\n")):
        edits = ("        return Order(", choosing % refusal), ('rng.whole(brief.ranges["bought"])', "bought")
        questions = autosteer.sample("toy", 12, packs=make_pack(tmp_path / name, *edits))
        quantities.append([json.loads(question.problem)["bought"] for question in questions])
    assert quantities[0] == quantities[1]
    assert len(set(quantities[0])) > 6


@pytest.mark.parametrize("items", [[], [1, 2]])
def test_only_wants_exactly_one(items):
    with pytest.raises(Redraw):
        only(items)


def test_apart():
    assert apart([100, 104, -100])
    assert not apart([100, 103])
    assert not apart([-100, -102])
    assert not apart([0, 0])


def test_a_fork_ignores_later_draws_and_outlasts_its_spare_words():
    forks = []
    for later in (0, 500):
        rng = Rng(0)
        (fork,) = rng.forks("people")
        rng.integers(0, 9, later)
        forks.append(fork.integers(0, 10**9, 300))
    assert forks[0] == forks[1]
    assert len(set(forks[0])) == 300
