"""All that a filler imports. docs/writing-elements.md is the guide."""

from autosteer.engine.bases import (
    AnswerElement,
    Brief,
    ConsistencyElement,
    Level,
    PairwiseElement,
    Redraw,
    apart,
    only,
    require,
)
from autosteer.engine.bases import Element as Element  # what the three bases share
from autosteer.engine.distractors import BOTH_MISTAKES, crossed
from autosteer.engine.draws import Range, Rng
from autosteer.wording.numbers import Exact, Printable, Rounded, fraction, money, number, percent, places, sig, signed
from autosteer.wording.people import Cast, Person
from autosteer.wording.phrases import a, cap, count, listing, ordinal, word
from autosteer.wording.tables import payoff_table, table

__all__ = [
    "BOTH_MISTAKES",
    "AnswerElement",
    "Brief",
    "Cast",
    "ConsistencyElement",
    "Exact",
    "Level",
    "PairwiseElement",
    "Person",
    "Printable",
    "Range",
    "Redraw",
    "Rng",
    "Rounded",
    "a",
    "apart",
    "cap",
    "count",
    "crossed",
    "fraction",
    "listing",
    "money",
    "number",
    "only",
    "ordinal",
    "payoff_table",
    "percent",
    "places",
    "require",
    "sig",
    "signed",
    "table",
    "word",
]
