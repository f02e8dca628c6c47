from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autosteer.element import Redraw
from elements.voting._check import majority_graph, votes_cast
from elements.voting._model import (
    Election,
    borda_scores,
    electorate,
    has_tied_contest,
    margins,
    plurality_scores,
    support,
    winners,
)
from elements.voting._pareto import Review
from elements.voting._plurality import Poll
from elements.voting._runoff import only_raises, runoff, runoff_winner
from elements.voting.borda_count import scores_by_support
from elements.voting.condorcet_criterion import condorcet_winner, contests_won
from elements.voting.copeland_method import copeland_scores, scores_by_degree
from elements.voting.pareto_sc import rankings_reversing
from elements.voting.sc_monotonicity_rules import possible_winners
from elements.voting.sc_transitivity_rules import (
    disordered_triads,
    failing_triples,
    strict_preferences,
    transitivity_failures,
)
from tests.support.elements import element

MEMPHIS, NASHVILLE, CHATTANOOGA, KNOXVILLE = range(4)
TENNESSEE = ((42, (0, 1, 2, 3)), (26, (1, 2, 3, 0)), (15, (2, 3, 1, 0)), (17, (3, 2, 1, 0)))
PARADOX = ((1, (0, 1, 2)), (1, (1, 2, 0)), (1, (2, 0, 1)))
SEEDED = settings(derandomize=True, max_examples=80, deadline=None)


def rankings(size):
    return st.permutations(range(size)).map(tuple)


def profiles(size):
    """Blocs are small, so ties are common."""
    return st.lists(st.tuples(st.integers(1, 4), rankings(size)), min_size=1, max_size=6).map(tuple)


def without(profile, candidate):
    return Poll((), profile, (candidate,), None).remaining


def test_the_capital_of_tennessee():
    assert plurality_scores(TENNESSEE) == {0: 42, 1: 26, 2: 15, 3: 17}
    assert borda_scores(TENNESSEE) == {0: 126, 1: 194, 2: 173, 3: 107}
    assert borda_scores(TENNESSEE, last_place=1)[NASHVILLE] == 294
    assert copeland_scores(TENNESSEE) == {0: 0, 1: 3, 2: 2, 3: 1}
    assert margins(TENNESSEE)[MEMPHIS, NASHVILLE] == -16
    assert condorcet_winner(TENNESSEE) == NASHVILLE
    assert runoff(TENNESSEE) == {MEMPHIS: 42, NASHVILLE: 58}
    assert runoff_winner(TENNESSEE) == NASHVILLE
    assert plurality_scores(without(TENNESSEE, CHATTANOOGA)) == {MEMPHIS: 42, NASHVILLE: 26, KNOXVILLE: 32}


def test_condorcets_paradox():
    assert condorcet_winner(PARADOX) is None
    assert set(winners(copeland_scores(PARADOX))) == possible_winners(PARADOX) == {0, 1, 2}


def test_a_tie_is_not_a_win():
    profile = ((2, (0, 1, 2)), (2, (1, 0, 2)))
    assert condorcet_winner(profile) is None
    assert copeland_scores(profile) == {0: Fraction(3, 2), 1: Fraction(3, 2), 2: 0}
    assert set(majority_graph(profile).edges) == {(0, 2), (1, 2)}


def test_more_support_can_lose_a_runoff():
    others = ((6, (0, 1, 2)), (5, (2, 0, 1)), (4, (1, 2, 0)))
    assert runoff_winner((*others, (2, (1, 0, 2)))) == 0
    assert runoff_winner((*others, (2, (0, 1, 2)))) == 2


@pytest.mark.parametrize("counts", [(4, 3, 3), (5, 3, 2)], ids=["tied for second", "half of the first choices"])
def test_a_runoff_that_is_in_doubt_or_not_needed_is_a_redraw(counts):
    with pytest.raises(Redraw):
        runoff(tuple((count, ranking) for count, (_, ranking) in zip(counts, PARADOX, strict=True)))


@pytest.mark.parametrize("rule", [plurality_scores, borda_scores, support])
@pytest.mark.parametrize("profile", [(), ((1, ()),), ((0, (0, 1)),), ((1, (0, 0)),), ((1, (0, 1)), (1, (0, 2)))])
def test_bad_profiles_are_refused(rule, profile):
    with pytest.raises(ValueError, match="a profile needs"):
        rule(profile)


@SEEDED
@given(st.integers(1, 5).flatmap(profiles))
def test_both_routes_count_alike(profile):
    assert votes_cast(profile) == plurality_scores(profile)
    assert votes_cast(profile, [1]) == plurality_scores(without(profile, 1))
    for last_place in (0, 1):
        assert scores_by_support(profile, last_place) == borda_scores(profile, last_place=last_place)
    assert scores_by_degree(profile) == copeland_scores(profile)
    assert dict(majority_graph(profile).out_degree) == contests_won(profile)
    condorcet, election = element("condorcet_criterion"), Election((), profile)
    assert condorcet.check(election) == condorcet.solve(election)


@SEEDED
@given(profiles(4), st.integers(0, 3))
def test_both_routes_find_the_same_intransitive_triples(profile, surplus):
    quota = electorate(profile) // 2 + 1 + surplus
    triples = failing_triples(strict_preferences(support(profile), quota), 4)
    assert triples == disordered_triads(profile, quota if surplus else None)


@SEEDED
@given(profiles(4))
def test_margins_match_a_count_of_each_pair(profile):
    counted = {
        (a, b): sum(n if r.index(a) < r.index(b) else -n for n, r in profile) for a, b in permutations(range(4), 2)
    }
    assert margins(profile) == counted
    assert {pair: 2 * votes - electorate(profile) for pair, votes in support(profile).items()} == counted
    assert has_tied_contest(profile) == (0 in counted.values())


@SEEDED
@given(profiles(4), rankings(4), st.integers(1, 4))
def test_names_bloc_order_and_scale_do_not_matter(profile, name, factor):
    changed = tuple((factor * count, tuple(name[c] for c in ranking)) for count, ranking in reversed(profile))
    for rule in (plurality_scores, borda_scores, copeland_scores):
        assert set(winners(rule(changed))) == {name[c] for c in winners(rule(profile))}
    assert possible_winners(changed) == {name[c] for c in possible_winners(profile)}


def test_margins_are_exact_in_any_electorate():
    voters = 10**30
    margin = margins(((voters, (7, 2, 5)), (1, (7, 5, 2))))
    assert margin[7, 2] == margin[7, 5] == -margin[2, 7] == voters + 1
    assert margin[2, 5] == -margin[5, 2] == voters - 1


def test_only_unanimity_binds_a_social_ranking():
    assert Review((), tuple(ranking for _, ranking in TENNESSEE), ((0, 3, 2, 1),), ()).violations == [[]]
    assert Review((), ((0, 1, 2), (0, 1, 2), (1, 2, 0)), ((2, 0, 1),), ()).violations == [[(1, 2)]]


def test_a_pair_whose_order_follows_from_the_others_cannot_be_reversed_alone():
    pairs = [(0, 1), (1, 2), (0, 2)]
    assert [rankings_reversing([pair], pairs, 3) for pair in pairs] == [[(1, 0, 2)], [(0, 2, 1)], []]


def test_a_supermajority_can_be_intransitive_without_a_cycle():
    def failures(profile, quota):
        return transitivity_failures(strict_preferences(support(profile), quota), 3)

    assert len(failures(PARADOX, 2)) == 3
    assert failures(PARADOX, 3) == []
    assert failures(PARADOX[:2], 2) == [(2, 0, 1)]


def test_raising_a_candidate_leaves_the_others_in_order():
    assert only_raises(2, (0, 1, 2), (2, 0, 1))
    assert not only_raises(2, (0, 1, 2), (2, 1, 0))
    assert not only_raises(0, (0, 1, 2), (1, 0, 2))
