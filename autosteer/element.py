"""All that a filler imports. docs/writing-elements.md is the guide."""

from autosteer.engine.bases import (
    AnswerElement,
    Brief,
    ConsistencyElement,
    Heuristic,
    Level,
    PairwiseElement,
    Redraw,
    RuleOfThumb,
    apart,
    only,
    require,
)
from autosteer.engine.bases import Element as Element  # what the three bases share
from autosteer.engine.distractors import BOTH_MISTAKES, crossed
from autosteer.engine.draws import Range, Rng
from autosteer.engine.rules_of_thumb import highest, lowest, nearest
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
    "Heuristic",
    "Level",
    "PairwiseElement",
    "Person",
    "Printable",
    "Range",
    "Redraw",
    "Rng",
    "Rounded",
    "RuleOfThumb",
    "a",
    "apart",
    "cap",
    "count",
    "crossed",
    "fraction",
    "highest",
    "listing",
    "lowest",
    "money",
    "nearest",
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
