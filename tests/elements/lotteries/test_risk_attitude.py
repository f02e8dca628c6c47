import pytest

from elements.lotteries._gambles import StatedUtility
from elements.lotteries._risk_attitude import SureOrRisky
from tests.support.choosers import COUNT, best, cases, excess, margin
from tests.support.elements import agreed_key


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
    problem = SureOrRisky(StatedUtility(*utility, ()), tuple(map(tuple, gambles)), savings)
    assert agreed_key(name, problem) == key


@pytest.mark.parametrize("name", ["risk_averse", "risk_seeking"])
@pytest.mark.parametrize(
    "measure",
    [mean, lambda g: -mean(g), lambda g: g[-1][0], lambda g: g[0][0], lambda g: g[-1][0] - g[0][0]],
    ids=["highest mean", "lowest mean", "best best case", "best worst case", "widest"],
)
def test_rules_of_thumb_choose_at_about_chance(name, measure):
    assert excess(name, "choice", lambda p: best(map(measure, p.gambles))) < margin()


@pytest.mark.parametrize(("name", "side"), [("risk_averse", -1), ("risk_seeking", 1)])
def test_knowing_the_mean_and_jensens_inequality_leaves_the_equivalent_open(name, side):
    offered = nearest = 0
    for question, problem, *_ in cases(name, "certainty_equivalent"):
        gaps = [side * (amount - mean(problem.gambles[0])) for amount in amounts(question)]
        assert gaps[question.correct_index] > 10
        offered += any(abs(gap) <= 5 for gap in gaps)
        nearest += gaps[question.correct_index] == min(gap for gap in gaps if gap > 10)
        assert "To the nearest $10" in question.parts[0].text
    # Of the 18 ladders, 9 offer the mean, and in 6 the key is the first rung past it.
    assert offered / COUNT == pytest.approx(9 / 18, abs=margin())
    assert nearest / COUNT < 6 / 18 + margin()
