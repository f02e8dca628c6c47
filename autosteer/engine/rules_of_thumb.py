"""What a reader who skips the work would pick. docs/writing-elements.md is the guide."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from autosteer.engine.bases import AnswerElement, Element, Heuristic, RuleOfThumb

T = TypeVar("T")


def highest(options: Iterable[T], score: Callable[[T], Any]) -> list[T]:
    """All that tie for the highest score."""
    return _tied(options, score, max)


def lowest(options: Iterable[T], score: Callable[[T], Any]) -> list[T]:
    """All that tie for the lowest score."""
    return _tied(options, score, min)


def nearest(options: Iterable[T], estimate: Any) -> list[T]:
    """The numbers that lie closest to an estimate."""
    return lowest(options, lambda option: abs(option - estimate))


def _tied(options: Iterable[T], score: Callable[[T], Any], best: Callable[[list[Any]], Any]) -> list[T]:
    scored = [(score(option), option) for option in options]
    top = best([value for value, _ in scored]) if scored else None
    return [option for value, option in scored if value == top]


class Rule(NamedTuple):
    """A rule of thumb, or the choice of the option nearest to a heuristic's answer."""

    name: str
    meaning: str
    pick: RuleOfThumb[Any]

    def shares(self, problem: Any, options: Sequence[Any]) -> list[float]:
        """How likely each option is to be taken. Ties are broken at random, and no pick is a guess."""
        picked = self.pick(problem, options)
        tied = picked if isinstance(picked, list) and picked not in options else [picked]
        taken = [option in tied for option in options]
        count = sum(taken)
        return [each / count if count else 1 / len(options) for each in taken]


def rules_for(element: Element[Any], type: str, level: int) -> list[Rule]:
    if not isinstance(element, AnswerElement) or element.grading(type) != "answer":
        return []
    named = [Rule(*_named(rule), rule) for rule in element.rules_of_thumb(type, level)]
    return named + [Rule(*_named(each), _nearest_to(each)) for each in element.heuristics(type, level)]


def rule_meanings(element: Element[Any]) -> dict[str, str]:
    """Of all of an element's rules, by name."""
    kinds = ((type, level) for type in element.types for level in range(1, len(element.levels) + 1))
    return {rule.name: rule.meaning for kind in kinds for rule in rules_for(element, *kind)}


def function_name(function: Callable[..., Any]) -> str:
    return function.__name__.lstrip("_")


def _named(function: Callable[..., Any]) -> tuple[str, str]:
    summary = (function.__doc__ or "").strip().split("\n\n")[0]
    return function_name(function), " ".join(summary.split())


def _nearest_to(heuristic: Heuristic[Any]) -> RuleOfThumb[Any]:
    return lambda problem, options: nearest(options, heuristic(problem))
