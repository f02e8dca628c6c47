"""Voting rules against pref_voting. Blocs are small, so ties are common."""

import random
from contextlib import suppress
from itertools import permutations

import pytest
from pref_voting.iterative_methods import plurality_with_runoff_put
from pref_voting.other_methods import pareto
from pref_voting.profiles import Profile

from autosteer.element import Redraw
from elements.voting._check import quota_graph, votes_cast
from elements.voting._model import Election, borda_scores, plurality_scores, support
from elements.voting._pareto import Review
from elements.voting.borda_count import scores_by_support
from elements.voting.condorcet_criterion import NO_WINNER, CondorcetCriterion
from elements.voting.copeland_method import copeland_scores, scores_by_degree
from elements.voting.sc_monotonicity_rules import possible_winners, runoff_winner
from elements.voting.sc_transitivity_rules import disordered_triads, failing_triples, strict_preferences


def random_election(rng, size, blocs):
    profile = tuple((rng.randint(1, 4), tuple(rng.sample(range(size), size))) for _ in range(blocs))
    return profile, Profile([list(ranking) for _, ranking in profile], rcounts=[count for count, _ in profile])


@pytest.mark.parametrize("seed", range(200))
def test_a_random_election(seed):
    rng = random.Random(seed)
    profile, peer = random_election(rng, rng.randint(2, 5), rng.randint(1, 6))

    assert plurality_scores(profile) == votes_cast(profile) == peer.plurality_scores()
    assert borda_scores(profile) == scores_by_support(profile) == peer.borda_scores()
    assert copeland_scores(profile) == scores_by_degree(profile) == peer.copeland_scores(scores=(1, 0.5, 0))
    condorcet, election, winner = CondorcetCriterion(), Election((), profile), peer.condorcet_winner()
    assert condorcet.solve(election) == condorcet.check(election) == (NO_WINNER if winner is None else winner)
    assert possible_winners(profile) == set(plurality_with_runoff_put(peer))


def test_runoffs_that_need_no_tie_broken():
    rng, compared = random.Random(0), 0
    while compared < 200:
        profile, peer = random_election(rng, rng.randint(3, 5), 6)
        with suppress(Redraw):
            assert [runoff_winner(profile)] == plurality_with_runoff_put(peer)
            compared += 1


@pytest.mark.parametrize("seed", range(200))
def test_quota_rules(seed):
    rng = random.Random(seed)
    size = rng.randint(3, 5)
    profile, peer = random_election(rng, size, rng.randint(1, 5))
    voters = int(peer.num_voters)
    quota = rng.randint(voters // 2 + 1, voters)

    better = strict_preferences(support(profile), quota)
    peers_better = {(a, b) for a, b in permutations(range(size), 2) if peer.support(a, b) >= quota}
    assert set(better) == peers_better == set(quota_graph(profile, quota).edges)
    assert failing_triples(better, size) == disordered_triads(profile, quota)
    if voters % 2:
        assert bool(failing_triples(strict_preferences(support(profile), voters // 2 + 1), size)) == bool(peer.cycles())
    socials = tuple((top, *(c for c in range(size) if c != top)) for top in range(size))
    review = Review((), tuple(ranking for _, ranking in profile), socials, ())
    for top, violations in enumerate(review.violations):
        assert any(b == top for _, b in violations) == (top not in pareto(peer))
