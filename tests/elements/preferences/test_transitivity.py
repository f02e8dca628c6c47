from collections import Counter

from tests.support.elements import drawn


def test_counting_wins_losses_and_ties_says_nothing_about_a_chain():
    for question, problem, *_ in drawn("transitivity", 144):
        assert sum(not link.strict for link in problem.statements) == question.difficulty + 1
        for asked in problem.asked:
            record = Counter(
                "tie" if not strict else "win" if left == asked else "loss"
                for left, right, strict in problem.statements
                if asked in (left, right)
            )
            assert record == {"win": 1, "loss": 1, "tie": 1}
