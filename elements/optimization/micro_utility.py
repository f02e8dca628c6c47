from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, highest, lowest, only, require


def _worth(values: Sequence[int], amounts: Sequence[int]) -> int:
    return sum(value * amount for value, amount in zip(values, amounts, strict=True))


class Candidate(NamedTuple):
    label: int
    amounts: tuple[int, ...]  # of each attribute
    cost: int


@dataclass(frozen=True)
class Shortlist:
    highest: bool  # whether the best or the worst is asked for
    values: tuple[int, ...]  # dollars for a unit of each attribute; negative for a drawback
    candidates: tuple[Candidate, ...]

    @cached_property
    def gross(self) -> list[int]:
        """Each candidate's value before its cost."""
        return [_worth(self.values, candidate.amounts) for candidate in self.candidates]


def _ranked_by(problem: Shortlist, merit: Callable[[Candidate], float]) -> list[int]:
    return [candidate.label for candidate in (highest if problem.highest else lowest)(problem.candidates, merit)]


def gross_value(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Ranks by value before cost."""
    return _ranked_by(problem, lambda each: _worth(problem.values, each.amounts))


def cheapness(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Ranks by cost alone."""
    return _ranked_by(problem, lambda each: -each.cost)


def units_per_dollar(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Ranks by the units of benefit for each dollar of cost, whatever the units are worth."""
    return _ranked_by(problem, lambda each: sum(each.amounts[:2]) / each.cost)


def value_per_dollar(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Ranks by the ratio of value to cost."""
    return _ranked_by(problem, lambda each: _worth(problem.values, each.amounts) / each.cost)


def first_benefit_only(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Ranks by the value of the first benefit, less the cost."""
    return _ranked_by(problem, lambda each: problem.values[0] * each.amounts[0] - each.cost)


def benefits_valued_alike(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Values both benefits at their average worth, and takes off the cost."""
    return _ranked_by(problem, lambda each: sum(problem.values[:2]) * sum(each.amounts[:2]) / 2 - each.cost)


def drawback_ignored(problem: Shortlist, options: Sequence[int]) -> list[int]:
    """Ranks by the value of the benefits, less the cost."""
    return _ranked_by(problem, lambda each: _worth(problem.values[:2], each.amounts[:2]) - each.cost)


class MicroUtility(AnswerElement[Shortlist]):
    """Pick the best or the worst of a few alternatives under a stated objective."""

    id = "1.2.a"
    title = "Optimize over a Discrete Set"
    module = "1.2"
    prerequisites = ("add_sub", "mult_div")
    types = {"best": "The alternative with the highest net benefit.", "worst": "The one with the lowest."}
    levels = (
        Level("One benefit, less a cost.", attributes=("benefit",), alternatives=4),
        Level("Two benefits of different worth.", attributes=("benefit", "benefit"), alternatives=4),
        Level("A drawback too, and five alternatives.", attributes=("benefit", "benefit", "drawback"), alternatives=5),
    )
    mistakes = {
        "cost_ignored": "Ranks by value before cost.",
        "cost_alone": "Ranks by cost.",
        "one_attribute": "Ranks by a single attribute.",
        "miscalculated": "Takes an alternative that no simple ranking favors.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["alternatives"])

    def draw(self, rng: Rng, brief: Brief) -> Shortlist:
        attributes = brief.sizes["attributes"]
        values = tuple((1 if kind == "benefit" else -1) * rng.whole(brief.ranges["value"]) for kind in attributes)
        require(len(set(values)) == len(values), "two benefits have the same worth")
        amounts = [tuple(rng.whole(brief.ranges[kind]) for kind in attributes) for _ in range(brief.options)]
        gross = [_worth(values, row) for row in amounts]
        # Net benefits are drawn apart from the attributes and costs follow, so no column predicts the key.
        step = max(5, min(gross) // 200 * 5)
        nets = rng.sample(range(3, 11), brief.options)  # in steps
        costs = [value - step * net - rng.below(step // 2) for value, net in zip(gross, nets, strict=True)]
        labels = rng.sample(range(len(brief.words["names"])), brief.options)
        return Shortlist(brief.type == "best", values, tuple(map(Candidate, labels, amounts, costs)))

    def solve(self, problem: Shortlist) -> int:
        """Works out each net benefit and takes the extreme one."""
        nets = [value - candidate.cost for value, candidate in zip(problem.gross, problem.candidates, strict=True)]
        return problem.candidates[nets.index(max(nets) if problem.highest else min(nets))].label

    def check(self, problem: Shortlist) -> int:
        """Finds the one alternative that wins every comparison of pairs, valuing only their differences."""

        def wins(one: Candidate, other: Candidate) -> bool:
            gaps = zip(problem.values, one.amounts, other.amounts, strict=True)
            gain = sum(value * (mine - theirs) for value, mine, theirs in gaps) + other.cost - one.cost
            return one is other or (gain > 0 if problem.highest else gain < 0)

        return only(one.label for one in problem.candidates if all(wins(one, other) for other in problem.candidates))

    def distractors(self, problem: Shortlist, rng: Rng) -> list[tuple[str, int]]:
        pick, pick_cost = (max, min) if problem.highest else (min, max)
        labels, _, costs = zip(*problem.candidates, strict=True)
        roles = dict.fromkeys(labels, "miscalculated")
        for place, value in enumerate(problem.values):
            _, label = pick((value * candidate.amounts[place], candidate.label) for candidate in problem.candidates)
            roles[label] = "one_attribute"
        roles[labels[costs.index(pick_cost(costs))]] = "cost_alone"
        roles[labels[problem.gross.index(pick(problem.gross))]] = "cost_ignored"
        del roles[self.solve(problem)]
        return [(role, label) for label, role in roles.items()]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Shortlist]]:
        # Each of the later rules is the whole solution, or repeats another, at the levels that leave it out.
        rules = [gross_value, cheapness, value_per_dollar]
        if level > 1:
            rules += [units_per_dollar, first_benefit_only, benefits_valued_alike]
        return [*rules, drawback_ignored] if level == 3 else rules

    def view(self, problem: Shortlist, part: int) -> Mapping[str, Any]:
        return {"size": len(problem.values)}
