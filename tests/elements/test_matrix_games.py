"""What the property suite can't know about the normal-form and repeated-game elements."""

import re
import sys
from fractions import Fraction
from functools import cache
from itertools import islice

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions
from autosteer.engine.problems import from_json
from elements.matrix_games._draw import Stage
from elements.matrix_games._model import (
    COLUMN,
    ROW,
    Game,
    dominated_actions,
    dominators,
    iterated_removal,
    pure_equilibria,
)
from elements.repeated_games._model import mixed_minmax, outcomes, pure_minmax

DILEMMA = Game(((3, 0), (5, 1)), ((3, 5), (0, 1)))
PENNIES = Game(((1, -1), (-1, 1)), ((-1, 1), (1, -1)))
BATTLE = Game(((6, 0), (0, 3)), ((3, 0), (0, 6)))
UNEQUAL = Game(((3, 0), (5, 1)), ((4, 5), (0, 1)))
# Right goes first, then Down, then Left.
SOLVABLE = Game(((1, 1, 0), (0, 0, 2)), ((0, 2, 1), (3, 1, 0)))


def element(name):
    return load_catalog().entry(name).element


@cache
def questions(name):
    return list(islice(planned_questions(load_catalog().entry(name), 0), 720))


@cache
def drawn(name):
    """The type, problem, key and options of some questions."""
    return [
        (q.type, from_json(element(name), q.problem), q._values[q.correct_index], q._values) for q in questions(name)
    ]


def assert_chance(name, type, guess):
    """The guess is the key as often as a blind one would be, within about three standard errors."""
    cases = [(problem, key, options) for kind, problem, key, options in drawn(name) if type in (kind, None)]
    excess = sum((guess(problem, options) == key) - 1 / len(options) for problem, key, options in cases) / len(cases)
    assert abs(excess) < 0.07


def best_by(measure, lines):
    return max(range(len(lines)), key=lambda action: measure(lines[action]))


def richest(game):
    return divmod(best_by(sum, outcomes(game)), game.shape[COLUMN])


@pytest.mark.parametrize(
    ("name", "problem", "game", "fields", "key"),
    [
        ("pure_nash", "Search", DILEMMA, [((0, 0), (0, 1), (1, 1))], (1, 1)),
        ("pure_nash", "Search", PENNIES, [((0, 0), (0, 1), (1, 1))], ()),
        ("pure_nash", "Search", BATTLE, [()], 2),
        ("best_response", "Reply", BATTLE, [COLUMN, 0, False], 0),
        ("best_response", "Reply", BATTLE, [COLUMN, (60, 40), False], 1),
        ("best_response", "Reply", PENNIES, [ROW, 0, True], 1),
        ("dominant_strategies", "Dominance", Game(((2, 1), (1, 1)), ((0, 1), (0, 1))), ["which_action"], (COLUMN, 1)),
        ("dominant_strategies", "Dominance", PENNIES, ["which_action"], ()),
        ("dominant_strategies", "Dominance", DILEMMA, ["which_player"], (ROW, COLUMN)),
        ("dominant_strategies", "Dominance", Game(((2, 1), (1, 1)), ((0, 1), (0, 1))), ["which_player"], (COLUMN,)),
        ("dominated_strategies", "Comparison", SOLVABLE, [ROW, False], ()),
        ("dominated_strategies", "Comparison", SOLVABLE, [COLUMN, True], (2, 1)),
        ("iterated_removal", "Unraveling", SOLVABLE, [COLUMN, None, 1], (1,)),
        ("iterated_removal", "Unraveling", PENNIES, [ROW, None, 1], (0, 1)),
        ("iterated_removal", "Unraveling", SOLVABLE, [None, 2, 1], (ROW, 1)),
        ("feasibility", "Candidates", DILEMMA, [((4, 4), (2, 2), (0, 0)), True], (2, 2)),
        ("feasibility", "Candidates", BATTLE, [((4, 4), (5, 5), (1, 1)), False], (5, 5)),
        ("enforceability", "Punishment", BATTLE, [False, ROW, ()], 3),
        ("enforceability", "Punishment", BATTLE, [True, ROW, ()], 2),
        ("enforceability", "Punishment", BATTLE, [True, None, ((1, 5), (2, 4), (6, 1))], (2, 4)),
        ("enforceability", "Punishment", BATTLE, [False, None, ((1, 5), (2, 4), (6, 1))], ()),
        ("trigger", "Plan", UNEQUAL, [False, None, None], Fraction(1, 2)),
        ("trigger", "Plan", UNEQUAL, [True, Fraction(2, 5), None], (ROW,)),
        ("trigger", "Plan", DILEMMA, [True, Fraction(3, 5), 2], (ROW, COLUMN)),
        ("trigger", "Plan", DILEMMA, [False, Fraction(3, 5), None], 3),
    ],
)
def test_both_routes_solve_a_textbook_game(name, problem, game, fields, key):
    solver = element(name)
    case = getattr(sys.modules[type(solver).__module__], problem)(Stage(game, (), ROW, False), *fields)
    assert solver.solve(case) == solver.check(case) == key


@pytest.mark.parametrize(("switch", "key"), [(None, 5), ((ROW, 1), -4)])
def test_a_payoff_is_read_from_the_right_cell(switch, key):
    solver = element("interpret_games")
    reading = sys.modules[type(solver).__module__].Reading
    case = reading((("x", "y"),) * 2, tuple(outcomes(DILEMMA)), ROW, False, COLUMN, (0, 1), switch)
    assert solver.solve(case) == solver.check(case) == key


def test_the_richest_cell_is_the_equilibrium_by_chance():
    assert_chance("pure_nash", "which", lambda problem, _: richest(problem.stage.game))


@pytest.mark.parametrize("player", [ROW, COLUMN])
def test_a_players_favorite_cell_is_the_equilibrium_of_a_small_game_by_chance(player):
    hits = []
    for question in islice(planned_questions(load_catalog().entry("pure_nash"), 0, "which", 1), 400):
        problem = from_json(element("pure_nash"), question.problem)
        favorite = max(problem.offered, key=lambda cell: problem.stage.outcome(*cell)[player])
        hits.append(favorite == question._values[question.correct_index])
    assert abs(sum(hits) / len(hits) - 1 / 4) < 0.07


def test_every_set_of_survivors_on_offer_holds_an_equilibrium_action():
    for kind, problem, _, options in drawn("iterated_removal"):
        if kind == "survivor":
            played = {cell[problem.player] for cell in pure_equilibria(problem.stage.game)}
            assert all(played & set(option) for option in options)


def test_a_single_action_survives_by_chance():
    assert_chance("iterated_removal", "survivor", lambda _, options: min(options, key=len))


def test_a_near_miss_has_the_highest_payoff_and_average_as_a_dominant_action_does():
    for _, problem, _, _ in drawn("dominant_strategies"):
        for player in (ROW, COLUMN):
            lines = problem.stage.game.payoffs(player)
            assert best_by(max, lines) == best_by(sum, lines)


def test_the_likeliest_action_alone_gives_the_opponents_reply_by_chance():
    hits = []
    for question in islice(planned_questions(load_catalog().entry("best_response"), 0, "mixed", 3), 400):
        problem = from_json(element("best_response"), question.problem)
        lines, play = problem.stage.game.payoffs(1 - problem.player), problem.play
        expected = [sum(share * payoff for share, payoff in zip(play, line, strict=True)) for line in lines]
        likeliest = [line[play.index(max(play))] for line in lines]
        hits.append(expected.index(max(expected)) == likeliest.index(max(likeliest)))
    assert abs(sum(hits) / len(hits) - 1 / 4) < 0.07


@pytest.mark.parametrize(
    ("name", "type", "mistake"),
    [("trigger", "threshold", "wrong_punishment_payoff"), ("enforceability", "minmax", "pure_maxmin")],
)
def test_the_classic_mistake_is_on_offer_in_half_of_the_questions(name, type, mistake):
    offers = [mistake in q.parts[0].option_roles for q in questions(name) if q.type == type]
    assert sum(offers) >= len(offers) / 2


@pytest.mark.parametrize(
    "name",
    ["pure_nash", "dominant_strategies", "dominated_strategies", "iterated_removal", "feasibility", "enforceability"],
)
def test_no_story_calls_the_speaker_and_the_rival_they(name):
    for question in questions(name):
        setup = question.parts[0].text.partition("\n")[0]
        assert not re.search(r"\b(They|Their)\b|[Tt]he two (are|have|share)\b", setup)


@pytest.mark.parametrize("measure", [max, sum])
def test_the_highest_payoffs_mark_the_best_response_by_chance(measure):
    assert_chance("best_response", None, lambda p, _: best_by(measure, p.stage.game.payoffs(p.player)))


@pytest.mark.parametrize("measure", [max, sum])
def test_the_highest_payoffs_mark_the_dominant_action_by_chance(measure):
    def guess(problem, options):
        actions = [option for option in options if option]
        return max(actions, key=lambda option: measure(problem.stage.game.payoffs(option[0])[option[1]]))

    assert_chance("dominant_strategies", "which_action", guess)


def test_the_question_says_that_only_one_action_can_be_dominant():
    asked = [q.parts[0].text for q in questions("dominant_strategies") if q.type == "which_action"]
    assert asked
    assert all("at most one of the two sides has such an action" in text for text in asked)


def test_the_worst_cell_marks_the_dominated_action_by_chance():
    def guess(problem, _):
        return (best_by(lambda line: -min(line), problem.stage.game.payoffs(problem.player)),)

    assert_chance("dominated_strategies", "which_action", guess)


def test_the_lowest_average_is_dominated_no_more_often_than_the_others_that_can_be():
    cases = [(p.stage.game.payoffs(p.player), key[0]) for _, p, key, _ in drawn("dominated_strategies") if key]
    excess = [(best_by(lambda line: -sum(line), lines) == key) - 1 / (len(lines) - 1) for lines, key in cases]
    assert abs(sum(excess) / len(excess)) < 0.07


def test_strict_weak_and_mixed_dominance_agree():
    for _, problem, key, _ in drawn("dominated_strategies")[:240]:
        game, player = problem.stage.game, problem.player
        assert dominated_actions(game, player, weak=True, mixed=True) == key[:1]
        if key:
            assert dominators(game, player, key[0], weak=True) == dominators(game, player, key[0])


def test_mixtures_would_not_change_the_removals():
    for _, problem, _, _ in drawn("iterated_removal")[:120]:
        assert iterated_removal(problem.stage.game, mixed=True) == iterated_removal(problem.stage.game)


def test_no_range_alone_rules_a_pair_out():
    for _, problem, _, points in drawn("feasibility"):
        for player, payoffs in enumerate(zip(*outcomes(problem.stage.game), strict=True)):
            assert all(min(payoffs) < point[player] < max(payoffs) for point in points)


def test_the_most_central_pair_is_the_feasible_one_by_chance():
    def guess(problem, points):
        cells = outcomes(problem.stage.game)
        x, y = (sum(payoffs) / len(cells) for payoffs in zip(*cells, strict=True))
        return min(points, key=lambda point: (point[0] - x) ** 2 + (point[1] - y) ** 2)

    assert_chance("feasibility", "feasible", guess)


def test_randomizing_always_makes_the_punishment_harsher():
    games = [problem.stage.game for _, problem, _, _ in drawn("enforceability") if problem.randomized]
    assert games
    assert all(mixed_minmax(game, p) < pure_minmax(game, p) for game in games for p in (ROW, COLUMN))


def test_every_trigger_game_is_a_dilemma_in_which_cooperation_is_efficient():
    for _, problem, _, _ in drawn("trigger"):
        assert all(d.temptation > d.reward > d.punishment > d.sucker for d in problem.dilemmas)
        assert richest(problem.stage.game) == (0, 0)
