"""Voting rules against pref_voting. Blocs are small, so ties are common."""

import random

import pytest
from pref_voting.iterative_methods import plurality_with_runoff_put
from pref_voting.profiles import Profile

from autosteer.solvers import majority_graph, voting


@pytest.mark.parametrize("route", [voting, majority_graph])
@pytest.mark.parametrize("seed", range(200))
def test_a_random_election(route, seed):
    rng = random.Random(seed)
    size = rng.randint(2, 5)
    profile = tuple((rng.randint(1, 4), tuple(rng.sample(range(size), size))) for _ in range(rng.randint(1, 6)))
    peer = Profile([list(ranking) for _, ranking in profile], rcounts=[count for count, _ in profile])

    assert route.plurality_scores(profile) == peer.plurality_scores()
    assert route.borda_scores(profile) == peer.borda_scores()
    assert route.copeland_scores(profile) == peer.copeland_scores(scores=(1, 0.5, 0))
    assert route.condorcet_winner(profile) == peer.condorcet_winner()
    assert route.runoff_winners(profile) == tuple(plurality_with_runoff_put(peer))
