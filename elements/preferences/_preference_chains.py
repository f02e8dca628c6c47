"""Stated preferences that link two alternatives by one chain, and the questions asked about that pair."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import Any, ClassVar, TypeVar

from autosteer.element import AnswerElement, Brief, Rng, only

from ._orders import VERDICTS, Statement, Verdict, descent, implied, tenable
from ._shortlists import preference_list

# A link leads down to something worse, up to something better, or to something equally good.
DOWN, LEVEL, UP = -1, 0, 1
_SLOPES: dict[Verdict, set[int]] = {"first": {DOWN}, "second": {UP}, "indifferent": set(), "undetermined": {DOWN, UP}}


@dataclass(frozen=True)
class Chain:
    names: tuple[str, ...]
    statements: tuple[Statement, ...]
    asked: tuple[int, int]

    @cached_property
    def verdict(self) -> Verdict:
        return implied(self.statements, *self.asked)


C = TypeVar("C", bound=Chain)
# There are few statements, and finding one is quicker than making it.
_statement = cache(Statement)


@cache
def _paths(length: int, verdict: Verdict) -> list[tuple[int, ...]]:
    return [path for path in product((DOWN, LEVEL, UP), repeat=length) if set(path) - {LEVEL} == _SLOPES[verdict]]


@cache
def _fixed_links(path: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """The start and slope of each link of the path, and of the dead ends at the pair itself."""
    dead_ends = [(0, slope) for slope in (DOWN, LEVEL, UP) if slope != path[0]]
    dead_ends += [(len(path), slope) for slope in (DOWN, LEVEL, UP) if slope != -path[-1]]
    return *enumerate(path), *dead_ends


def draw_chain(rng: Rng, brief: Brief) -> Chain:
    """A tree of statements, padded with dead ends so that counting tells nothing.

    Whatever the verdict, each of the pair wins once, loses once and ties once, and the number of ties is the same.
    """
    length = brief.level + 1
    path = rng.choice(_paths(length, brief.evenly(VERDICTS)))
    links = list(_fixed_links(path))
    for slope in path[1:-1]:
        links.append((rng.between(1, length - 1), LEVEL if slope else rng.choice((DOWN, UP))))
    number = rng.shuffled(range(len(links) + 1))
    statements = []
    for end, (start, slope) in enumerate(links, 1):
        left, right = (end, start) if slope == UP or (slope == LEVEL and rng.coin()) else (start, end)
        statements.append(_statement(number[left], number[right], slope != LEVEL))
    return Chain(rng.sample(brief.words["names"], len(number)), rng.shuffled(statements), (number[0], number[length]))


@cache
def misjudgments(key: Verdict, reversal: str) -> tuple[tuple[str, Verdict], ...]:
    """The three wrong verdicts, each after its mistake. `reversal` names the mistake of taking the wrong side."""
    return tuple(_misjudgments(key, reversal))


def _misjudgments(key: Verdict, reversal: str) -> Iterator[tuple[str, Verdict]]:
    for verdict in VERDICTS:
        if verdict == key:
            continue
        if "undetermined" in (key, verdict):
            yield "link_assumed" if key == "undetermined" else "link_missed", verdict
        elif "indifferent" in (key, verdict):
            yield "tie_broken" if key == "indifferent" else "strictness_lost", verdict
        else:
            yield reversal, verdict


class ChainElement(AnswerElement[C]):
    types: ClassVar[Mapping[str, str]] = {
        "pair": "Say what the stated preferences imply about a pair that was not compared.",
        "cycle": "Say which of two further statements about that pair would contradict transitivity.",
    }
    levels = (
        "Six statements, of which two link the pair.",
        "Eight statements, of which three link the pair.",
        "Ten statements, of which four link the pair.",
    )
    mistakes: ClassVar[Mapping[str, str]] = {
        "chain_reversed": "Reads the chain of preferences in the wrong direction.",
        "link_assumed": "Ranks a pair that no chain settles.",
        "link_missed": "Overlooks the chain that settles the pair.",
        "strictness_lost": "Treats a chain with a strict link as indifference.",
        "tie_broken": "Reads a strict preference into a chain of indifferences.",
    }

    def solve(self, problem: C) -> Verdict:
        """Follows the statements from each of the pair towards the other, never moving to something better."""
        return problem.verdict

    def check(self, problem: C) -> Verdict:
        """Adds each ranking of the pair in turn, and has networkx look for a cycle with a strict link."""
        possible = tenable(problem.statements, *problem.asked)
        return "undetermined" if len(possible) == 3 else only(possible)

    def distractors(self, problem: C, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        return iter(misjudgments(self.solve(problem), "chain_reversed"))

    def view(self, problem: C, part: int) -> Mapping[str, Any]:
        return {"preference_list": preference_list}

    def workings(self, problem: C) -> Mapping[str, Any]:
        route = descent([link._replace(strict=False) for link in problem.statements], *problem.asked) or []
        signs = {}
        for left, right, strict in problem.statements:
            signs[left, right], signs[right, left] = ("≻", "≺") if strict else ("~", "~")
        return {"route": [(signs[link.left, link.right], problem.names[link.right]) for link in route]}
