"""Stated preferences that link two alternatives by one chain, and the questions asked about that pair."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Any, ClassVar, TypeVar

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from ._chain_rules import CHAIN_RULES, strength_of_rivals
from ._chains import Chain
from ._orders import VERDICTS, Statement, Verdict, descent, implied, misjudgments, tenable

# A link leads down to something worse, up to something better, or to something equally good.
DOWN, FLAT, UP = -1, 0, 1
_SLOPES: dict[Verdict, set[int]] = {"first": {DOWN}, "second": {UP}, "indifferent": set(), "undetermined": {DOWN, UP}}


C = TypeVar("C", bound=Chain)


@cache  # listing them anew would add about 15% to the time that a question takes
def _paths(length: int, verdict: Verdict) -> list[tuple[int, ...]]:
    return [path for path in product((DOWN, FLAT, UP), repeat=length) if set(path) - {FLAT} == _SLOPES[verdict]]


def draw_chain(rng: Rng, brief: Brief) -> Chain:
    """A tree of statements, padded with dead ends so that counting tells nothing.

    Whatever the verdict, each of the pair wins once, loses once and ties once, and the number of ties is the same.
    """
    length = brief.sizes["links"]
    path = rng.choice(_paths(length, brief.evenly(VERDICTS)))
    # Each link has a start and a slope, and leads to a new alternative. Those of the path come first.
    links = list(enumerate(path))
    links += [(0, slope) for slope in (DOWN, FLAT, UP) if slope != path[0]]
    links += [(length, slope) for slope in (DOWN, FLAT, UP) if slope != -path[-1]]
    for slope in path[1:-1]:
        links.append((rng.between(1, length - 1), FLAT if slope else rng.choice((DOWN, UP))))
    number = rng.shuffled(range(len(links) + 1))
    statements = []
    for end, (start, slope) in enumerate(links, 1):
        left, right = (end, start) if slope == UP or (slope == FLAT and rng.coin()) else (start, end)
        statements.append(Statement(number[left], number[right], slope != FLAT))
    return Chain(rng.sample(brief.words["names"], len(number)), rng.shuffled(statements), (number[0], number[length]))


class ChainElement(AnswerElement[C]):
    types: ClassVar[Mapping[str, str]] = {
        "pair": "Say what the stated preferences imply about a pair that was not compared.",
        "cycle": "Say which of two further statements about that pair would contradict transitivity.",
    }
    levels = (
        Level("Six statements, of which two link the pair.", links=2),
        Level("Eight statements, of which three link the pair.", links=3),
        Level("Ten statements, of which four link the pair.", links=4),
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
        return implied(problem.statements, *problem.asked)

    def check(self, problem: C) -> Verdict:
        """Adds each ranking of the pair in turn, and has networkx look for a cycle with a strict link."""
        possible = tenable(problem.statements, *problem.asked)
        return "undetermined" if len(possible) == 3 else only(possible)

    def distractors(self, problem: C, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        return misjudgments(self.solve(problem), "chain_reversed")

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[C]]:
        # At level 1 the pair's rivals are the whole list, and their records spell out both links of the chain.
        return CHAIN_RULES if level == 1 else (*CHAIN_RULES, strength_of_rivals)

    def workings(self, problem: C) -> Mapping[str, Any]:
        route = descent([link._replace(strict=False) for link in problem.statements], *problem.asked) or []
        signs = {}
        for left, right, strict in problem.statements:
            signs[left, right], signs[right, left] = ("≻", "≺") if strict else ("~", "~")
        return {"route": [(signs[here, there], problem.names[there]) for here, there in pairwise(route)]}
