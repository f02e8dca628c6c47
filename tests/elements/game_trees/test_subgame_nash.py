from operator import itemgetter

from elements.game_trees._check import TreeGraph
from elements.game_trees._model import EXIT, backward_induction, ending_of, is_nash
from tests.support.designs import score
from tests.support.elements import drawn


def payoffs(problem, profile):
    return problem.tree.payoffs[ending_of(problem.tree.stages, profile)]


def test_picking_the_best_outcome_for_either_player_or_both_scores_near_chance():
    cases = drawn("subgame_nash", 600, "find")
    for size in (sum, min, itemgetter(0), itemgetter(1)):
        # Chance is a quarter, and the margin is four standard errors.
        assert 0.18 < score(cases, lambda problem, value, size=size: size(payoffs(problem, value))) < 0.32


def test_each_profile_on_offer_is_what_its_role_says():
    for question, problem, _, values in drawn("subgame_nash", 24, "find"):
        graph = TreeGraph(problem.tree)
        for profile, role in zip(values, question.parts[0].option_roles, strict=True):
            choices = dict(zip(graph.points, profile, strict=True))
            holds = [graph.is_nash_in_subgame(choices, point) for point in graph.points]
            assert role == ("key" if all(holds) else "empty_threat" if holds[0] else "deviation_missed")


def test_three_threats_keep_the_first_mover_out_and_make_a_nash_equilibrium_at_the_first_level():
    for _, problem, key, _ in drawn("subgame_nash", 40, "bluff", 1):
        profile = (EXIT, *problem.replies)
        assert is_nash(problem.tree, profile)
        assert (profile == backward_induction(problem.tree)) == (key == "none")


def test_the_maker_of_three_threats_gains_by_keeping_the_first_mover_out():
    for _, problem, _, _ in drawn("subgame_nash", 40, "bluff"):
        tree, solution = problem.tree, backward_induction(problem.tree)
        earned = {move: tree.payoffs[ending_of(tree.stages, solution, (move,))][1] for move in tree.stages[0]}
        assert earned[EXIT] == max(earned.values())


def test_the_maker_of_a_threat_would_gain_from_another_opening():
    for _, problem, _, _ in drawn("subgame_nash", 40, "threat"):
        tree, solution = problem.tree, backward_induction(problem.tree)
        earned = {move: tree.payoffs[ending_of(tree.stages, solution, (move,))][1] for move in tree.stages[0]}
        assert earned[problem.opening] < max(earned.values())
