"""Stated preferences that link two alternatives by one chain, and the questions asked about that pair."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Any, ClassVar, TypeVar

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from ._chain_rules import CHAIN_RULES, end_links, strength_of_rivals
from ._chains import Chain
from ._orders import VERDICTS, Statement, Verdict, implied, misjudgments, tenable

# A link leads down to something worse, up to something better, or to something equally good.
DOWN, FLAT, UP = -1, 0, 1
_SLOPES: dict[Verdict, set[int]] = {"first": {DOWN}, "second": {UP}, "indifferent": set(), "undetermined": {DOWN, UP}}
LONG = ("long_pair", "long_cycle")

Link = tuple[int, int]  # a start and a slope; it leads to a new alternative, and those of the path come first
C = TypeVar("C", bound=Chain)


@cache  # listing them anew would add about 15% to the time that a question takes
def _paths(length: int, verdict: Verdict) -> list[tuple[int, ...]]:
    return [path for path in product((DOWN, FLAT, UP), repeat=length) if set(path) - {FLAT} == _SLOPES[verdict]]


def _short_links(rng: Rng, length: int, verdict: Verdict) -> list[Link]:
    """Whatever the verdict, each of the pair wins once, loses once and ties once."""
    path = rng.choice(_paths(length, verdict))
    links = list(enumerate(path))
    links += [(0, slope) for slope in (DOWN, FLAT, UP) if slope != path[0]]
    return links + [(length, slope) for slope in (DOWN, FLAT, UP) if slope != -path[-1]]


def _long_links(rng: Rng, length: int, verdict: Verdict) -> list[Link]:
    """The path has only the strict links that the verdict needs, and none at an end, which would give it away."""
    strict = sorted(_SLOPES[verdict])
    path = FLAT, *rng.shuffled(strict + [FLAT] * (length - 2 - len(strict))), FLAT
    return [*enumerate(path), (0, rng.choice((DOWN, UP))), (length, rng.choice((DOWN, UP)))]


def draw_chain(rng: Rng, brief: Brief) -> Chain:
    """A tree of statements, padded with dead ends so that the number of ties is the same whatever the verdict."""
    is_long = brief.type in LONG
    length = brief.sizes["long_links" if is_long else "links"]
    links = (_long_links if is_long else _short_links)(rng, length, brief.evenly(VERDICTS))
    for _, slope in links[1 : length - 1]:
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
        "long_pair": "As `pair`, with two more links in the chain, whose ends don't give the answer away.",
        "long_cycle": "As `cycle`, with such a chain.",
    }
    levels = (
        Level("Six statements, of which two link the pair; in a long type, eight and four.", links=2, long_links=4),
        Level("Eight statements, of which three link the pair; or ten and five.", links=3, long_links=5),
        Level("Ten statements, of which four link the pair; or twelve and six.", links=4, long_links=6),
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
        if type in LONG:
            return *CHAIN_RULES, strength_of_rivals, end_links
        # At level 1 the end links are the whole chain, and the records of the pair's rivals spell out both.
        return CHAIN_RULES if level == 1 else (*CHAIN_RULES, strength_of_rivals)

    def is_retired(self, type: str, level: int) -> bool:
        # The end links settle most of these, and no choice of seeds brings that near chance.
        return type not in LONG and level > 1

    def workings(self, problem: C) -> Mapping[str, Any]:
        signs = {}
        for left, right, strict in problem.statements:
            signs[left, right], signs[right, left] = ("≻", "≺") if strict else ("~", "~")
        return {"route": [(signs[here, there], problem.names[there]) for here, there in pairwise(problem.route())]}
