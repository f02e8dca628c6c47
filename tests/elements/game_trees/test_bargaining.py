import pytest

from elements.game_trees._bargaining import Talks, outcome_by_search, splits


@pytest.mark.parametrize(
    ("talks", "shares"),
    [
        (Talks((100,), (0, 0)), (100, 0)),  # the ultimatum game
        (Talks((100, 50, 25), (0, 0)), (75, 25)),  # a pie that halves each round
        (Talks((100, 60), (10, 30)), (50, 50)),  # only the last responder's fallback counts
        (Talks((100, 60, 50), (10, 30)), (60, 40)),
    ],
)
def test_alternating_offers(talks, shares):
    assert splits(talks)[0] == outcome_by_search(talks) == shares
