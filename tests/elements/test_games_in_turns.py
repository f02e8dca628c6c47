import sys
from fractions import Fraction
from itertools import islice
from operator import itemgetter

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions
from elements.game_trees import _check as tree_routes
from elements.game_trees._model import reached
from elements.game_trees._text import TreeText
from elements.private_information import _bayesian as bayesian


def drawn(name, type, count):
    questions = (question for question in planned_questions(load_catalog().entry(name), 0) if question.type == type)
    return list(islice(questions, count))


PAYOFFS = {
    ("backward_induction", "outcome"): lambda p, path: p.tree.payoffs[p.tree.endings.index(path)],
    ("backward_induction", "payoff"): lambda p, own: next(pair for pair in p.tree.payoffs if pair[p.asked] == own),
    ("subgame_nash", "find"): lambda p, profile: p.tree.payoffs[reached(p.tree.stages, profile)[()]],
}


def score(questions, worth):
    """The accuracy of picking at random among the options that are worth the most."""
    total = 0
    for question in questions:
        worths = [worth(question._scene.problem, value) for value in question._values]
        total += (worths[question.correct_index] == max(worths)) / worths.count(max(worths))
    return total / len(questions)


@pytest.mark.parametrize(("name", "type"), PAYOFFS)
def test_picking_the_best_outcome_for_either_player_or_both_scores_near_chance(name, type):
    questions = drawn(name, type, 600)
    for size in (sum, min, itemgetter(0), itemgetter(1)):
        assert 0.18 < score(questions, lambda p, value, size=size: size(PAYOFFS[name, type](p, value))) < 0.32


def test_a_bayes_nash_question_needs_the_best_replies_of_both_players():
    questions = drawn("bayes_nash", "default", 400)
    assert 0.18 < score(questions, lambda p, plans: sum(bayesian.ex_ante(p.game, plans))) < 0.32
    assert score(questions, lambda p, plans: plans[0] in bayesian.best_plans(p.game, 0, plans[1])) == 0.5
    assert score(questions, lambda p, plans: plans[1] in bayesian.best_plans(p.game, 1, plans[0])) == 0.5


@pytest.mark.parametrize("player", [0, 1])
def test_a_bayes_nash_equilibrium_is_a_players_best_option_a_third_of_the_time(player):
    questions = drawn("bayes_nash", "default", 600)
    assert 0.28 < score(questions, lambda p, plans: bayesian.ex_ante(p.game, plans)[player]) < 0.38


@pytest.mark.parametrize(
    ("name", "type", "role"),
    [
        ("backward_induction", "outcome", "counts_on_help"),
        ("bayes_nash", "default", "type_treated_as_public"),
        ("sequential_equilibrium", "belief", "prior_kept"),
        ("sequential_equilibrium", "assessment", "prior_kept"),
        ("subgame_bayes_nash", "separating", "imitation_missed"),
    ],
)
def test_the_classic_mistake_is_often_on_offer(name, type, role):
    assert sum(role in question.parts[0].option_roles for question in drawn(name, type, 200)) > 70


def test_a_bargain_states_its_conventions():
    for question in drawn("backward_induction", "bargaining", 6):
        assert "accepts an offer when indifferent" in question.parts[0][0]
        assert "no discounting" in question.parts[0][0]


def test_an_equilibrium_assessment_is_found_from_the_payoffs():
    element = load_catalog().entry("sequential_equilibrium").element
    # The move is dominant in the first state and dominated in the last. In the middle one it pays after reply 1,
    # which is the better reply whether or not that state joins the first.
    sender, receiver = ((9, 8, 1), (2, 7, 5), (1, 2, 9)), ((1, 6), (4, 3), (30, 1))
    game = sys.modules[type(element).__module__].WholeGame((30, 20, 50), None, 0, receiver, sender)
    assert element.solve(game) == element.check(game) == (Fraction(3, 5), 1)


def test_the_first_mover_of_a_last_level_assessment_strictly_prefers_to_walk_away():
    element = load_catalog().entry("sequential_equilibrium").element
    for question in islice(planned_questions(load_catalog().entry("sequential_equilibrium"), 0, "assessment", 3), 40):
        game = question._scene.problem
        _, reply = element.check(game)
        staying = sum(chance * max(row[reply], row[2]) for chance, row in zip(game.prior, game.sender, strict=True))
        assert 100 * game.outside > staying


def test_each_profile_on_offer_is_what_its_role_says():
    for question in drawn("subgame_nash", "find", 24):
        tree = question._scene.problem.tree
        for profile, role in zip(question._values, question.parts[0].option_roles, strict=True):
            choices = dict(zip(tree.points, profile, strict=True))
            holds = [tree_routes.is_nash_in_subgame(tree, choices, point) for point in tree.points]
            assert role == ("key" if all(holds) else "empty_threat" if holds[0] else "deviation_missed")


def test_a_percent_sign_in_a_move_stays_text():
    table = TreeText(0, "the rival", [["cut 5%d", "hold"]]).outcomes(((0,), (1,)), ((1, 2), (3, 4)))
    assert "| Cut 5%d | 1 | 2 |\n| Hold | 3 | 4 |" in table
