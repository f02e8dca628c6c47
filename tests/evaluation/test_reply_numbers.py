from fractions import Fraction

import pytest

from autosteer.evaluation.replies.numbers import Number, leading_number
from autosteer.evaluation.replies.plain_text import plain


def parse_number(text):
    """The number that is the whole of a text, which may have Markdown or LaTeX."""
    text = plain(text)
    found = leading_number(text)
    return found[0] if found and found[1] == len(text) else None


@pytest.mark.parametrize(
    ("text", "value", "precision", "kind"),
    [
        ("52.6%", "0.526", "0.001", "percentage"),
        (r"$52.60\%$", "0.526", "0.0001", "percentage"),
        ("7 per cent", "0.07", "0.01", "percentage"),
        (".526", "0.526", "0.001", ""),
        ("$0.526$", "0.526", "0.001", ""),
        (r"\frac{263}{500}", "0.526", "0", ""),
        (r"-2\tfrac{1}{4}", "-2.25", "0", ""),
        ("−$1,250.50", "-1250.5", "0.01", "money"),
        (r"\$1{,}250", "1250", "1", "money"),
        ("2.3 million dollars", "2300000", "100000", "money"),
        ("1.2e3", "1200", "100", ""),
        (r"1.2 \times 10^{-3}", "0.0012", "0.0001", ""),
    ],
)
def test_a_number_keeps_how_it_was_written(text, value, precision, kind):
    assert parse_number(text) == Number(Fraction(value), Fraction(precision), kind == "percentage", kind == "money")


@pytest.mark.parametrize("text", ["", "$", "1/0", "2*3", "1,25", "1.2.3", "1e99999", "9" * 5000, "--4", "4 or 5"])
def test_what_is_not_one_number(text):
    assert parse_number(text) is None
