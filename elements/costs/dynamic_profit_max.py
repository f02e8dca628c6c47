from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import Lure
from ._capital_plans import Gamble, Project, draw_project
from ._far_rungs import far_rungs

_MOST_BOUGHT = 10**4


def _ledger(project: Project, purchases: Sequence[float]) -> tuple[float, float]:
    """For the second route: the expected present value of a plan, and the stock in its last year."""
    stock, in_use, balance = float(project.stock or 0), 0.0, 0.0
    growth = 1 + float(project.interest)
    for bought, earned in zip(purchases, project.earnings, strict=True):
        balance -= bought * project.price + bought**2 * float(project.adjustment)
        in_use = stock + bought
        balance *= growth
        if isinstance(earned, Gamble):
            balance += in_use * (earned.low + float(earned.chance) * (earned.high - earned.low))
        else:
            balance += in_use * earned
        stock = in_use - in_use * float(project.wear or 0)
    return (balance + stock * project.resale) / growth ** len(purchases), in_use


def no_discounting(problem: Project, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer with no interest."""
    return nearest(options, replace(problem, interest=Fraction(0)).last_stock)


def no_resale(problem: Project, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer if used capital were worthless."""
    return nearest(options, replace(problem, resale=0).last_stock)


def free_capital(problem: Project, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer if the adjustment cost were the only cost."""
    return nearest(options, replace(problem, price=0).last_stock)


def no_wear(problem: Project, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer with no depreciation."""
    return nearest(options, replace(problem, wear=None).last_stock)


class DynamicProfitMax(AnswerElement[Project]):
    """Choose investment that costs now and pays later, when adding capital quickly is dear."""

    title = "Dynamic Profit Maximization"
    module = "steer_me/3.4"
    prerequisites = ("present_value", "compute_expectations", "profit_maximization")
    types = {"default": "The best investment, or the capital stock that the best plan leads to."}
    levels = (
        "One investment with a quadratic adjustment cost, which pays after a year.",
        "Capital also depreciates, and its earnings depend on a price that is not yet known.",
        "No formula: the stock that results from investing at two dates, where the second may not pay.",
    )
    mistakes = {
        "no_discounting": "Counts later receipts at face value.",
        "capital_misvalued": "Puts the worth of a unit of capital a little too high or too low.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Project:
        return draw_project(rng, brief)

    def solve(self, problem: Project) -> Fraction:
        """Values a unit of capital by backward induction, and equates that to the marginal cost of adding it."""
        return settled(problem.last_stock, 0)

    def check(self, problem: Project) -> Fraction:
        """Runs a ledger forward, and searches for each year's purchase in turn, as no cost links two years."""
        plan = [0.0] * len(problem.earnings)
        for year in range(len(plan)):

            def worth(bought: float, year: int = year) -> float:
                return _ledger(problem, [*plan[:year], bought, *plan[year + 1 :]])[0]

            plan[year] = _check.peak(worth, 0, _MOST_BOUGHT)
        return _check.measured(_ledger(problem, plan)[1], 0)

    def distractors(self, problem: Project, rng: Rng) -> list[tuple[str, Fraction]]:
        lure = Lure("no_discounting", replace(problem, interest=Fraction(0)).last_stock)
        return far_rungs(problem.last_stock, lure, "capital_misvalued", (2, 7), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Project]]:
        return (no_discounting, no_resale, free_capital, no_wear)[: 3 if level == 1 else 4]
