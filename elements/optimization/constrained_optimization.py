from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, crossed

from .._draws import swapped
from ._cobb_douglas import Budget, draw_budget
from ._knapsack import Selection, draw_selection
from ._product_mix import Program, draw_program

Problem = Program | Budget | Selection


def _neighboring_plans(problem: Selection, rng: Rng) -> list[tuple[str, Fraction]]:
    """The best payoffs for slightly smaller and larger budgets, with the key equally likely at any rank."""
    best = sum(cost <= problem.budget for cost, _ in problem.best_plans) - 1
    first = best - rng.below(4)
    return [
        ("inferior_plan" if place < best else "constraint_ignored", Fraction(problem.best_plans[place][1]))
        for place in range(first, first + 4)
        if place != best
    ]


class ConstrainedOptimization(AnswerElement[Problem]):
    """Make the most of limited resources or a limited budget."""

    id = "1.2.c"
    title = "Constrained Optimization"
    module = "1.2"
    prerequisites = ("optimize_continuous",)
    types = {
        "linear": "A linear program in two products.",
        "cobb_douglas": "Cobb-Douglas output on a budget.",
        "whole_number": "The best total payoff from projects that cannot be divided.",
    }
    levels = (
        Level("Three resources, two inputs, or five projects.", resources=3, inputs=2, capped=False, projects=5),
        Level("A fourth resource, a third input, or a sixth project.", resources=4, inputs=3, capped=False, projects=6),
        Level(
            "A fifth resource, a cap on one input that may or may not bind, or eight projects.",
            resources=5,
            inputs=3,
            capped=True,
            projects=8,
        ),
    )
    mistakes = {
        "constraint_ignored": "Breaks a limit that applies, on a resource or on the total cost of the projects.",
        "constraint_imposed": "Respects a limit that does not apply.",
        "shares_swapped": "Gives two inputs each other's share of the budget.",
        "other_quantity": "Gives the amount of another product or input.",
        "inferior_plan": "Takes an affordable set of projects that is not the best.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type == "whole_number":
            return draw_selection(rng, brief)
        return draw_program(rng, brief) if brief.type == "linear" else draw_budget(rng, brief)

    def solve(self, problem: Problem) -> Fraction:
        """The simplex method, spending in proportion to the exponents, or the frontier of undominated plans."""
        return problem.solve()

    def check(self, problem: Problem) -> Fraction:
        """Compares all feasible vertices or sets of projects, or uses sympy's solution of the Lagrange conditions."""
        return problem.check()

    def distractors(self, problem: Problem, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        if isinstance(problem, Selection):
            return _neighboring_plans(problem, rng)
        misread: Program | Budget
        if isinstance(problem, Program):
            mistake = "constraint_ignored" if problem.limited else "constraint_imposed"
            misread = replace(problem, limited=not problem.limited)
        else:
            mistake = "shares_swapped"
            misread = replace(problem, tenths=swapped(problem.tenths, 0, 1))
        plans, goods = (problem.plan(), misread.plan()), (problem.asked, 1 - problem.asked)
        return crossed(mistake, "other_quantity", lambda wrong, other: plans[wrong][goods[other]])

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, Selection):
            chosen, _ = max(problem.plans(), key=lambda plan: plan[1])
            return {"chosen": chosen, "spent": sum(problem.projects[place][0] for place in chosen)}
        return {"plan": problem.plan()}
