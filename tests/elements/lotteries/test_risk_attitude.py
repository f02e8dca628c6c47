import pytest

from autosteer.engine.seeds.tells import CLASSIC_SHARE
from elements.lotteries._gambles import StatedUtility
from elements.lotteries._sure_or_risky import SureOrRisky
from tests.support.choosers import COUNT, best, cases, excess, margin
from tests.support.elements import agreed_key, drawn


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
    # The mean is always wrong, so seeds are passed over until it is on offer no more than it must be.
    assert offered / COUNT == pytest.approx(CLASSIC_SHARE, abs=margin())
    # In 6 of the 18 ladders the key is the first rung past the mean.
    assert nearest / COUNT < 6 / 18 + margin()


@pytest.mark.parametrize("name", ["risk_averse", "risk_seeking"])
def test_the_small_sum_of_level_3_is_a_payment_and_not_all_of_someones_wealth(name):
    for question, problem, *_ in drawn(name, 16, level=3):
        assert f"will also receive ${problem.savings:,} " in question.parts[0].text
        assert "in savings" not in question.parts[0].text
