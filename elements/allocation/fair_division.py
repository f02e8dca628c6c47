from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, apart, require, sig, table

from ._cutting import cut_and_choose
from ._cutting_check import length_by_cut_and_choose, length_by_moving_knife, worth_up_to
from ._division import Allocation, Division, Draft, Strip, Table, bundle_values, guarantee, take_turns
from ._division_rules import RULES

POINTS = 120  # that each person spreads over the goods
LEAST = 3  # points for an item
GUARANTEES = ("envy_free", "proportional", "neither")  # from the strongest down
Answer = int | str | Fraction


def draw_draft(rng: Rng, brief: Brief) -> Draft:
    order = rng.shuffled(range(max(brief.sizes["turns"]) + 1))
    turns = tuple(order[turn] for turn in brief.sizes["turns"])
    # Tastes are alike, so people compete for items and one's own bundle need not look the best.
    common, rows = rng.integers(0, 30, len(turns)), []
    for _ in order:
        liking = [(value + rng.below(20), item) for item, value in enumerate(common)]
        ascending, scores = sorted(liking), sorted(rng.sample(range(4, 60), len(turns)))
        rows.append(tuple(scores[ascending.index(each)] for each in liking))
    pair = rng.sample(order, 2)
    items = rng.sample(brief.words["goods"], len(turns))
    return Draft(items, tuple(rows), turns, brief.evenly(pair), brief.evenly(pair))


def draw_allocation(rng: Rng, brief: Brief) -> Allocation:
    people, count = brief.sizes["owners"], brief.sizes["items"]
    key, odd_one = brief.evenly(GUARANTEES), rng.below(people)
    owners = rng.shuffled([item % people for item in range(count)])
    holdings = [[item for item, owner in enumerate(owners) if owner == person] for person in range(people)]
    rows = []
    for person in range(people):
        worth = draw_bundles(rng, people, person, key if person == odd_one else "envy_free")
        values = [0] * count
        for total, (first, *rest) in zip(worth, holdings, strict=True):  # a bundle has one item or two
            for item in rest:
                values[item] = rng.between(LEAST, total - LEAST)
            values[first] = total - sum(values[item] for item in rest)
        rows.append(tuple(values))
    return Allocation(rng.sample(brief.words["goods"], count), tuple(rows), owners)


def draw_bundles(rng: Rng, people: int, person: int, wanted: str) -> list[int]:
    """What everyone's bundle is worth to one person, for whom the division meets just the wanted standard."""
    while True:
        worth = sorted(rng.split(POINTS, people, least=POINTS // people - 12))
        own = worth.pop(-1 if wanted == "envy_free" else -2)
        if own != worth[-1] and own * people != POINTS and (own * people < POINTS) == (wanted == "neither"):
            others = rng.shuffled(worth)
            return [*others[:person], own, *others[person:]]


def draw_strip(rng: Rng, brief: Brief) -> Strip:
    people, count = brief.sizes["claimants"], brief.sizes["sections"]
    values = tuple(tuple(2 * v for v in rng.split(POINTS // 2, count, least=3)) for _ in range(people))
    length, asked = rng.whole(brief.ranges["length"]), brief.evenly(range(people))
    return Strip(values, length, asked, brief.evenly(range(people)) if people == 2 else None)


def value_table(heading: str, cast: Sequence[str], goods: Sequence[str], values: Table) -> str:
    """A row for each good and a column for each person."""
    return table([heading, *cast], zip(goods, *values, strict=False))


def sections(count: int) -> tuple[str, ...]:
    return tuple(f"section {place + 1}" for place in range(count))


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
    # `turns` is for taking turns, `owners` and `items` for guarantees, and `claimants` and `sections` for cutting.
    levels = (
        Level("Up to three people and five goods.", turns=(0, 1, 0, 1, 0), owners=3, items=4, claimants=2, sections=4),
        Level("Three people and five or six goods.", turns=(0, 1, 2) * 2, owners=3, items=6, claimants=3, sections=5),
        Level(
            "Eight items, or four claimants.",
            turns=(0, 1, 2, 2, 1, 0, 0, 1),
            owners=4,
            items=8,
            claimants=4,
            sections=5,
        ),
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
        if type == "cutting" and self.levels[level - 1].sizes["claimants"] == 3:
            return 3  # one for each piece
        return len(GUARANTEES) if type == "guarantee" else 4

    def draw(self, rng: Rng, brief: Brief) -> Division:
        if brief.type == "taking_turns":
            return draw_draft(rng, brief)
        return draw_allocation(rng, brief) if brief.type == "guarantee" else draw_strip(rng, brief)

    def solve(self, problem: Division) -> Answer:
        """Runs the procedure step by step, or compares the totals of the bundles."""
        if isinstance(problem, Draft):
            return problem.worth[problem.valuer][problem.holder]
        if isinstance(problem, Allocation):
            return guarantee(problem.values, problem.owners)
        return problem.lengths(problem.pieces)[problem.asked]

    def check(self, problem: Division) -> Answer:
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
            if any(sum(row) < 0 for row in margins):
                return "neither"
            return "proportional" if any(min(row) < 0 for row in margins) else "envy_free"
        if problem.cutter is not None:
            return length_by_cut_and_choose(values, problem.cutter, problem.asked) * problem.length
        return length_by_moving_knife(values, problem.asked) * problem.length

    def distractors(self, problem: Division, rng: Rng) -> Sequence[tuple[str, Answer]]:
        if isinstance(problem, Strip):
            return self._wrong_lengths(problem)
        if isinstance(problem, Allocation):
            key = guarantee(problem.values, problem.owners)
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

    def _wrong_lengths(self, problem: Strip) -> Sequence[tuple[str, Answer]]:
        lengths, asked = problem.lengths(problem.pieces), problem.asked
        wrong = [("wrong_share", length) for person, length in lengths.items() if person != asked]
        if problem.cutter is not None:
            # Cut-and-choose has a grid: either person's piece, when either of them cuts.
            for person, length in problem.lengths(cut_and_choose(problem.values, 1 - problem.cutter)).items():
                wrong.append(("wrong_values" if person == asked else "wrong_share_and_values", length))
        require(apart([lengths[asked], *(length for _, length in wrong)]), "two pieces are nearly equal")
        return wrong

    def suits_story(self, problem: Division, brief: Brief) -> bool:
        """The length asked for is not halfway between two roundings."""
        if not isinstance(problem, Strip):
            return True
        length = problem.lengths(problem.pieces)[problem.asked]
        return (length * Fraction(10) ** sig(length).places).denominator != 2

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Division]]:
        return RULES[type]

    def view(self, problem: Division, part: int) -> Mapping[str, Any]:
        return {"value_table": value_table, "sections": sections, "claimants": len(problem.values)}

    def workings(self, problem: Division) -> Mapping[str, Any]:
        if isinstance(problem, Draft):
            return {"picks": take_turns(problem.values, problem.turns)}
        if isinstance(problem, Strip):
            return {"pieces": problem.pieces, "worth_to": worth_up_to}
        return {"worth": bundle_values(problem.values, problem.owners)}
