from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Range, Rng, RuleOfThumb, nearest, require
from elements._siblings import require_told_apart
from elements.strategy._picking import Draft, foreseeing_picks, popular_picks, sincere_picks, wary_picks

_COMMON_PERCENT = 40  # of the spread in values; the rest is personal taste
_FIRST_DEEP_LEVEL = 5  # with two picks each, looking one pick ahead is nearly the whole solution
_FIRST_WIDE_LEVEL = 7


def _values(rng: Rng, scale: Range, pickers: int, items: int) -> tuple[tuple[int, ...], ...]:
    steps = (scale.high - scale.low) // scale.step
    shared = steps * _COMMON_PERCENT // 100
    common = rng.integers(0, shared, items)
    rows = []
    for _ in range(pickers):
        row: list[int] = []
        for base in common:
            while (value := int(scale.low + scale.step * (base + rng.below(steps - shared)))) in row:
                pass
            row.append(value)
        rows.append(tuple(row))
    return tuple(rows)


def _with_close_totals(rng: Rng, draft: Draft, step: int) -> Draft:
    """Adding a constant to one picker's values changes no pick. It leaves the totals too close to tell by estimate."""
    totals, turns = draft.totals(draft.equilibrium), draft.order.count(0)
    mean, places = sum(totals) // len(totals), rng.shuffled(range(len(totals)))
    shifts = [((mean - total) // (turns * step) + place) * step for total, place in zip(totals, places, strict=True)]
    rows = zip(draft.values, shifts, strict=True)
    return replace(draft, values=tuple(tuple(value + shift for value in row) for row, shift in rows))


def take_favorite(problem: Draft) -> int:
    """Has everyone take the item that they value most among those left."""
    return problem.totals(sincere_picks(problem))[problem.asked]


def take_most_wanted(problem: Draft) -> int:
    """Has the items go in the order of their total value to all pickers."""
    return problem.totals(popular_picks(problem))[problem.asked]


def look_one_pick_ahead(problem: Draft) -> int:
    """Has each picker choose as if all later picks were favorites."""
    return problem.totals(wary_picks(problem))[problem.asked]


def best_items(problem: Draft, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to the total of the picker's best items."""
    turns = problem.order.count(problem.asked)
    return nearest(options, sum(sorted(problem.values[problem.asked])[-turns:]))


def place_in_line(problem: Draft, options: Sequence[int]) -> int:
    """Takes the largest option for the first picker, the next for the second, and so on."""
    return sorted(options, reverse=True)[problem.asked]


class StrategicPicking(AnswerElement[Draft]):
    """Find what someone ends up with when people take turns picking items, each foreseeing all later picks."""

    title = "Strategic Picking"
    module = "advanced/2.1"
    published = False
    prerequisites = ("backward_induction",)
    types = {"default": "The total value of one picker's items in the subgame-perfect equilibrium."}
    level_growth = 3
    levels = (
        Level("Two pickers and four items.", pickers=2, rounds=2, reverses=False),
        Level("Three pickers and six items.", pickers=3, rounds=2, reverses=False),
        Level("Four pickers and eight items.", pickers=4, rounds=2, reverses=False),
        Level("Five pickers and ten items.", pickers=5, rounds=2, reverses=False),
        Level("Three pickers and nine items.", pickers=3, rounds=3, reverses=False),
        Level("Four pickers and 12 items, in an order that reverses.", pickers=4, rounds=3, reverses=True),
        Level("Four pickers and 12 items, in a fixed order.", pickers=4, rounds=3, reverses=False),
        Level("Three pickers and 12 items.", pickers=3, rounds=4, reverses=False),
        Level("Three pickers and 15 items.", pickers=3, rounds=5, reverses=False),
    )
    mistakes = {"wrong_picker": "Gives the equilibrium total of another picker."}

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["pickers"])

    def draw(self, rng: Rng, brief: Brief) -> Draft:
        pickers, rounds, scale = brief.sizes["pickers"], brief.sizes["rounds"], brief.ranges["value"]
        lines = (range(pickers)[:: -1 if brief.sizes["reverses"] and round % 2 else 1] for round in range(rounds))
        order = tuple(picker for line in lines for picker in line)
        raw = Draft(_values(rng, scale, pickers, len(order)), order, brief.evenly(range(pickers)))
        totals = raw.totals(raw.equilibrium)
        sincere = zip(totals, raw.totals(sincere_picks(raw)), strict=True)
        require(all(total != naive for total, naive in sincere), "someone gets what sincere picking gives")
        if brief.level >= _FIRST_WIDE_LEVEL:
            narrow = raw.totals(foreseeing_picks(raw, considered=2))
            require(narrow[raw.asked] != totals[raw.asked], "it is enough to weigh two items at each turn")
        draft = _with_close_totals(rng, raw, int(scale.step))
        require(2 * min(map(min, draft.values)) >= scale.low, "an item is worth too little")
        shortcuts = [heuristic(draft) for heuristic in self.heuristics(brief.type, brief.level)]
        require_told_apart(draft.totals(raw.equilibrium), shortcuts)
        return draft

    def solve(self, problem: Draft) -> int:
        """Backward induction from the first turn, leaving out picks that a bound shows to be no better."""
        return problem.totals(problem.equilibrium)[problem.asked]

    def check(self, problem: Draft) -> int:
        """Tabulates what everyone would gain from every set of remaining items, from the smallest sets up."""
        table: dict[tuple[int, ...], list[int]] = {(): [0] * len(problem.values)}
        for size, picker in enumerate(reversed(problem.order), 1):
            own, smaller, table = problem.values[picker], table, {}
            for left in combinations(range(len(own)), size):
                rests = zip(reversed(left), combinations(left, size - 1), strict=True)
                total, _, rest = max((own[item] + smaller[rest][picker], own[item], rest) for item, rest in rests)
                table[left] = [*smaller[rest]]
                table[left][picker] = total
        (gains,) = table.values()
        return gains[problem.asked]

    def distractors(self, problem: Draft, rng: Rng) -> list[tuple[str, int]]:
        totals = enumerate(problem.totals(problem.equilibrium))
        return [("wrong_picker", total) for picker, total in totals if picker != problem.asked]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Draft]]:
        return take_favorite, take_most_wanted, *([look_one_pick_ahead] if level >= _FIRST_DEEP_LEVEL else [])

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Draft]]:
        return best_items, place_in_line

    def view(self, problem: Draft, part: int) -> Mapping[str, Any]:
        return {"pickers": len(problem.values), "by_item": list(zip(*problem.values, strict=True))}

    def workings(self, problem: Draft) -> Mapping[str, Any]:
        return {"picks": problem.equilibrium, "sincere": take_favorite(problem)}
