"""Games and measures for the tests of matrix games and repeated games."""

import re
from math import sqrt

from hypothesis import settings
from hypothesis import strategies as st

from elements.matrix_games._draw import Stage
from elements.matrix_games._model import COLUMN, ROW, Game, transposed
from tests.support.elements import agreed_key, drawn

DILEMMA = Game(((3, 0), (5, 1)), ((3, 5), (0, 1)))
PENNIES = Game(((1, -1), (-1, 1)), ((-1, 1), (1, -1)))
BATTLE = Game(((6, 0), (0, 3)), ((3, 0), (0, 6)))
UNEQUAL = Game(((3, 0), (5, 1)), ((4, 5), (0, 1)))
# Right goes first, then Down, then Left.
SOLVABLE = Game(((1, 1, 0), (0, 0, 2)), ((0, 2, 1), (3, 1, 0)))

seeded = settings(derandomize=True, max_examples=40, deadline=None)


@st.composite
def games(draw, fewest=2, largest=4):
    rows, columns = draw(st.integers(fewest, 4)), draw(st.integers(fewest, 4))
    matrix = st.tuples(*[st.tuples(*[st.integers(-largest, largest)] * columns)] * rows)
    return Game(draw(matrix), draw(matrix))


def swap_players(game):
    return Game(transposed(game.column_payoffs), transposed(game.row_payoffs))


def bare(game):
    """A stage whose actions have no names."""
    return Stage(game, (), ROW, False)


def assert_both_routes_give(name, problem, key):
    assert agreed_key(name, problem) == key


def sample(name, type=None):
    """The tests of an element share these questions."""
    cases = [case for case in drawn(name, 720) if type in (case.question.type, None)]
    assert cases
    return cases


def assert_hit_rate(trials):
    """Each trial is whether a guess hit, and its chance by design. The hits are within three standard errors."""
    hits, chances = zip(*trials, strict=True)
    assert abs(sum(hits) - sum(chances)) < 3 * sqrt(sum(chance * (1 - chance) for chance in chances))


def assert_chance(cases, guess):
    """The guess is the key as often as a blind one would be."""
    assert_hit_rate((guess(problem, options) == key, 1 / len(options)) for _, problem, key, options in cases)


def assert_no_story_says_they(name):
    """Of the speaker and the rival, which would be wrong in the first and second person."""
    for case in sample(name):
        setup = case.question.parts[0].text.partition("\n")[0]
        assert not re.search(r"\b(They|Their)\b|[Tt]he two (are|have|share|compete)\b", setup)
        assert not re.search(r"\b(Both|Each) (must|will|wants?|sells?|draws|sets)\b", setup)


def best_by(measure, lines):
    return max(range(len(lines)), key=lambda action: measure(lines[action]))


def richest(stage):
    return divmod(best_by(sum, stage.cells), stage.game.shape[COLUMN])
