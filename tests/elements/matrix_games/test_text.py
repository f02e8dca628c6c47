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
