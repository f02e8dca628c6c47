from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, RuleOfThumb, crossed

from .._draws import swapped
from . import _constrained_rules as rules
from ._cobb_douglas import Budget, Outlay, draw_budget, draw_outlay
from ._knapsack import Selection, draw_selection
from ._product_mix import Program, draw_program

Problem = Program | Budget | Selection | Outlay


def _neighboring_plans(problem: Selection, rng: Rng) -> list[tuple[str, Fraction]]:
    """The best payoffs for slightly smaller and larger budgets, with the key equally likely at any rank."""
    best = sum(cost <= problem.budget for cost, _ in problem.best_plans) - 1
    first = best - rng.below(4)
    return [
        ("inferior_plan" if place < best else "constraint_ignored", Fraction(problem.best_plans[place][1]))
        for place in range(first, first + 4)
        if place != best
    ]


def _outlay_mistakes(problem: Outlay, rng: Rng) -> list[tuple[str, Fraction]]:
    """Overlooking the fee gives too much, and taking exponents for shares too little. A price may be off either way."""
    price = problem.prices[problem.asked]
    misread_price = price + rng.choice((-1, 1)) * max(1, price * rng.between(5, 12) // 100)
    right = problem.solve()
    mistake = rng.choice(3 * ["constraint_ignored", "shares_not_rescaled"] + ["shares_swapped"])
    if mistake == "constraint_ignored":
        wrong = replace(problem, fee=0).solve()
    elif mistake == "shares_swapped":
        wrong = replace(problem, tenths=swapped(problem.tenths, 0, 1)).solve()
    else:
        wrong = right * sum(problem.tenths) / 10

    def answer(mistaken: bool, miscopied: bool) -> Fraction:
        return (wrong if mistaken else right) * price / (misread_price if miscopied else price)

    return crossed(mistake, "price_miscopied", answer)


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
        "cobb_douglas_with_fee": "Cobb-Douglas output on a budget that must also cover a fixed fee.",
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
        "constraint_ignored": "Breaks a limit that applies, on a resource or on total spending.",
        "constraint_imposed": "Respects a limit that does not apply.",
        "shares_swapped": "Gives two inputs each other's share of the budget.",
        "other_quantity": "Gives the amount of another product or input.",
        "inferior_plan": "Takes an affordable set of projects that is not the best.",
        "shares_not_rescaled": "Scales spending down by the sum of the exponents, as if they were the shares.",
        "price_miscopied": "Works with a price that is slightly off.",
        **BOTH_MISTAKES,
    }

    def is_retired(self, type: str, level: int) -> bool:
        """Comparing two exponents and two prices gives the key's rank, and five projects yield to rough methods."""
        return type == "cobb_douglas" or (type, level) == ("whole_number", 1)

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type == "cobb_douglas_with_fee":
            return draw_outlay(rng, brief)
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
        if isinstance(problem, Outlay):
            return _outlay_mistakes(problem, rng)
        misread: Program | Budget
        if isinstance(problem, Program):
            mistake = "constraint_ignored" if problem.limited else "constraint_imposed"
            misread = replace(problem, limited=not problem.limited)
        else:
            mistake = "shares_swapped"
            misread = replace(problem, tenths=swapped(problem.tenths, 0, 1))
        plans, goods = (problem.plan(), misread.plan()), (problem.asked, 1 - problem.asked)
        return crossed(mistake, "other_quantity", lambda wrong, other: plans[wrong][goods[other]])

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if self.is_retired(type, level):
            return ()
        if type == "linear":
            one_product = rules.richer_product_first, rules.better_product_alone, rules.whole_capacity
            return *one_product, rules.within_capacity, rules.half_of_capacity, rules.equal_amounts
        if type == "whole_number":
            in_turn = rules.best_ratio_first, rules.largest_payoff_first, rules.cheapest_first
            return *in_turn, rules.just_above_greedy, rules.average_return
        fee = rules.fee_ignored, rules.exponent_of_whole_budget
        return rules.equal_spending, rules.exponent_as_share, *fee, *((rules.cap_ignored,) if level == 3 else ())

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, Selection):
            chosen, _ = max(problem.plans(), key=lambda plan: plan[1])
            return {"chosen": chosen, "spent": sum(problem.projects[place][0] for place in chosen)}
        return {"plan": problem.plan()}
