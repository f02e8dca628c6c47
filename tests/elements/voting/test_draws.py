"""What the draws aim at: above all, that a rule of thumb does little better than a guess."""

from math import sqrt
from statistics import mean, variance

import pytest

from elements.voting._model import borda_scores, electorate, margins, plurality_scores, standings, support
from tests.support.elements import drawn, element

SAMPLE = 1000
MARGIN = 3 * sqrt(0.25 * 0.75 / SAMPLE)  # three standard errors of a guess among four options
BAR = 0.10  # the most that the audit lets a guesser gain over chance on one element
WINNER_TYPES = {
    "borda_count": "close_winner",
    "condorcet_criterion": "default",
    "copeland_method": "beaten_winner",
    "plurality_voting": "winner",
}


def elections(name):
    """Each question that asks for a winner: its ballots, its key and its number of options."""
    asked = drawn(name, SAMPLE, WINNER_TYPES[name])
    return [(getattr(each.problem, "remaining", each.problem.profile), each.key, len(each.values)) for each in asked]


def gain(name, reading, place=0):
    """Over a guess, from picking whoever holds this place on the reading."""
    return mean((standings(reading(profile))[place] == key) - 1 / options for profile, key, options in elections(name))


def largest_bloc(profile):
    return {max(profile)[1][0]: 1}


def largest_blocs_second(profile):
    return {max(profile)[1][1]: 1}


def fewest_last_places(profile):
    return {c: -sum(count for count, ranking in profile if ranking[-1] == c) for c in profile[0][1]}


def most_second_places(profile):
    return {c: sum(count for count, ranking in profile if ranking[1] == c) for c in profile[0][1]}


@pytest.mark.parametrize(
    ("name", "rival"),
    [
        ("condorcet_criterion", plurality_scores),
        ("condorcet_criterion", borda_scores),
        ("plurality_voting", largest_bloc),
        ("plurality_voting", borda_scores),
        ("borda_count", plurality_scores),
        ("copeland_method", plurality_scores),
        ("copeland_method", borda_scores),
    ],
)
def test_a_rival_rule_is_right_as_often_as_a_guess(name, rival):
    assert abs(gain(name, rival)) < MARGIN


@pytest.mark.parametrize("name", ["borda_count", "condorcet_criterion", "copeland_method"])
@pytest.mark.parametrize("reading", [fewest_last_places, most_second_places, largest_blocs_second])
def test_reading_part_of_the_table_gains_little(name, reading):
    assert gain(name, reading) < BAR


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("condorcet_criterion", fewest_last_places),
        ("condorcet_criterion", most_second_places),
        ("copeland_method", fewest_last_places),
        ("copeland_method", most_second_places),
        ("condorcet_criterion", borda_scores),
        ("copeland_method", borda_scores),
        ("plurality_voting", borda_scores),
        ("borda_count", fewest_last_places),
    ],
)
def test_picking_the_runner_up_on_another_count_gains_little(name, reading):
    assert gain(name, reading, place=1) < BAR


def last_place_gap():
    """How far the largest share of last places differs between tables with and without a winner, and its error."""
    shares = {True: [], False: []}
    for profile, key, _ in elections("condorcet_criterion"):
        shares[key == "none"].append(-min(fewest_last_places(profile).values()) / electorate(profile))
    return abs(mean(shares[True]) - mean(shares[False])), sqrt(sum(variance(s) / len(s) for s in shares.values()))


@pytest.mark.xfail(strict=True, raises=AssertionError, reason="the shares differ by about 2 points")
def test_last_places_do_not_show_whether_there_is_a_condorcet_winner():
    gap, error = last_place_gap()
    assert gap < 3 * error


def test_the_gap_in_last_places_does_not_grow():
    gap, error = last_place_gap()
    assert gap < 0.034 + 3 * error  # as measured on 4,000 questions, without the choice among seeds


@pytest.mark.parametrize(
    ("name", "type", "mistake"),
    [("plurality_voting", "tally", "largest_bloc"), ("borda_count", "score", "first_choices_only")],
)
def test_the_classic_mistake_is_among_the_numbers_about_half_the_time(name, type, mistake):
    offered = [mistake in each.question.parts[0].option_roles for each in drawn(name, 400, type)]
    assert mean(offered) > 0.5 - 3 * sqrt(0.5 * 0.5 / len(offered))


def test_some_changes_of_ballots_lower_the_winner():
    workings = element("sc_monotonicity_rules").workings
    keys = {each.key for each in drawn("sc_monotonicity_rules", 80, "default") if workings(each.problem)["lowered"]}
    assert keys == {"no_test_new_winner", "no_test_same_winner"}


def test_a_new_winner_that_is_no_violation_is_on_offer_in_a_third_of_the_questions():
    asked = drawn("sc_monotonicity_rules", 120)
    assert mean("any_change_violates" in each.question.parts[0].option_roles for each in asked) > 1 / 3


def test_the_copeland_winner_loses_a_contest():
    for profile, key, _ in elections("copeland_method"):
        assert any(margin < 0 for (candidate, _), margin in margins(profile).items() if candidate == key)


def test_every_quota_is_over_half():
    systems = [each.problem for each in drawn("sc_nondictatorship", 200) if hasattr(each.problem, "holdings")]
    charters = [charter for bylaws in systems for charter in bylaws.charters()]
    assert charters
    assert all(2 * charter.quota > sum(charter.weights()) for charter in charters)


def test_a_listed_set_fails_under_a_supermajority_only_because_of_the_quota():
    failing = [each for each in drawn("sc_transitivity_rules", 40, "listed_supermajority") if each.key != "transitive"]
    assert failing
    for _, problem, key, _ in failing:
        votes = support(problem.profile)
        wins = [sum(votes[a, b] > votes[b, a] for b in key if b != a) for a in key]
        assert sorted(wins) == [0, 1, 2]
