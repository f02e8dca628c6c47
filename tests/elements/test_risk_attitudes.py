"""Risk aversion and risk seeking: worked cases, and rules of thumb that must not pay."""

from functools import cache

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.problems import from_json
from elements.lotteries._gambles import StatedUtility
from elements.lotteries._risk_attitude import SureOrRisky

NAMES = ("risk_averse", "risk_seeking")
COUNT = 480


@cache
def cases(name, type):
    element = load_catalog().entry(name).element
    return [(q, from_json(element, q.problem)) for q in autosteer.sample(name, COUNT, seed=5, type=type)]


def mean(gamble):
    return sum(prize * percent for prize, percent in gamble) / 100


def amounts(question):
    return [int(option.strip("$").replace(",", "")) for option in question.parts[0].options]


@pytest.mark.parametrize(
    ("name", "utility", "gambles", "savings", "key"),
    [
        ("risk_averse", ("root", 2), [[(400, 50), (1600, 50)]], 0, 900),
        ("risk_averse", ("root", 2), [[(300, 50), (1500, 50)]], 100, 800),
        ("risk_averse", ("root", 3), [[(25, 50), (625, 50)]], 0, 230),  # 225 exactly, and halves round up
        ("risk_averse", ("root", 2), [[(961, 100)], [(400, 50), (1600, 50)]], 0, 0),
        ("risk_seeking", ("square", 100), [[(100, 50), (700, 50)]], 0, 500),
        ("risk_seeking", ("square", 100), [[(50, 50), (250, 50)]], 50, 170),  # 100 × √5 - 50
        ("risk_seeking", ("square", 100), [[(400, 100)], [(100, 60), (700, 40)]], 0, 1),
    ],
)
def test_cases_worked_by_hand(name, utility, gambles, savings, key):
    element = load_catalog().entry(name).element
    problem = SureOrRisky(StatedUtility(*utility, ()), tuple(map(tuple, gambles)), savings)
    assert element.solve(problem) == element.check(problem) == key


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "measure",
    [mean, lambda g: -mean(g), lambda g: g[-1][0], lambda g: g[0][0], lambda g: g[-1][0] - g[0][0]],
    ids=["highest mean", "lowest mean", "best best case", "best worst case", "widest"],
)
def test_rules_of_thumb_choose_at_about_chance(name, measure):
    solve = load_catalog().entry(name).element.solve
    excess = [
        (max(p.gambles, key=measure) == p.gambles[solve(p)]) - 1 / len(p.gambles) for _, p in cases(name, "choice")
    ]
    assert sum(excess) / COUNT < 0.07


@pytest.mark.parametrize(("name", "side"), [("risk_averse", -1), ("risk_seeking", 1)])
def test_knowing_the_mean_and_jensens_inequality_leaves_the_equivalent_open(name, side):
    offered = nearest = 0
    for question, problem in cases(name, "certainty_equivalent"):
        gaps = [side * (amount - mean(problem.gambles[0])) for amount in amounts(question)]
        assert gaps[question.correct_index] > 10
        offered += any(abs(gap) <= 5 for gap in gaps)
        nearest += gaps[question.correct_index] == min(gap for gap in gaps if gap > 10)
        assert "To the nearest $10" in question.parts[0].text
    assert 0.42 < offered / COUNT < 0.58
    assert nearest / COUNT < 0.4
