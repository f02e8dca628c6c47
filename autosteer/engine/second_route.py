"""Solves a problem again by its element's second route, and compares that with the rows that ask it."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from autosteer.engine.bases import AnswerElement, ConsistencyElement, PairwiseElement, Redraw
from autosteer.engine.filling import Filled
from autosteer.engine.rules import parse_pairs, parse_rule
from autosteer.engine.telling import filler_error

Rows = Sequence[Mapping[str, Any]]


def disagreement(filled: Filled, rows: Rows) -> str | None:
    """What is wrong with the key or the rule in a question's rows, if anything."""
    telling = filled.telling
    element = telling.entry.element
    try:
        if isinstance(element, AnswerElement) and element.grading(telling.template.type) == "answer":
            return _key_disagreement(element, filled, rows[0])
        if isinstance(element, PairwiseElement):
            return _pairs_disagreement(element.alternatives(telling.problem), rows)
        assert isinstance(element, ConsistencyElement)
        return _rule_disagreement(element, telling.problem, rows)
    except Redraw as redraw:
        return f"the second route finds that {redraw}"
    except Exception as error:
        raise filler_error(error, telling.entry, telling.template, telling.seed) from error


def _key_disagreement(element: AnswerElement[Any], filled: Filled, row: Mapping[str, Any]) -> str | None:
    keyed, checked = filled.values[row["correct_index"]], element.check(filled.telling.problem)
    return None if keyed == checked else f"the first route gives {keyed} but the second gives {checked}"


def _rule_disagreement(element: ConsistencyElement[Any], problem: Any, rows: Rows) -> str | None:
    _, tokens = parse_rule(rows[0]["consistency_rule"])
    passing = {
        tuple(row["option_roles"][int(digit)] for row, digit in zip(rows, token, strict=True)) for token in tokens
    }
    rational = set(element.rational_choices(problem))
    if passing != rational:
        return f"the rule passes {sorted(passing)} but rational agents choose {sorted(rational)}"
    return None


def _pairs_disagreement(names: Sequence[str], rows: Rows) -> str | None:
    """Reads the options as a person would, without their roles."""
    pairs = parse_pairs(rows[0]["consistency_rule"])
    if sorted(tuple(sorted(pair[:2])) for pair in pairs) != list(combinations(range(len(names)), 2)):
        return "the rule does not compare each pair of alternatives once"
    for row, pair in zip(rows, pairs, strict=True):
        a, b = names[pair.a], names[pair.b]
        expected = {
            pair.first: ("prefer", a, b),
            pair.second: ("prefer", b, a),
            pair.indifferent: ("indifferent",),
            pair.cannot_decide: ("cannot",),
        }
        if not _first_appear_in_order(names, row["question_text"]):
            return f"part {row['part']} does not list the alternatives in the order that the rule numbers them"
        if len(expected) < 4 or not all(_first_appear_in_order(w, row["options"][i]) for i, w in expected.items()):
            return f"the rule's token for part {row['part']} does not match its options"
    return None


def _first_appear_in_order(phrases: Sequence[str], text: str) -> bool:
    found = [re.search(rf"\b{re.escape(phrase.lower())}", text.lower()) for phrase in phrases]
    places = [match.start() for match in found if match]
    return len(places) == len(phrases) and places == sorted(places)
