from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from math import comb
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Rng, crossed, require

from ._chances import stock, tallies

_GROUPS = [group for size in (1, 2, 3) for group in combinations(range(3), size)]
_COUNTED = {1: [(0,), (1,), (0, 1)], 2: _GROUPS[:-1], 3: _GROUPS}  # by level
# The groups of traits that take in each region of a Venn diagram.
_COUNTED_IN = {region: [group for group in _GROUPS if set(group) <= set(region)] for region in _GROUPS}


@dataclass(frozen=True)
class Lot:
    counts: tuple[int, ...]  # of each kind
    draws: int
    replaced: bool
    wanted: tuple[tuple[int, int], ...]  # a kind, and exactly how many of it must be drawn

    def parts(self) -> list[tuple[int, int]]:
        """How many there are and how many are drawn, for each wanted kind and then for all the others together."""
        parts, others, rest = [], sum(self.counts), self.draws
        for kind, number in self.wanted:
            parts.append((self.counts[kind], number))
            others, rest = others - self.counts[kind], rest - number
        return [*parts, (others, rest)] if rest else parts

    def orders(self) -> int:
        ways, left = 1, self.draws
        for _, number in self.parts():
            ways, left = ways * comb(left, number), left - number
        return ways


@dataclass(frozen=True)
class Survey:
    total: int
    counts: tuple[tuple[tuple[int, ...], int], ...]  # some traits, and how many items have them
    inclusive: bool  # whether a count takes in the items that have further traits too
    some: bool  # whether the event is having at least one trait, or having none

    def covered(self) -> int:
        """How many items have at least one trait."""
        return sum([-count if self.inclusive and len(traits) == 2 else count for traits, count in self.counts])

    def singles(self) -> int:
        return sum([count for traits, count in self.counts if len(traits) == 1])

    def chance(self, covered: int) -> Fraction:
        return Fraction(covered if self.some else self.total - covered, self.total)


def _chance(parts: list[tuple[int, int]], total: int, replaced: bool) -> Fraction:
    """That of drawing the stated number from each part of a lot."""
    ways, draws = 1, 0
    for count, number in parts:
        draws += number
        ways *= comb(draws, number) * count**number if replaced else comb(count, number)
    return Fraction(ways, total**draws if replaced else comb(total, draws))


def _survey(rng: Rng, level: int) -> Survey:
    regions = {group: rng.between(20, 90) if len(group) == 1 else rng.between(4, 24) for group in _COUNTED[level]}
    inclusive = rng.coin()
    counts = tuple(regions.items())
    if inclusive:
        totals = dict.fromkeys(regions, 0)
        for region, size in counts:
            for group in _COUNTED_IN[region]:
                totals[group] += size
        counts = tuple(totals.items())
    survey = Survey(0, counts, inclusive, rng.coin())
    # The total is set by the right count and the mistaken one alike, so that neither looks the more natural.
    covered, singles = survey.covered(), survey.singles()
    total = (covered + singles) * 5 // rng.between(25, 75) * 10
    require(total > max(covered, singles), "a probability would exceed 1")
    return Survey(total, counts, inclusive, survey.some)


def _lot(rng: Rng, level: int) -> Lot:
    first, second = rng.sample(range(4), 2)
    if level == 1:
        return Lot(rng.integers(3, 30, 4), 1, False, ((first, rng.below(2)),))
    counts = rng.integers(3, 12, 4)
    if level == 2:
        return Lot(counts, 3, rng.coin(), ((first, rng.between(1, 3)),))
    return Lot(counts, 5, rng.coin(), ((first, 2), (second, rng.between(1, 2))))


def _count_regions(problem: Survey) -> Fraction:
    regions: dict[frozenset[int], int] = {}
    for traits, count in reversed(problem.counts):
        within = sum(size for region, size in regions.items() if region.issuperset(traits))
        regions[frozenset(traits)] = count - within if problem.inclusive else count
    regions[frozenset()] = problem.total - sum(regions.values())
    return Fraction(sum(size for region, size in regions.items() if bool(region) == problem.some), problem.total)


class ProbBasic(AnswerElement[Lot | Survey]):
    """Work out the probability of an event from counts of equally likely outcomes."""

    id = "1.3.a"
    title = "Compute Probabilities of Outcomes"
    module = "1.3"
    prerequisites = ("mult_div",)
    types = {"draws": "Random draws from items of several kinds.", "overlap": "One draw, where groups overlap."}
    levels = (
        "A single draw, or two overlapping groups.",
        "Three draws with or without replacement, or three groups that overlap in pairs.",
        "Five draws and two kinds to count, or three groups with members in common.",
    )
    mistakes = {
        "replacement_misread": "Draws with replacement when there is none, or the reverse.",
        "wrong_kind": "Counts another kind of item.",
        "overlap_counted_twice": "Adds up groups that overlap.",
        "overlap_left_out": "Leaves out the items that are in several groups.",
        "opposite_event": "Gives the probability of the opposite event.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Lot | Survey:
        return _lot(rng, brief.level) if brief.type == "draws" else _survey(rng, brief.level)

    def solve(self, problem: Lot | Survey) -> Fraction:
        """Inclusion and exclusion; or the multinomial formula with replacement, and the hypergeometric without."""
        if isinstance(problem, Survey):
            return problem.chance(problem.covered())
        return _chance(problem.parts(), sum(problem.counts), problem.replaced)

    def check(self, problem: Lot | Survey) -> Fraction:
        """Lists the sample space: the regions of a Venn diagram, or every sequence of kinds that can be drawn."""
        if isinstance(problem, Survey):
            return _count_regions(problem)
        favorable = possible = 0
        for sequence in product(range(len(problem.counts)), repeat=problem.draws):
            left, ways = list(problem.counts), 1
            for kind in sequence:
                ways *= left[kind]
                left[kind] -= not problem.replaced
            possible += ways
            favorable += ways * all(sequence.count(kind) == number for kind, number in problem.wanted)
        return Fraction(favorable, possible)

    def distractors(self, problem: Lot | Survey, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        if isinstance(problem, Survey):
            counts = problem.covered(), problem.singles()
            mistake = "overlap_counted_twice" if problem.inclusive else "overlap_left_out"
            return crossed(
                mistake, "opposite_event", lambda wrong, flip: problem.chance(abs(flip * problem.total - counts[wrong]))
            )
        (_, number), *rest = problem.wanted
        taken, total = dict(problem.wanted), sum(problem.counts)
        others = [kind for kind in range(len(problem.counts)) if kind not in taken]
        if problem.draws == 1:
            sizes = [problem.counts[kind] for kind in others]
            return [("wrong_kind", Fraction(size if number else total - size, total)) for size in sizes]
        misread = Lot(problem.counts, problem.draws, problem.replaced, ((rng.choice(others), number), *rest))
        parts = problem.parts(), misread.parts()
        return crossed(
            "replacement_misread",
            "wrong_kind",
            lambda flip, wrong: _chance(parts[wrong], total, problem.replaced != flip),
        )

    def view(self, problem: Lot | Survey, part: int) -> Mapping[str, Any]:
        return {"total": sum(problem.counts), "stock": stock} if isinstance(problem, Lot) else {"tallies": tallies}
