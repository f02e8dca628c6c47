import pytest

from autosteer.pages.prose import blocks, typeset


@pytest.mark.parametrize(
    ("plain", "html"),
    [
        ("U = x^0.4 * y^(1/3).", "U = x<sup>0.4</sup> · y<sup>1/3</sup>."),
        ("(2x^(-2) + y^2)^(1/(1 - k)), so", "(2x<sup>−2</sup> + y<sup>2</sup>)<sup>1/(1 - k)</sup>, so"),
        ("p_x <= sqrt(m) in add_sub", "p<sub>x</sub> ≤ √(m) in add_sub"),
        ("x^(<b>)", "x<sup>&lt;b&gt;</sup>"),
    ],
)
def test_formulas_are_typeset_and_markup_stays_text(plain, html):
    assert typeset(plain) == html


def test_a_table_of_paths_is_a_tree():
    (table,) = blocks("| Moves | A | B |\n|-|-|-|\n| In → fight | 0 | 1 |\n| In → yield | 2 | 3 |\n| Out | 4 | 5 |")
    moves = table.tree.moves
    assert {move: end.payoffs for move, end in moves["In"].moves.items()} == {"fight": ["0", "1"], "yield": ["2", "3"]}
    assert (list(moves), moves["Out"].payoffs) == (["In", "Out"], ["4", "5"])


@pytest.mark.parametrize("rows", ["| In | 0 |\n| Out | 1 |", "| In → out | 0 |\n| In → out | 1 |"])
def test_other_tables_stay_tables(rows):
    assert blocks(f"| Moves | A |\n|-|-|\n{rows}")[0].tree is None
