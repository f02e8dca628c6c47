from collections import Counter

import pytest

from elements.preferences._chain_rules import end_links
from elements.preferences._chains import Chain
from elements.preferences._orders import VERDICTS, Statement
from tests.support.elements import agreed_key, drawn


def test_counting_wins_losses_and_ties_says_nothing_about_a_chain():
    for question, problem, *_ in drawn("transitivity", 144, "pair"):
        assert sum(not link.strict for link in problem.statements) == question.difficulty + 1
        for asked in problem.asked:
            record = Counter(
                "tie" if not strict else "win" if left == asked else "loss"
                for left, right, strict in problem.statements
                if asked in (left, right)
            )
            assert record == {"win": 1, "loss": 1, "tie": 1}


def test_the_end_links_miss_a_reversal_between_them():
    chain = Chain(tuple("wxyz"), (Statement(0, 1, True), Statement(2, 1, True), Statement(2, 3, False)), (0, 3))
    assert end_links(chain, VERDICTS) == "first"
    assert agreed_key("transitivity", chain) == "undetermined"


@pytest.mark.parametrize("name", ["transitivity", "transitivity_risk"])
def test_neither_the_ends_of_a_long_chain_nor_its_count_of_ties_tells_the_key(name):
    cases = drawn(name, 48, "long_pair")
    assert {case.key for case in cases} == set(VERDICTS)
    for question, problem, *_ in cases:
        assert end_links(problem, VERDICTS) == "indifferent"
        assert sum(not link.strict for link in problem.statements) == question.difficulty + 3
