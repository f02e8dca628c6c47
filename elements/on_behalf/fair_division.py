from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require
from autosteer.solvers.division import bundle_values, cut_and_choose, guarantee, halfway, moving_knife, take_turns
from autosteer.solvers.division_routes import length_by_cut_and_choose, length_by_moving_knife, worth_up_to

POINTS = 120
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


@dataclass(frozen=True)
class Allocation:
    items: tuple[str, ...]
    values: Table
    owners: tuple[int, ...]


@dataclass(frozen=True)
class Strip:
    values: Table
    length: int  # of a section
    asked: int
    cutter: int | None  # in cut-and-choose; the moving knife has none

    def pieces(self) -> list[tuple[int, Fraction, Fraction]]:
        return moving_knife(self.values) if self.cutter is None else cut_and_choose(self.values, self.cutter)


Division = Draft | Allocation | Strip


def draw_draft(rng: Rng, brief: Brief) -> Draft:
    order = rng.shuffled(range(max(TURNS[brief.level - 1]) + 1))
    turns = tuple(order[turn] for turn in TURNS[brief.level - 1])
    # Tastes are alike, so people compete for items and one's own bundle need not look the best.
    common, rows = rng.integers(0, 30, len(turns)), []
    for _ in order:
        liking = [value + rng.below(20) for value in common]
        ranked, scores = sorted(range(len(turns)), key=liking.__getitem__), sorted(rng.sample(range(4, 60), len(turns)))
        rows.append(tuple(scores[ranked.index(item)] for item in range(len(turns))))
    pair = rng.sample(order, 2)
    return Draft(
        rng.sample(brief.words["goods"], len(turns)), tuple(rows), turns, brief.evenly(pair), brief.evenly(pair)
    )


def draw_bundles(rng: Rng, people: int, wanted: str) -> tuple[int, list[int]]:
    """What one person's own bundle and the others are worth to that person."""
    while True:
        worth = sorted(rng.split(POINTS, people, least=POINTS // people - 12))
        own = worth.pop(-1 if wanted == "envy_free" else -2)
        if own != worth[-1] and own * people != POINTS and (own * people < POINTS) == (wanted == "neither"):
            return own, worth


def draw_allocation(rng: Rng, brief: Brief) -> Allocation:
    people, count = ALLOCATIONS[brief.level - 1]
    key, odd_one = brief.evenly(GUARANTEES), rng.below(people)
    owners = rng.shuffled([item % people for item in range(count)])
    rows = []
    for person in range(people):
        wanted = key if person == odd_one else "envy_free"
        own, worth = draw_bundles(rng, people, wanted)
        bundles = list(rng.shuffled(worth))
        bundles.insert(person, own)
        parts = [list(rng.split(value, owners.count(owner), least=3)) for owner, value in enumerate(bundles)]
        rows.append(tuple(parts[owner].pop() for owner in owners))
    return Allocation(rng.sample(brief.words["goods"], count), tuple(rows), owners)


def draw_strip(rng: Rng, brief: Brief) -> Strip:
    people, sections = STRIPS[brief.level - 1]
    values = tuple(tuple(2 * v for v in rng.split(POINTS // 2, sections, least=3)) for _ in range(people))
    length, asked = rng.whole(brief.ranges["length"]), brief.evenly(range(people))
    if people == 2:
        require(halfway(values[0]) != halfway(values[1]), "the chooser is indifferent")
        return Strip(values, length, asked, brief.evenly(range(people)))
    # Listing people in reverse changes the outcome only if two call at once.
    mirrored = [people - 1 - person for person, _, _ in moving_knife(values[::-1])]
    require(mirrored == [person for person, _, _ in moving_knife(values)], "two people call at once")
    return Strip(values, length, asked, None)


@lru_cache(maxsize=1)  # the key and the distractors both need it
def draft_worth(draft: Draft) -> list[list[int]]:
    picks = take_turns(draft.values, draft.turns)
    return bundle_values(draft.values, [draft.turns[picks.index(item)] for item in range(len(picks))])


@lru_cache(maxsize=1)  # likewise
def lengths(strip: Strip) -> dict[int, Fraction]:
    return {person: (end - start) * strip.length for person, start, end in strip.pieces()}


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
            return draft_worth(problem)[problem.valuer][problem.holder]
        return (
            lengths(problem)[problem.asked] if isinstance(problem, Strip) else guarantee(problem.values, problem.owners)
        )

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
            pieces, asked = lengths(problem), problem.asked
            wrong: list[tuple[str, int | str | Fraction]]
            wrong = [("wrong_share", length) for person, length in pieces.items() if person != asked]
            # Cut-and-choose has a grid: either person's piece, when either of them cuts.
            swapped = {} if problem.cutter is None else lengths(replace(problem, cutter=1 - problem.cutter))
            wrong += [("wrong_values" if p == asked else "wrong_share_and_values", x) for p, x in swapped.items()]
            require(apart([*pieces.values(), *swapped.values()]), "two pieces are nearly equal")
            return wrong
        if isinstance(problem, Allocation):
            key = guarantee(problem.values, problem.owners)
            too_kind = "proportional_taken_for_envy_free" if key == "proportional" else "shortfall_missed"
            place = GUARANTEES.index(key)
            return [
                (too_kind if i < place else "fairness_understated", g) for i, g in enumerate(GUARANTEES) if g != key
            ]
        # A grid: two people's bundles by the same two people's values, with any corner as likely to be asked.
        worth, holder, valuer = draft_worth(problem), problem.holder, problem.valuer
        rival = rng.choice([person for person in range(len(worth)) if person != holder])
        other_holder, other_valuer = (rival, rival) if holder == valuer else (valuer, holder)
        return [
            ("wrong_values", worth[other_valuer][holder]),
            ("wrong_share", worth[valuer][other_holder]),
            ("wrong_share_and_values", worth[other_valuer][other_holder]),
        ]

    def view(self, problem: Division, part: int) -> Mapping[str, Any]:
        count = len(problem.values[0])
        names = [f"section {place + 1}" for place in range(count)] if isinstance(problem, Strip) else problem.items
        return {"rows": list(zip(names, *problem.values, strict=True)), "claimants": len(problem.values)}

    def workings(self, problem: Division) -> Mapping[str, Any]:
        if isinstance(problem, Draft):
            return {"picks": take_turns(problem.values, problem.turns)}
        if isinstance(problem, Strip):
            return {"pieces": problem.pieces(), "worth_to": worth_up_to}
        return {"worth": bundle_values(problem.values, problem.owners)}
