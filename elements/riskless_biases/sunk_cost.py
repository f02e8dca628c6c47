from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from .._draws import margins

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


class SunkCost(AnswerElement[Project]):
    """Finish, switch or stop according to what can still be changed, whatever has been spent."""

    id = "2.2.a"
    title = "Avoidance of the Sunk Cost Fallacy"
    module = "2.2"
    prerequisites = ("add_sub", "micro_utility")
    types = {"default": "Choose between finishing a project, switching to another and stopping."}
    levels = (
        Level("Nothing that was spent can be recovered.", refund=False, committed=False),
        Level("Leaving the project recovers a share of what was spent.", refund=True, committed=False),
        Level(
            "Part of the cost of finishing is unpaid but unavoidable, and so is sunk too.", refund=True, committed=True
        ),
    )
    mistakes = {
        "sunk_cost_as_reason_to_stay": "Finishes so that the money spent is not wasted.",
        "sunk_cost_as_reason_to_quit": "Leaves because the project will not repay the money spent.",
        "worse_way_out": "Leaves the project, and by the worse of the two ways.",
    }

    def option_count(self, type: str, level: int) -> int:
        return len(ACTIONS)

    def draw(self, rng: Rng, brief: Brief) -> Project:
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

    def solve(self, problem: Project) -> str:
        """Compares only the receipts and payments that depend on the action."""
        values = future_values(problem)
        best = max(values.values())
        return only(action for action in ACTIONS if values[action] == best)

    def check(self, problem: Project) -> str:
        """Totals each action's whole ledger in cents, from the project's first day."""
        written_off = problem.spent * (100 - problem.refund_percent) + 100 * problem.committed
        totals = {
            "finish": 100 * (problem.revenue - problem.spent - problem.remaining),
            "switch": 100 * (problem.switch_revenue - problem.switch_cost) - written_off,
            "stop": -written_off,
        }
        return only(action for action, total in totals.items() if total == max(totals.values()))

    def distractors(self, problem: Project, rng: Rng) -> Iterator[tuple[str, str]]:
        exits = ("switch", "stop") if problem.switch_revenue > problem.switch_cost else ("stop", "switch")
        if self.solve(problem) == "finish":
            yield "sunk_cost_as_reason_to_quit", exits[0]
        else:
            yield "sunk_cost_as_reason_to_stay", "finish"
        yield "worse_way_out", exits[1]

    def workings(self, problem: Project) -> Mapping[str, Any]:
        value = future_values(problem)
        return {"value": value, "refund": value["stop"]}
