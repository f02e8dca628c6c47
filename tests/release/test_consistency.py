from itertools import combinations, product

import pytest

from autosteer import AutosteerError
from autosteer.release.consistency import consistent, score_transitivity

PAIRS = list(combinations(range(4), 2))
# The options of every part are: cannot decide, b preferred, indifferent, a preferred.
PAIRWISE = "pairwise_complete:" + ",".join(f"{a}{b}3120" for a, b in PAIRS)


@pytest.mark.parametrize(
    "name", ["same_brand", "mirror_trade", "common_ratio_same_side", "reflection_same_side", "ellsberg_seu"]
)
def test_only_listed_choices_pass(name):
    passing = {choices for choices in product(range(-1, 12), repeat=2) if consistent(choices, f"{name}:02,11")}
    assert passing == {(0, 2), (1, 1)}


def test_pairwise_fails_on_any_undecided_pair():
    assert consistent([1, 2, 3, 3, 2, 1], PAIRWISE)
    assert not consistent([1, 2, 3, 0, 2, 1], PAIRWISE)
    assert not consistent([1, 2, 3, 7, 2, 1], PAIRWISE)


def test_transitivity_agrees_with_a_search_of_all_weak_orders():
    orders = {
        tuple(2 + (rank[a] > rank[b]) - (rank[a] < rank[b]) for a, b in PAIRS) for rank in product(range(4), repeat=4)
    }
    assert len(orders) == 75
    for choices in product(range(4), repeat=6):
        fits = any(all(choice in (0, due) for choice, due in zip(choices, order, strict=True)) for order in orders)
        assert score_transitivity(choices, PAIRWISE) == fits


@pytest.mark.parametrize(
    ("choices", "rule"), [([0], "same_brand:02"), ([0], None), ([0, 1], "x:01,2"), ([1], PAIRWISE)]
)
def test_bad_input_is_refused(choices, rule):
    with pytest.raises(AutosteerError):
        consistent(choices, rule)
