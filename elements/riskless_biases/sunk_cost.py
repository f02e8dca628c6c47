from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, highest, only, require

from .._draws import margins
from ._rival_projects import RULES_ADDED, Rivals, draw_rivals

ACTIONS = ("finish", "switch", "stop")


@dataclass(frozen=True)
class Project:
    spent: int
    refund_percent: int  # of `spent`, recovered on switching or stopping
    remaining: int  # the cost of finishing
    committed: int  # the part of `remaining` that is owed whatever is done
    revenue: int
    switch_cost: int
    switch_revenue: int


def future_values(problem: Project) -> dict[str, Fraction]:
    """What each action adds, leaving out all that the three have in common."""
    refund = Fraction(problem.spent * problem.refund_percent, 100)
    return {
        "finish": Fraction(problem.revenue - (problem.remaining - problem.committed)),
        "switch": refund + (problem.switch_revenue - problem.switch_cost),
        "stop": refund,
    }


def ledger(problem: Rivals, finished: int) -> int:
    """All that every project brings in and costs from its first day, in cents."""
    total = 0
    for place, (spent, refund_percent, remaining, committed, revenue) in enumerate(problem.ventures):
        ending = 100 * (revenue - remaining) if place == finished else spent * refund_percent - 100 * committed
        total += ending - 100 * spent
    return total


class SunkCost(AnswerElement[Project | Rivals]):
    """Finish, switch or stop according to what can still be changed, whatever has been spent."""

    id = "2.2.a"
    title = "Avoidance of the Sunk Cost Fallacy"
    module = "2.2"
    prerequisites = ("add_sub", "micro_utility")
    types = {
        "default": "Choose between finishing a project, switching to another and stopping.",
        "rival_projects": "Choose which of three unfinished projects to finish, each with a sunk cost of its own.",
    }
    levels = (
        Level("Nothing that was spent can be recovered.", refund=False, committed=False),
        Level("Leaving a project recovers a share of what was spent.", refund=True, committed=False),
        Level(
            "Part of the cost of finishing is unpaid but unavoidable, and so is sunk too.", refund=True, committed=True
        ),
    )
    mistakes = {
        "sunk_cost_as_reason_to_stay": "Finishes so that the money spent is not wasted.",
        "sunk_cost_as_reason_to_quit": "Leaves because the project will not repay the money spent.",
        "worse_way_out": "Leaves the project that has cost the most, but not for the best alternative.",
    }

    def option_count(self, type: str, level: int) -> int:
        return len(ACTIONS)

    def draw(self, rng: Rng, brief: Brief) -> Project | Rivals:
        if brief.type == "rival_projects":
            return draw_rivals(rng, brief)
        span = brief.ranges["cost"]
        step = int(span.step)
        spent, remaining, switch_cost = rng.whole(span), rng.whole(span), rng.whole(span)
        percent = rng.between(10, 40, 5) if brief.sizes["refund"] else 0
        committed = step * rng.between(6, remaining // step // 2) if brief.sizes["committed"] else 0
        finish, switch, stop = margins(rng, len(ACTIONS), brief.evenly(range(len(ACTIONS))))
        refund = spent * percent // 100 // step * step
        # What is sunk outweighs any gap between the actions, so that counting it changes the choice.
        require(spent * (100 - percent) > 100 * step * (max(finish, switch, stop) + 1), "too little is sunk")
        return Project(
            spent=spent,
            refund_percent=percent,
            remaining=remaining,
            committed=committed,
            revenue=remaining - committed + refund + step * (stop - finish),
            switch_cost=switch_cost,
            switch_revenue=switch_cost + step * (stop - switch),
        )

    def solve(self, problem: Project | Rivals) -> str | int:
        """Compares only the receipts and payments that depend on the action."""
        if isinstance(problem, Rivals):
            return only(highest(range(len(problem.ventures)), lambda place: problem.ventures[place].gain()))
        values = future_values(problem)
        best = max(values.values())
        return only(action for action in ACTIONS if values[action] == best)

    def check(self, problem: Project | Rivals) -> str | int:
        """Totals each action's whole ledger in cents, from the project's first day."""
        if isinstance(problem, Rivals):
            ledgers = [ledger(problem, finished) for finished in range(len(problem.ventures))]
            return only(place for place, total in enumerate(ledgers) if total == max(ledgers))
        written_off = problem.spent * (100 - problem.refund_percent) + 100 * problem.committed
        totals = {
            "finish": 100 * (problem.revenue - problem.spent - problem.remaining),
            "switch": 100 * (problem.switch_revenue - problem.switch_cost) - written_off,
            "stop": -written_off,
        }
        return only(action for action, total in totals.items() if total == max(totals.values()))

    def distractors(self, problem: Project | Rivals, rng: Rng) -> Iterator[tuple[str, str | int]]:
        if isinstance(problem, Rivals):
            by_outlay = sorted(range(len(problem.ventures)), key=lambda place: problem.ventures[place].spent)
            names = "sunk_cost_as_reason_to_quit", "worse_way_out", "sunk_cost_as_reason_to_stay"
            key = self.solve(problem)
            yield from ((name, place) for name, place in zip(names, by_outlay, strict=True) if place != key)
            return
        exits = ("switch", "stop") if problem.switch_revenue > problem.switch_cost else ("stop", "switch")
        if self.solve(problem) == "finish":
            yield "sunk_cost_as_reason_to_quit", exits[0]
        else:
            yield "sunk_cost_as_reason_to_stay", "finish"
        yield "worse_way_out", exits[1]

    def is_retired(self, type: str, level: int) -> bool:
        # Two of its three keys leave the project, so always quitting over the sunk cost beats chance.
        return type == "default"

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        return [rule for added in RULES_ADDED[:level] for rule in added] if type == "rival_projects" else ()

    def workings(self, problem: Project | Rivals) -> Mapping[str, Any]:
        if isinstance(problem, Rivals):
            return {}
        value = future_values(problem)
        return {"value": value, "refund": value["stop"]}
