import pytest

from elements.matrix_games._draw import Stage
from elements.matrix_games._model import COLUMN
from elements.matrix_games._text import Telling
from tests.support.matrix_games import UNEQUAL


def test_prose_gives_each_side_its_own_move_and_payoffs():
    stage = Stage(UNEQUAL, (("waits", "cuts 5%"), ("tea", "jam")), COLUMN, True)
    assert Telling(stage, ["sells {}", "{}"], "the mill").payoffs().split("\n\n")[1] == (
        "Take the case in which the mill cuts 5%."
        " If <name> <sells> tea, then the mill gets 5 and <name> <gets> 0."
        " If <name> <sells> jam, then the mill gets 1 and <name> <gets> 1."
    )


def test_months_and_weekdays_are_listed_by_the_calendar_with_their_own_payoffs():
    stage = Stage(UNEQUAL, (("May", "April"), ("Friday", "Monday")), COLUMN, False)
    telling = Telling(stage, ["picks {}"], "the mill")
    assert "| Monday | Friday |" in telling.payoffs()
    assert "| April | (1, 1) | (5, 0) |\n| May | (0, 5) | (3, 4) |" in telling.payoffs()
    assert telling.mix(COLUMN, (70, 30)) == '"Monday" with probability 30% and "Friday" with probability 70%'


@pytest.mark.parametrize("in_prose", [False, True])
def test_a_renamed_action_never_shows_its_stored_name(in_prose):
    stage = Stage(UNEQUAL, (("tea", "jam"),) * 2, COLUMN, in_prose)
    telling = Telling(stage, ["sells {}"], "the mill", renamed={"jam": "jelly"})
    for text in telling.payoffs(), telling.mix(COLUMN, (70, 30)), telling.listed(COLUMN, (0, 1)):
        assert "jelly" in text.lower()
        assert "jam" not in text.lower()
