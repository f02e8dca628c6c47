"""Where one model goes wrong, as the report tells it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from autosteer.engine.rules import PAIRWISE, PAIRWISE_ROLES, parse_pairs
from autosteer.evaluation.diagnostics import pairwise_roles
from autosteer.evaluation.gradebook import Gradebook
from autosteer.evaluation.grades import Grade
from autosteer.evaluation.scorecard import Scorecard, commonest_mistakes

_WEAKEST = 8
_FAILURES_PER_ELEMENT = 3


class Pattern(NamedTuple):
    roles: tuple[str, ...]
    passes: bool


class Findings(NamedTuple):
    number: int
    name: str
    card: Scorecard
    weakest: list[str]
    mistakes: dict[str, list[tuple[str, str, int]]]  # by form
    patterns: dict[str, Counter[Pattern]]  # by element, as is the next
    failures: dict[str, list[Grade]]


def findings_on(number: int, name: str, card: Scorecard, book: Gradebook) -> Findings:
    imperfect = [element for element, found in card["elements"].items() if found["score"] < 1]
    imperfect.sort(key=lambda element: card["elements"][element]["normalized"])
    mistakes = {form: made for form, found in card["forms"].items() if (made := commonest_mistakes(found))}
    grades = book.headline.grades
    return Findings(number, name, card, imperfect[:_WEAKEST], mistakes, _patterns(grades), _failures(grades))


def parts_at_fault(grade: Grade) -> list[int]:
    """Those with no answer or, in a question of pairs, an undecided one. Otherwise the parts fail together."""
    choices = [prediction.choice for prediction in grade.predictions]
    faulty = [place for place, choice in enumerate(choices) if choice is None]
    if _is_of_pairs(grade):
        pairs = parse_pairs(str(grade.question.rule))
        faulty += [place for place, pair in enumerate(pairs) if choices[place] == pair.cannot_decide]
    return sorted(faulty) or list(range(len(choices)))


def _is_of_pairs(grade: Grade) -> bool:
    return str(grade.question.rule).partition(":")[0] == PAIRWISE


def _patterns(grades: Iterable[Grade]) -> dict[str, Counter[Pattern]]:
    """A question of pairs has one for each part."""
    patterns: dict[str, Counter[Pattern]] = defaultdict(Counter)
    for grade in grades:
        if grade.question.rule and grade.status in ("passed", "failed"):
            counts = patterns[grade.question.traits.element]
            if _is_of_pairs(grade):
                roles = pairwise_roles(grade)
                counts.update(Pattern((role,), role != PAIRWISE_ROLES[-1]) for role in roles)
            elif grade.roles:
                counts[Pattern(grade.roles, grade.status == "passed")] += 1
    return patterns


def _failures(grades: Iterable[Grade]) -> dict[str, list[Grade]]:
    failures: dict[str, list[Grade]] = defaultdict(list)
    for grade in grades:
        if grade.status in ("failed", "unparsed"):
            shown = failures[grade.question.traits.element]
            if len(shown) < _FAILURES_PER_ELEMENT and all(other.question is not grade.question for other in shown):
                shown.append(grade)
    return failures
