"""Worked cases for the voting elements, and rote rules that must do no better or worse than a guess."""

import sys
from fractions import Fraction
from functools import cache
from itertools import islice
from statistics import mean

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions
from autosteer.engine.problems import from_json
from elements.voting import _model as voting

NAMES = ("Memphis", "Nashville", "Chattanooga", "Knoxville")
TENNESSEE = ((42, (0, 1, 2, 3)), (26, (1, 2, 3, 0)), (15, (2, 3, 1, 0)), (17, (3, 2, 1, 0)))
PARADOX = ((4, (0, 1, 2, 3)), (3, (1, 2, 0, 3)), (2, (2, 0, 1, 3)))
RUNOFF = ((12, (0, 1, 2)), (10, (2, 0, 1)), (8, (1, 2, 0)), (4, (1, 0, 2)))
MEMBERS = ((0, 1, 2), (1, 0, 2), (1, 2, 0))
UP, DOWN = (0, 1, 2), (2, 1, 0)


@pytest.mark.parametrize(
    ("name", "kind", "fields", "key"),
    [
        ("condorcet_criterion", "Election", (NAMES, TENNESSEE), 1),
        ("condorcet_criterion", "Election", (NAMES, PARADOX), "none"),
        ("plurality_voting", "Poll", (NAMES, TENNESSEE, (), None), 0),
        ("plurality_voting", "Poll", (NAMES, TENNESSEE, (1, 2), None), 3),
        ("plurality_voting", "Poll", (NAMES, TENNESSEE, (2,), 3), 32),
        ("borda_count", "Count", (NAMES, TENNESSEE, 0, "winner"), 1),
        ("borda_count", "Count", (NAMES, TENNESSEE, 1, 2), 273),
        ("borda_count", "Count", (NAMES, TENNESSEE, 0, "ranking"), (1, 2, 0, 3)),
        ("copeland_method", "Tournament", (NAMES, TENNESSEE, None), 1),
        ("copeland_method", "Tournament", (NAMES, ((2, (0, 1, 2, 3)), (2, (1, 0, 2, 3))), 0), Fraction(5, 2)),
        ("pareto_sc", "Review", (NAMES, MEMBERS, (DOWN,), ((0, 2), (1, 2))), (1, 2)),
        ("pareto_sc", "Review", (NAMES, MEMBERS, (UP,), ((0, 1), (1, 2))), "none"),
        ("pareto_sc", "Review", (NAMES, MEMBERS, (DOWN, UP), ()), UP),
        ("sc_transitivity_rules", "PairwiseRule", (NAMES, PARADOX, None), (0, 1, 2)),
        ("sc_transitivity_rules", "PairwiseRule", (NAMES, PARADOX, 7), (0, 1, 2)),
        ("sc_transitivity_rules", "PairwiseRule", (NAMES, PARADOX, 8), "transitive"),
        ("sc_nondictatorship", "Record", (NAMES, (UP, DOWN), ((UP, UP), (UP, DOWN))), 1),
        ("sc_nondictatorship", "Record", (NAMES, (UP, DOWN), ((UP, UP), (DOWN, DOWN))), "none"),
        ("sc_nondictatorship", "Charter", ((1,), ((6,), (3,), (2,)), 6, 0, None), "dictator"),
        ("sc_nondictatorship", "Charter", ((1,), ((6,), (3,), (2,)), 5, 0, None), "passes"),
        ("sc_nondictatorship", "Charter", ((1,), ((6,), (3,), (2,)), 7, 0, None), "blocks"),
        ("sc_nondictatorship", "Charter", ((1, 3), ((1, 1), (3, 2), (2, 0)), 7, 0, 2), "neither"),
    ],
)
def test_a_case_worked_by_hand(name, kind, fields, key):
    element = load_catalog().entry(name).element
    problem = getattr(sys.modules[type(element).__module__], kind)(*fields)
    assert element.solve(problem) == element.check(problem) == key


@pytest.mark.parametrize(
    ("switch", "key"),
    [
        ((3, 3, (0, 1, 2)), "violated"),
        ((2, 1, (1, 0, 2)), "passed"),
        ((3, 3, (0, 2, 1)), "no_test_new_winner"),
        ((1, 1, (0, 1, 2)), "no_test_same_winner"),
        ((0, 1, (1, 0, 2)), "no_test_same_winner"),
        ((0, 3, (1, 0, 2)), "no_test_new_winner"),
    ],
)
def test_a_runoff_held_again(switch, key):
    element = load_catalog().entry("sc_monotonicity_rules").element
    module = sys.modules[type(element).__module__]
    problem = module.Revote(NAMES[:3], RUNOFF, (module.Switch(*switch),))
    assert element.solve(problem) == element.check(problem) == key


@cache
def elections(name):
    """Each question that asks for a winner: its ballots, its key and its number of options."""
    entry = load_catalog().entry(name)
    asked = islice((q for q in planned_questions(entry, 0) if q.type in ("winner", "default")), 240)
    problems = [(from_json(entry.element, q.problem), len(q.parts[0].options)) for q in asked]
    return [(getattr(p, "remaining", p.profile), entry.element.solve(p), options) for p, options in problems]


def largest_bloc(profile):
    return {max(profile)[1][0]: 1}


@pytest.mark.parametrize(
    ("name", "rival"),
    [
        ("condorcet_criterion", voting.plurality_scores),
        ("condorcet_criterion", voting.borda_scores),
        ("plurality_voting", largest_bloc),
        ("plurality_voting", voting.borda_scores),
        ("borda_count", voting.plurality_scores),
        ("copeland_method", voting.plurality_scores),
        ("copeland_method", voting.borda_scores),
    ],
)
def test_a_rival_rule_is_right_about_as_often_as_a_guess(name, rival):
    excess = [(voting.standings(rival(profile))[0] == key) - 1 / options for profile, key, options in elections(name)]
    assert abs(sum(excess) / len(excess)) < 0.08


def fewest_last_places(profile):
    return {c: -sum(count for count, ranking in profile if ranking[-1] == c) for c in profile[0][1]}


def most_second_places(profile):
    return {c: sum(count for count, ranking in profile if ranking[1] == c) for c in profile[0][1]}


def largest_blocs_second(profile):
    return {max(profile)[1][1]: 1}


@pytest.mark.parametrize("name", ["borda_count", "condorcet_criterion", "copeland_method"])
@pytest.mark.parametrize("reading", [fewest_last_places, most_second_places, largest_blocs_second])
def test_reading_part_of_the_table_gains_little(name, reading):
    excess = [(voting.standings(reading(profile))[0] == key) - 1 / options for profile, key, options in elections(name)]
    assert sum(excess) / len(excess) < 0.15


@pytest.mark.parametrize("name", ["condorcet_criterion", "copeland_method"])
@pytest.mark.parametrize("reading", [fewest_last_places, most_second_places, voting.borda_scores])
def test_the_runner_up_on_another_count_is_mostly_not_the_winner(name, reading):
    hits = [voting.standings(reading(profile))[1] == key for profile, key, _ in elections(name)]
    assert sum(hits) / len(hits) < 0.45


def test_last_places_do_not_show_whether_there_is_a_condorcet_winner():
    shares = {True: [], False: []}
    for profile, key, _ in elections("condorcet_criterion"):
        shares[key == "none"].append(-min(fewest_last_places(profile).values()) / voting.electorate(profile))
    assert abs(mean(shares[True]) - mean(shares[False])) < 0.06


@pytest.mark.parametrize(
    ("name", "type", "mistake"),
    [("plurality_voting", "tally", "largest_bloc"), ("borda_count", "score", "first_choices_only")],
)
def test_the_classic_mistake_is_among_the_numbers_about_half_the_time(name, type, mistake):
    questions = islice(planned_questions(load_catalog().entry(name), 0, type), 120)
    assert sum(mistake in q.parts[0].option_roles for q in questions) >= 48


def test_some_changes_of_ballots_lower_the_winner():
    entry = load_catalog().entry("sc_monotonicity_rules")
    problems = [from_json(entry.element, q.problem) for q in islice(planned_questions(entry, 0), 120)]
    keys = {entry.element.solve(p) for p in problems if entry.element.workings(p)["lowered"]}
    assert keys == {"no_test_new_winner", "no_test_same_winner"}
