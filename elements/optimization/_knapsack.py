"""Choosing whole projects on a budget. A project, like a plan, is a cost and a payoff."""

from collections.abc import Iterable


def frontier(projects: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The plans that are best for some budget, cheapest first."""
    plans = [(0, 0)]
    for cost, payoff in projects:
        merged = plans + [(spent + cost, earned + payoff) for spent, earned in plans]
        merged.sort()
        plans, last_cost, best = [], -1, -1
        for plan in merged:
            if plan[1] > best:
                if plan[0] == last_cost:
                    plans.pop()
                plans.append(plan)
                last_cost, best = plan
    return plans


def greedy_payoff(projects: Iterable[tuple[int, int]], budget: int) -> int:
    """What comes of taking projects in order of payoff per dollar, skipping those that no longer fit."""
    total = 0
    for cost, payoff in sorted(projects, key=lambda project: project[0] / project[1]):
        if cost <= budget:
            budget, total = budget - cost, total + payoff
    return total
