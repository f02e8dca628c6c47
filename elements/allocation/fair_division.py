from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require

from . import _division as division
from ._division_routes import length_by_cut_and_choose, length_by_moving_knife, worth_up_to
from ._division_text import bundles, in_turn, sections, value_table
from ._divisions import POINTS, draw_alike_values, draw_bundles, draw_item_values

WORDING = {"value_table": value_table, "sections": sections, "in_turn": in_turn, "bundles": bundles}
GUARANTEES = ("envy_free", "proportional", "neither")
TURNS = ((0, 1, 0, 1, 0), (0, 1, 2, 0, 1, 2), (0, 1, 2, 2, 1, 0, 0, 1))
# By level: people, and items or sections.
ALLOCATIONS = ((3, 4), (3, 6), (4, 8))
STRIPS = ((2, 4), (3, 5), (4, 5))
Table = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Draft:
    items: tuple[str, ...]
    values: Table
    turns: tuple[int, ...]
    holder: int
    valuer: int

    @cached_property
    def worth(self) -> list[list[int]]:
        picks = division.take_turns(self.values, self.turns)
        return division.bundle_values(self.values, [self.turns[picks.index(item)] for item in range(len(picks))])


@dataclass(frozen=True)
class Allocation:
    items: tuple[str, ...]
    values: Table
    owners: tuple[int, ...]

    @cached_property
    def standard(self) -> str:
        return division.guarantee(self.values, self.owners)


@dataclass(frozen=True)
class Strip:
    values: Table
    length: int  # of a section
    asked: int
    cutter: int | None  # in cut-and-choose; the moving knife has none

    @cached_property
    def outcome(self) -> tuple[dict[int, Fraction], bool]:
        """The length that each person gets, and whether a tie had to be broken."""
        values, cutter = self.values, self.cutter
        stops, tied = division.knife_stops(values) if cutter is None else division.cutting_stops(values, cutter)
        return division.piece_lengths(stops, self.length), tied


Division = Draft | Allocation | Strip


def draw_draft(rng: Rng, brief: Brief) -> Draft:
    order = rng.shuffled(range(max(TURNS[brief.level - 1]) + 1))
    turns = tuple([order[turn] for turn in TURNS[brief.level - 1]])
    values, pair = draw_alike_values(rng, len(order), len(turns)), rng.sample(order, 2)
    return Draft(rng.sample(brief.words["goods"], len(turns)), values, turns, brief.evenly(pair), brief.evenly(pair))


def draw_allocation(rng: Rng, brief: Brief) -> Allocation:
    people, count = ALLOCATIONS[brief.level - 1]
    key, odd_one = brief.evenly(GUARANTEES), rng.below(people)
    owners = rng.shuffled([item % people for item in range(count)])
    holdings: list[list[int]] = [[] for _ in range(people)]
    for item, owner in enumerate(owners):
        holdings[owner].append(item)
    rows = []
    for person in range(people):
        own, others = draw_bundles(rng, people, key if person == odd_one else "envy_free")
        worth = list(rng.shuffled(others))
        worth.insert(person, own)
        rows.append(draw_item_values(rng, worth, holdings))
    return Allocation(rng.sample(brief.words["goods"], count), tuple(rows), owners)


def draw_strip(rng: Rng, brief: Brief) -> Strip:
    people, count = STRIPS[brief.level - 1]
    values = tuple([tuple([2 * v for v in rng.split(POINTS // 2, count, least=3)]) for _ in range(people)])
    length, asked = rng.whole(brief.ranges["length"]), brief.evenly(range(people))
    strip = Strip(values, length, asked, brief.evenly(range(people)) if people == 2 else None)
    require(not strip.outcome[1], "the chooser is indifferent, or two people call at once")
    return strip


class FairDivision(AnswerElement[Division]):
    """Carry out a procedure for dividing goods, and tell which standard of fairness a division meets."""

    id = "4.2.d"
    title = "Fair Division Algorithms"
    module = "4.2"
    prerequisites = ("add_sub", "mult_div")
    types = {
        "taking_turns": "What a bundle is worth after people pick items in turn.",
        "guarantee": "Whether a division is envy-free, only proportional, or neither.",
        "cutting": "How much of a strip someone gets from cut-and-choose (level 1) or the moving knife.",
    }
    levels = (
        "Up to three people and five goods.",
        "Three people and five or six goods.",
        "Eight items, or four claimants.",
    )
    mistakes = {
        "wrong_values": "Values the bundle, or cuts the strip, by another person's values.",
        "wrong_share": "Answers for another person's share.",
        "wrong_share_and_values": "Takes another person's share and another's values.",
        "proportional_taken_for_envy_free": "Infers that nobody is envious because all have their fair share.",
        "shortfall_missed": "Overlooks that someone has less than a fair share.",
        "fairness_understated": "Denies a standard that the division meets.",
    }

    def option_count(self, type: str, level: int) -> int:
        return {"taking_turns": 4, "guarantee": len(GUARANTEES), "cutting": 3 if level == 2 else 4}[type]

    def draw(self, rng: Rng, brief: Brief) -> Division:
        if brief.type == "taking_turns":
            return draw_draft(rng, brief)
        return draw_allocation(rng, brief) if brief.type == "guarantee" else draw_strip(rng, brief)

    def solve(self, problem: Division) -> int | str | Fraction:
        """Runs the procedure step by step, or compares the totals of the bundles."""
        if isinstance(problem, Draft):
            return problem.worth[problem.valuer][problem.holder]
        return problem.outcome[0][problem.asked] if isinstance(problem, Strip) else problem.standard

    def check(self, problem: Division) -> int | str | Fraction:
        """Strikes items off ranked lists, inverts cumulative values, or sums each person's margins over the others."""
        values, people = problem.values, range(len(problem.values))
        if isinstance(problem, Draft):
            lists, total = [sorted(range(len(row)), key=row.__getitem__) for row in values], 0
            for person in problem.turns:
                pick = lists[person][-1]
                lists = [[item for item in ranked if item != pick] for ranked in lists]
                total += values[problem.valuer][pick] * (person == problem.holder)
            return total
        if isinstance(problem, Allocation):
            margins = [
                [sum(v * ((o == p) - (o == q)) for v, o in zip(values[p], problem.owners, strict=True)) for q in people]
                for p in people
            ]
            return GUARANTEES[(min(map(min, margins)) < 0) + (min(map(sum, margins)) < 0)]
        if problem.cutter is not None:
            return length_by_cut_and_choose(values, problem.cutter, problem.asked) * problem.length
        return length_by_moving_knife(values, problem.asked) * problem.length

    def distractors(self, problem: Division, rng: Rng) -> list[tuple[str, int | str | Fraction]]:
        if isinstance(problem, Strip):
            pieces, asked = problem.outcome[0], problem.asked
            wrong: list[tuple[str, int | str | Fraction]]
            wrong = [("wrong_share", length) for person, length in pieces.items() if person != asked]
            lengths = list(pieces.values())
            if problem.cutter is not None:
                # Cut-and-choose has a grid: either person's piece, when either of them cuts.
                stops, _ = division.cutting_stops(problem.values, 1 - problem.cutter)
                for person, length in division.piece_lengths(stops, problem.length).items():
                    wrong.append(("wrong_values" if person == asked else "wrong_share_and_values", length))
                    lengths.append(length)
            require(apart(lengths), "two pieces are nearly equal")
            return wrong
        if isinstance(problem, Allocation):
            key = problem.standard
            too_kind = "proportional_taken_for_envy_free" if key == "proportional" else "shortfall_missed"
            place = GUARANTEES.index(key)
            return [
                (too_kind if i < place else "fairness_understated", g) for i, g in enumerate(GUARANTEES) if g != key
            ]
        # A grid: two people's bundles by the same two people's values, with any corner as likely to be asked.
        worth, holder, valuer = problem.worth, problem.holder, problem.valuer
        rival = rng.choice([person for person in range(len(worth)) if person != holder])
        other_holder, other_valuer = (rival, rival) if holder == valuer else (valuer, holder)
        return [
            ("wrong_values", worth[other_valuer][holder]),
            ("wrong_share", worth[valuer][other_holder]),
            ("wrong_share_and_values", worth[other_valuer][other_holder]),
        ]

    def view(self, problem: Division, part: int) -> Mapping[str, Any]:
        return {**WORDING, "claimants": len(problem.values)}

    def workings(self, problem: Division) -> Mapping[str, Any]:
        if isinstance(problem, Draft):
            return {"picks": division.take_turns(problem.values, problem.turns)}
        if isinstance(problem, Strip):
            values, cutter = problem.values, problem.cutter
            pieces = division.moving_knife(values) if cutter is None else division.cut_and_choose(values, cutter)
            return {"pieces": pieces, "worth_to": worth_up_to}
        return {"worth": division.bundle_values(problem.values, problem.owners)}
