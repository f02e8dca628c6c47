from hypothesis import given, settings
from hypothesis import strategies as st

from elements.voting import _check as majority_graph
from elements.voting import _model as voting


@st.composite
def profiles(draw):
    rankings = st.permutations(range(draw(st.integers(1, 5)))).map(tuple)
    return tuple(draw(st.lists(st.tuples(st.integers(1, 4), rankings), min_size=1, max_size=6)))


def test_a_tie_leaves_no_edge():
    assert set(majority_graph.majority_graph(((1, (0, 1, 2)), (1, (1, 0, 2)))).edges) == {(0, 2), (1, 2)}


@settings(derandomize=True, max_examples=80, deadline=None)
@given(profiles())
def test_both_routes_agree(profile):
    for rule, options in [
        ("plurality_scores", {}),
        ("borda_scores", {}),
        ("borda_scores", {"last_place": 1}),
        ("copeland_scores", {}),
        ("copeland_scores", {"tie": 0, "loss": -1}),
        ("condorcet_winner", {}),
        ("runoff_winners", {}),
    ]:
        assert getattr(majority_graph, rule)(profile, **options) == getattr(voting, rule)(profile, **options), rule
    assert majority_graph.plurality_scores(profile, withdrawn=[1]) == voting.plurality_scores(
        voting.withdraw(profile, 1)
    )
