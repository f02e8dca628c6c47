import re
from itertools import permutations

from tests.support.elements import drawn


def test_every_pair_of_alternatives_is_a_trade_off():
    for question, problem, *_ in drawn("completeness", 144):
        assert all((a[0] < b[0]) == (a[1] < b[1]) for a, b in permutations(problem.attributes, 2))
        for part in question.parts:
            assert "cannot decide" in part.options[part.option_roles.index("cannot_decide")]


def test_every_part_of_a_pairwise_question_states_every_alternative():
    for question, problem, *_ in drawn("completeness", 36):
        for name, row in zip(problem.names, problem.attributes, strict=True):
            line = f"| {name} | " + " | ".join(f"{value:,}" for value in row) + " |"
            assert all(line in part.text for part in question.parts)
    for question, problem, *_ in drawn("completeness_risk", 36):
        for name, ((prize, chance), *_) in zip(problem.names, problem.lotteries, strict=True):
            item = re.compile(rf"^- The {name} .* \${prize:,} with probability {chance}%", re.MULTILINE)
            assert all(item.search(part.text) for part in question.parts)
