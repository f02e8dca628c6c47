from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Heuristic, Level, Range, Rng, RuleOfThumb, nearest, require

from .._siblings import require_told_apart
from ._picking import Draft, totals_by_rankings, wary_picks
from ._picking_search import searched_totals

_COMMON_PERCENT = 40  # of the spread in values; the rest is personal taste
_FIRST_DEEP_LEVEL = 5  # with two picks each, looking one pick ahead is nearly the whole solution
_WIDE_LEVEL = 7
# A shrewd reader can prune even a large game to its plausible lines. A lot before each round puts thousands in play.
_FIRST_LEVEL_BY_LOT = 8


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
    totals, turns = draft.solution.totals, draft.order.count(0)
    mean, places = sum(totals) // len(totals), rng.shuffled(range(len(totals)))
    shifts = [((mean - total) // (turns * step) + place) * step for total, place in zip(totals, places, strict=True)]
    rows = zip(draft.values, shifts, strict=True)
    return replace(draft, values=tuple(tuple(value + shift for value in row) for row, shift in rows))


def _turns_on_many_lots(draft: Draft, step: int) -> bool:
    """One lot gives sixths of a step at the finest. No total is that round, and the key is much finer."""
    fineness = [(total / step).denominator for total in draft.solution.totals]
    openings = {totals[draft.asked] for totals in draft.solution.by_opening}
    return min(fineness) > 6 and fineness[draft.asked] >= 36 and len(openings) >= 4


def take_favorite(problem: Draft) -> Exact:
    """Has everyone take the item that they value most among those left."""
    return totals_by_rankings(problem, problem.rankings)[problem.asked]


def take_most_wanted(problem: Draft) -> Exact:
    """Has the items go in the order of their total value to all pickers."""
    wanted = sorted(problem.items, key=lambda item: (-sum(row[item] for row in problem.values), item))
    return totals_by_rankings(problem, [wanted] * len(problem.values))[problem.asked]


def look_one_pick_ahead(problem: Draft) -> Exact:
    """Has each picker choose as if all later picks were favorites."""
    return problem.totals(wary_picks(problem))[problem.asked]


def best_items(problem: Draft, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the total of the picker's best items."""
    turns = problem.order.count(problem.asked)
    return nearest(options, sum(sorted(problem.values[problem.asked])[-turns:]))


def place_in_line(problem: Draft, options: Sequence[Exact]) -> Exact:
    """Takes the largest option for the first picker, the next for the second, and so on."""
    return sorted(options, reverse=True)[problem.asked]


class StrategicPicking(AnswerElement[Draft]):
    """Find what someone ends up with when people take turns picking items, each foreseeing all later picks."""

    title = "Strategic Picking"
    module = "advanced/2.1"
    published = False
    prerequisites = ("backward_induction",)
    types = {"default": "The total value of one picker's items in the subgame-perfect equilibrium, or its expectation."}
    level_growth = 3
    levels = (
        Level("Two pickers and four items.", pickers=2, rounds=2, reverses=False),
        Level("Three pickers and six items.", pickers=3, rounds=2, reverses=False),
        Level("Four pickers and eight items.", pickers=4, rounds=2, reverses=False),
        Level("Five pickers and ten items.", pickers=5, rounds=2, reverses=False),
        Level("Three pickers and nine items.", pickers=3, rounds=3, reverses=False),
        Level("Four pickers and 12 items, in an order that reverses.", pickers=4, rounds=3, reverses=True),
        Level("Four pickers and 12 items, in a fixed order.", pickers=4, rounds=3, reverses=False),
        Level("Three pickers and 12 items, with each round's order drawn by lot.", pickers=3, rounds=4, reverses=False),
        Level("Three pickers and 15 items, with each round's order drawn by lot.", pickers=3, rounds=5, reverses=False),
    )
    mistakes = {"wrong_picker": "Gives the equilibrium total of another picker."}

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["pickers"])

    def draw(self, rng: Rng, brief: Brief) -> Draft:
        pickers, rounds, scale = brief.sizes["pickers"], brief.sizes["rounds"], brief.ranges["value"]
        lines = (range(pickers)[:: -1 if brief.sizes["reverses"] and round % 2 else 1] for round in range(rounds))
        order = tuple(picker for line in lines for picker in line)
        by_lot = brief.level >= _FIRST_LEVEL_BY_LOT
        raw = Draft(_values(rng, scale, pickers, len(order)), order, brief.evenly(range(pickers)), by_lot)
        require(not by_lot or _turns_on_many_lots(raw, int(scale.step)), "few of the lots matter")
        totals = raw.solution.totals
        sincere = zip(totals, totals_by_rankings(raw, raw.rankings), strict=True)
        require(all(total != naive for total, naive in sincere), "someone gets what sincere picking gives")
        if brief.level == _WIDE_LEVEL:
            narrow = searched_totals(raw.values, order, considered=2)
            require(narrow[raw.asked] != totals[raw.asked], "it is enough to weigh two items at each turn")
        draft = _with_close_totals(rng, raw, int(scale.step))
        require(2 * min(map(min, draft.values)) >= scale.low, "an item is worth too little")
        shortcuts = [heuristic(draft) for heuristic in self.heuristics(brief.type, brief.level)]
        require_told_apart(draft.solution.totals, shortcuts, decimals=2)
        return draft

    def solve(self, problem: Draft) -> Exact:
        """Tabulates what everyone would gain from every set of remaining items, from the smallest sets up."""
        return problem.solution.totals[problem.asked]

    def check(self, problem: Draft) -> Exact:
        """Backward induction from the first turn, leaving out picks that a bound shows to be no better."""
        return searched_totals(problem.values, problem.order, problem.by_lot)[problem.asked]

    def distractors(self, problem: Draft, rng: Rng) -> list[tuple[str, Exact]]:
        totals = enumerate(problem.solution.totals)
        return [("wrong_picker", total) for picker, total in totals if picker != problem.asked]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Draft]]:
        is_one_deep_game = _FIRST_DEEP_LEVEL <= level < _FIRST_LEVEL_BY_LOT
        return take_favorite, take_most_wanted, *([look_one_pick_ahead] if is_one_deep_game else [])

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Draft]]:
        return best_items, place_in_line

    def view(self, problem: Draft, part: int) -> Mapping[str, Any]:
        return {"pickers": len(problem.values), "by_item": list(zip(*problem.values, strict=True))}

    def workings(self, problem: Draft) -> Mapping[str, Any]:
        openings = zip(problem.rounds[0], problem.solution.by_opening, strict=True)
        return {
            "picks": () if problem.by_lot else problem.equilibrium,
            "endings": [(line, totals[problem.asked]) for line, totals in openings],
            "sincere": take_favorite(problem),
        }
