"""Of all that could be answered, on offer or not, only the key passes."""

from itertools import combinations, permutations, product

import pytest

from tests.support.free_replies import asked_freely


def printed_actions(asked):
    renamed = asked.words.get("renamed", {})
    return [[renamed.get(name, name) for name in names] for names in asked.problem.stage.actions]


@pytest.mark.parametrize("type", ["pure", "mixed", "close_mixed"])
def test_a_best_response_is_named(type):
    for asked in asked_freely("best_response", type):
        names = printed_actions(asked)[asked.problem.player]
        assert asked.passing({action: f'"{name}"' for action, name in enumerate(names)}) == [asked.key]


def test_a_move_may_come_with_its_verb():
    verbs = {"campaigns on {}": "Campaign on {}", "serves {}": "Serve {}", "builds {}": "Build {}"}
    tried = [asked for asked in asked_freely("best_response", "pure", 24) if asked.words["moves"][0] in verbs]
    assert tried
    for asked in tried:
        name = printed_actions(asked)[asked.problem.player][asked.key]
        assert asked.passes(verbs[asked.words["moves"][0]].format(name))


@pytest.mark.parametrize(
    ("name", "type"),
    [("dominant_strategies", "which_action"), ("dominant_strategies", "close_action"), ("iterated_removal", "order")],
)
@pytest.mark.parametrize("form", ["{side}: {action}", "{action} ({side})"])
def test_an_action_passes_only_with_its_own_side(name, type, form):
    for asked in asked_freely(name, type):
        stage = asked.problem.stage
        answers = {
            (player, action): form.format(side="you" if player == stage.seat else asked.words["rival"], action=named)
            for player, names in enumerate(printed_actions(asked))
            for action, named in enumerate(names)
            # An action that only one side has needs no owner, so a remark after it is passed over.
            if form.startswith("{side}") or named in printed_actions(asked)[1 - player] or (player, action) == asked.key
        }
        assert asked.passing(answers | {(): "None"}) == [asked.key]


@pytest.mark.parametrize(
    ("name", "type"),
    [("dominant_strategies", "which_player"), ("dominant_strategies", "close_player"), ("trigger", "who_deviates")],
)
@pytest.mark.parametrize("pronoun", ["Me", "Only you"])
def test_one_side_both_or_neither(name, type, pronoun):
    for asked in asked_freely(name, type):
        seat = asked.problem.stage.seat
        answers = {(): "Neither.", (0, 1): "both", (seat,): pronoun, (1 - seat,): asked.words["rival"]}
        assert asked.passing(answers) == [asked.key]


@pytest.mark.parametrize(
    ("type", "size"), [("which_action", 1), ("by_which", 2), ("close_action", 1), ("close_pair", 2)]
)
def test_the_dominated_action_comes_first(type, size):
    for asked in asked_freely("dominated_strategies", type):
        names = printed_actions(asked)[asked.problem.player]
        answers = {claim: ", ".join(names[at] for at in claim) for claim in permutations(range(len(names)), size)}
        assert asked.passing(answers | {(): "none"}) == [asked.key]


@pytest.mark.parametrize("type", ["survivor", "late_survivor"])
def test_the_survivors_are_a_set(type):
    for asked in asked_freely("iterated_removal", type):
        names = printed_actions(asked)[asked.problem.player]
        sets = [kept for size in range(len(names)) for kept in combinations(range(len(names)), size + 1)]
        assert asked.passing({kept: ", ".join(names[at] for at in kept[::-1]) for kept in sets}) == [asked.key]


def test_an_equilibrium_gives_the_row_first():
    for asked in asked_freely("pure_nash", "which"):
        rows, columns = printed_actions(asked)
        cells = product(range(len(rows)), range(len(columns)))
        answers = {(row, column): f"({rows[row]}, {columns[column]})" for row, column in cells}
        assert asked.passing(answers | {(): "None"}) == [asked.key]
