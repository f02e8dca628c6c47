"""Voting rules against pref_voting. Blocs are small, so ties are common."""

import random
from itertools import permutations

import pytest
from pref_voting.iterative_methods import plurality_with_runoff_put
from pref_voting.other_methods import pareto
from pref_voting.profiles import Profile

from elements.voting import _check as majority_graph
from elements.voting import _model as voting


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


@pytest.mark.parametrize("seed", range(200))
def test_quota_rules(seed):
    rng = random.Random(seed)
    size = rng.randint(3, 5)
    profile = tuple((rng.randint(1, 4), tuple(rng.sample(range(size), size))) for _ in range(rng.randint(1, 5)))
    peer = Profile([list(ranking) for _, ranking in profile], rcounts=[count for count, _ in profile])
    voters = int(peer.num_voters)
    quota = rng.randint(voters // 2 + 1, voters)

    better = {(a, b) for a, b in permutations(range(size), 2) if peer.support(a, b) >= quota}
    assert (
        set(voting.preferred_pairs(profile, quota)) == better == set(majority_graph.quota_graph(profile, quota).edges)
    )
    failing = {tuple(sorted(triple)) for triple in voting.transitivity_failures(profile, quota)}
    assert failing == set(majority_graph.intransitive_triples(profile, quota))
    if voters % 2:
        assert bool(voting.transitivity_failures(profile, voters // 2 + 1)) == bool(peer.cycles())
    for top in range(size):
        social = (top, *(c for c in range(size) if c != top))
        dominated = any(b == top for _, b in voting.pareto_violations(profile, social))
        assert dominated == (top not in pareto(peer))
