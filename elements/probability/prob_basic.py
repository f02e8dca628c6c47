from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, RuleOfThumb, crossed, require

from . import _prob_basic_rules as rules
from ._close_lot import CloseLot, draw_close_lot, sibling_chances
from ._counts import Lot, Survey

# The sets of traits that an item can have: each alone, each pair, and all three.
GROUPS = ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2))


def _survey(rng: Rng, brief: Brief) -> Survey:
    """Fills in a Venn diagram, and reports its regions either one by one or added up."""
    counts = {group: rng.between(20, 90) if len(group) == 1 else rng.between(4, 24) for group in brief.sizes["groups"]}
    inclusive = rng.coin()
    if inclusive:
        regions = [(set(group), count) for group, count in counts.items()]
        counts = {group: sum(count for region, count in regions if region.issuperset(group)) for group in counts}
    survey = Survey(0, tuple(counts.items()), inclusive, rng.coin())
    # The total is set by the right count and the mistaken one alike, so that neither looks the more natural.
    covered, singles = survey.covered(), survey.singles()
    total = (covered + singles) * 5 // rng.between(25, 75) * 10
    require(total > max(covered, singles), "a probability would exceed 1")
    return replace(survey, total=total)


def _close_survey(rng: Rng, brief: Brief) -> Survey:
    survey = _survey(rng, brief)
    require(survey.inclusive or rng.below(4) == 0, "counts that merely add up are to be the exception")
    return replace(survey, total=survey.total + rng.between(1, 9))


def _lot(rng: Rng, brief: Brief) -> Lot:
    first, second = rng.sample(range(4), 2)
    draws, counts = brief.sizes["draws"], rng.integers(3, brief.sizes["most"], 4)
    if draws == 1:
        return Lot(counts, draws, False, ((first, rng.below(2)),))
    if brief.sizes["kinds"] == 1:
        return Lot(counts, draws, rng.coin(), ((first, rng.between(1, draws)),))
    return Lot(counts, draws, rng.coin(), ((first, 2), (second, rng.between(1, 2))))


def _survey_mistakes(problem: Survey) -> list[tuple[str, Fraction]]:
    def answer(singles_added: bool, opposite: bool) -> Fraction:
        covered = problem.singles() if singles_added else problem.covered()
        return problem.chance(problem.total - covered if opposite else covered)

    return crossed("overlap_counted_twice" if problem.inclusive else "overlap_left_out", "opposite_event", answer)


def _close_survey_mistakes(problem: Survey, rng: Rng) -> list[tuple[str, Fraction]]:
    """The overlap is as often counted once too seldom as once too often, however the counts are stated."""
    covered, twice = problem.covered(), rng.coin()
    overlap = abs(covered - problem.singles())
    slip = rng.choice((-10, 10))
    require(covered + overlap + abs(slip) < problem.total, "a probability could exceed 1")
    mistake, error = ("overlap_counted_twice", overlap) if twice else ("overlap_left_out", -overlap)
    if rng.below(8) == 0:
        mistake, error = "opposite_event", problem.total - 2 * covered

    def answer(miscounted: bool, slipped: bool) -> Fraction:
        return problem.chance(covered + miscounted * error + slipped * slip)

    return crossed(mistake, "carry_slip", answer, 1)


def _lot_mistakes(problem: Lot, rng: Rng) -> list[tuple[str, Fraction]]:
    (_, number), *rest = problem.wanted
    others = [kind for kind in range(len(problem.counts)) if kind not in dict(problem.wanted)]
    if problem.draws == 1:
        return [("wrong_kind", replace(problem, wanted=((kind, number),)).chance()) for kind in others]
    other = rng.choice(others)

    def answer(misread: bool, wrong_kind: bool) -> Fraction:
        wanted = ((other, number), *rest) if wrong_kind else problem.wanted
        return Lot(problem.counts, problem.draws, problem.replaced != misread, wanted).chance()

    return crossed("replacement_misread", "wrong_kind", answer)


def _count_regions(problem: Survey) -> Fraction:
    regions: dict[frozenset[int], int] = {}
    for traits, count in reversed(problem.counts):
        within = sum(size for region, size in regions.items() if region.issuperset(traits))
        regions[frozenset(traits)] = count - within if problem.inclusive else count
    regions[frozenset()] = problem.total - sum(regions.values())
    return Fraction(sum(size for region, size in regions.items() if bool(region) == problem.some), problem.total)


class ProbBasic(AnswerElement[Lot | CloseLot | Survey]):
    """Work out the probability of an event from counts of equally likely outcomes."""

    id = "1.3.a"
    title = "Compute Probabilities of Outcomes"
    module = "1.3"
    prerequisites = ("mult_div",)
    types = {
        "draws": "Random draws from items of several kinds.",
        "overlap": "One draw, where groups overlap.",
        "close_overlap": "The same, with options that lie close together on either side of the key.",
        "close_draws": "Several random draws, with options that lie close together.",
    }
    levels = (
        Level("A single draw, or two overlapping groups.", draws=1, kinds=1, most=30, groups=((0,), (1,), (0, 1))),
        Level(
            "Three draws with or without replacement, or three groups that overlap in pairs.",
            draws=3,
            kinds=1,
            most=12,
            groups=GROUPS[:-1],
        ),
        Level(
            "Five draws and two kinds to count, or three groups with members in common.",
            draws=5,
            kinds=2,
            most=12,
            groups=GROUPS,
        ),
    )
    mistakes = {
        "replacement_misread": "Draws with replacement when there is none, or the reverse.",
        "wrong_kind": "Counts another kind of item.",
        "overlap_counted_twice": "Adds up groups that overlap.",
        "overlap_left_out": "Leaves out the items that are in several groups.",
        "opposite_event": "Gives the probability of the opposite event.",
        "carry_slip": "Is out by ten in adding up the counts.",
        "total_miscounted": "Is out by a few in the number of items of other kinds.",
        **BOTH_MISTAKES,
    }

    def is_retired(self, type: str, level: int) -> bool:
        """In `overlap` the key is the neighbor of the single counts' sum, which is always on offer and always wrong.

        With several `draws`, assuming replacement is right half of the time. A single draw needs no close options.
        """
        return type in ("overlap", "close_draws" if level == 1 else "draws")

    def draw(self, rng: Rng, brief: Brief) -> Lot | Survey:
        if brief.type == "close_draws" and brief.sizes["draws"] > 1:
            return draw_close_lot(rng, brief)
        if brief.type in ("draws", "close_draws"):
            return _lot(rng, brief)
        return _survey(rng, brief) if brief.type == "overlap" else _close_survey(rng, brief)

    def solve(self, problem: Lot | Survey) -> Fraction:
        """Inclusion and exclusion; or the multinomial formula with replacement, and the hypergeometric without."""
        return problem.chance(problem.covered()) if isinstance(problem, Survey) else problem.chance()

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
        if isinstance(problem, CloseLot):
            return sibling_chances(problem, rng)
        if isinstance(problem, Lot):
            return _lot_mistakes(problem, rng)
        # Only `close_overlap` has totals that are not round.
        return _close_survey_mistakes(problem, rng) if problem.total % 10 else _survey_mistakes(problem)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if self.is_retired(type, level):
            return ()
        if type == "close_overlap":
            return rules.groups_added, rules.every_count_added, rules.largest_group, rules.traits_independent
        if level == 1:  # a kind's share is the whole solution
            return rules.kinds_equally_likely, rules.commonest_kind
        return rules.kinds_equally_likely, rules.share_of_kind, rules.always_replaced, rules.one_order

    def view(self, problem: Lot | Survey, part: int) -> Mapping[str, Any]:
        return {"total": sum(problem.counts)} if isinstance(problem, Lot) else {}
