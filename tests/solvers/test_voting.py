from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elements.voting import _model as voting
from elements.voting._contests import Contests

MEMPHIS, NASHVILLE, CHATTANOOGA, KNOXVILLE = range(4)
TENNESSEE = ((42, (0, 1, 2, 3)), (26, (1, 2, 3, 0)), (15, (2, 3, 1, 0)), (17, (3, 2, 1, 0)))
rankings = st.permutations(range(4)).map(tuple)


def test_the_capital_of_tennessee():
    assert voting.plurality_scores(TENNESSEE) == {0: 42, 1: 26, 2: 15, 3: 17}
    assert voting.borda_scores(TENNESSEE) == {0: 126, 1: 194, 2: 173, 3: 107}
    assert voting.borda_scores(TENNESSEE, last_place=1)[NASHVILLE] == 294
    assert voting.copeland_scores(TENNESSEE) == {0: 0, 1: 3, 2: 2, 3: 1}
    assert voting.margins(TENNESSEE)[MEMPHIS, NASHVILLE] == -16
    assert voting.condorcet_winner(TENNESSEE) == NASHVILLE
    assert voting.runoff_pairs(TENNESSEE) == ((MEMPHIS, NASHVILLE),)
    assert voting.runoff_winners(TENNESSEE) == (NASHVILLE,)
    assert voting.plurality_scores(voting.withdraw(TENNESSEE, CHATTANOOGA)) == {
        MEMPHIS: 42,
        NASHVILLE: 26,
        KNOXVILLE: 32,
    }


def test_condorcets_paradox():
    profile = ((1, (0, 1, 2)), (1, (1, 2, 0)), (1, (2, 0, 1)))
    assert voting.condorcet_winner(profile) is None
    assert voting.winners(voting.copeland_scores(profile)) == voting.runoff_winners(profile) == (0, 1, 2)


def test_a_tie_is_not_a_win():
    profile = ((2, (0, 1, 2)), (2, (1, 0, 2)))
    assert voting.condorcet_winner(profile) is None
    assert voting.copeland_scores(profile) == {0: F(3, 2), 1: F(3, 2), 2: 0}
    assert voting.copeland_scores(profile, tie=0, loss=-1) == {0: 1, 1: 1, 2: -2}


def test_more_support_can_lose_a_runoff():
    others = ((6, (0, 1, 2)), (5, (2, 0, 1)), (4, (1, 2, 0)))
    assert voting.runoff_winners((*others, (2, (1, 0, 2)))) == (0,)
    assert voting.runoff_winners((*others, (2, (0, 1, 2)))) == (2,)


@pytest.mark.parametrize("profile", [(), ((1, ()),), ((0, (0, 1)),), ((1, (0, 0)),), ((1, (0, 1)), (1, (0, 2)))])
def test_bad_profiles_are_refused(profile):
    with pytest.raises(ValueError):
        voting.plurality_scores(profile)
    with pytest.raises(ValueError):
        Contests(profile)
    with pytest.raises(ValueError):
        voting.pareto_violations(profile, (0, 1))


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 4), rankings), min_size=1, max_size=6),
    st.sampled_from([1, 2**13, 2**15 - 1, 2**40]),
    st.integers(0, 3),
)
def test_packed_contests_match_a_count_of_each_pair(blocs, factor, surplus):
    profile = tuple((count * factor, ranking) for count, ranking in blocs)
    contests = Contests(profile)
    margins = {(a, b): voting.head_to_head(profile, a, b) for a in range(4) for b in range(4) if a != b}
    assert contests.margins() == margins
    assert [2 * votes - contests.voters for votes in contests.votes()] == list(margins.values())
    assert contests.has_tie() == (0 in margins.values())
    assert contests.wins() == voting.contest_points(profile, 1, 0)
    assert contests.half_points() == voting.contest_points(profile, 2, 1)
    quota = contests.voters // 2 + 1 + surplus * factor
    failures = voting.transitivity_failures(profile, quota)
    assert contests.intransitive_triples(quota) == sorted({tuple(sorted(failure)) for failure in failures})


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 5), rankings), min_size=1, max_size=5), rankings, st.integers(1, 4))
def test_names_bloc_order_and_scale_do_not_matter(profile, name, factor):
    changed = tuple((factor * count, tuple(name[c] for c in ranking)) for count, ranking in reversed(profile))
    for rule in (voting.plurality_scores, voting.borda_scores, voting.copeland_scores):
        assert set(voting.winners(rule(changed))) == {name[c] for c in voting.winners(rule(profile))}
    assert set(voting.runoff_winners(changed)) == {name[c] for c in voting.runoff_winners(profile)}


@pytest.mark.parametrize("voters", [2**16 - 2, 2**16 - 1, 2**16, 10**30])
def test_margins_are_exact_in_any_electorate(voters):
    margins = voting.margins(((voters, (7, 2, 5)), (1, (7, 5, 2))))
    assert margins[7, 2] == margins[7, 5] == -margins[2, 7] == voters + 1
    assert margins[2, 5] == -margins[5, 2] == voters - 1


def test_only_unanimity_binds_a_social_ranking():
    assert voting.pareto_violations(TENNESSEE, (0, 3, 2, 1)) == ()
    assert voting.pareto_violations(((2, (0, 1, 2)), (1, (1, 2, 0))), (2, 0, 1)) == ((1, 2),)


def test_a_supermajority_can_be_intransitive_without_a_cycle():
    profile = ((1, (0, 1, 2)), (1, (1, 2, 0)), (1, (2, 0, 1)))
    assert len(voting.transitivity_failures(profile, 2)) == 3
    assert voting.transitivity_failures(profile, 3) == ()
    assert voting.transitivity_failures(profile[:2], 2) == ((2, 0, 1),)


def test_raising_a_candidate_leaves_the_others_in_order():
    assert voting.only_raises(2, (0, 1, 2), (2, 0, 1))
    assert not voting.only_raises(2, (0, 1, 2), (2, 1, 0))
    assert not voting.only_raises(0, (0, 1, 2), (1, 0, 2))
