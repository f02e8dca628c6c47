import math
from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Exact,
    Redraw,
    Rng,
    RuleOfThumb,
    crossed,
    nearest,
    require,
)

from ..micro import _check
from ..micro._reals import settled, to_step
from ._totals import group_sizes, mean, total
from ._workers import Worker, Workforce, draw_worker


def everyone_works(problem: Workforce, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the wage that would do if nobody stayed out."""
    return nearest(options, problem.wage_with(len(problem.sizes)) or 0)


def highest_reservation_wage(problem: Workforce, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the wage that draws in the last group."""
    return nearest(options, max(problem.entry_wages))


def average_reservation_wage(problem: Workforce, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the average of the groups' reservation wages."""
    return nearest(options, mean(problem.entry_wages))


class AggregationOfLaborSupply(AnswerElement[Workforce]):
    """Find the wage that draws a given total of hours, when a higher wage brings both longer hours and more workers."""

    title = "Aggregation of Labor Supply"
    module = "steer_me/4.2"
    prerequisites = ("deriving_labor_supply", "linear_system_eq")
    types = {"default": "The wage at which the hours supplied add up to a given total."}
    levels = (
        "Four groups with linear supply curves and reservation wages.",
        "Five groups, and a cap on hours that binds for some.",
        "No formulas: hours and entry follow from the value of time and a commuting cost.",
    )
    mistakes = {
        "entry_ignored": "Leaves out the last group that the wage draws into work.",
        "nonworkers_counted": "Counts hours from a group that stays out at the wage.",
        "arithmetic_slip": "Slips in solving for the wage.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Workforce:
        wage, limit = rng.fraction(brief.ranges["wage"]), rng.whole(brief.ranges["cap"])
        cap, count = (limit, 5) if brief.level > 1 else (None, 4)
        working = count - brief.evenly((1, 2))
        # A cap holds back the first group. Those at the margin want few hours, which the others could make up.
        hours = [limit + rng.between(1, 4), *rng.integers(12, limit - 7, count - 1)]
        hours[working - 1 : working + 1] = rng.integers(6, 12, 2)
        workers = [draw_worker(rng, brief, wage, each, n - working) for n, each in enumerate(hours)]
        sizes = group_sizes(rng, brief, count)
        needed = to_step(total(sizes[:working], [worker.hours(wage, cap) for worker in workers[:working]]), 50)
        order = rng.shuffled(range(count))
        return Workforce(tuple(sizes[n] for n in order), tuple(workers[n] for n in order), int(needed), cap)

    def solve(self, problem: Workforce) -> Fraction:
        """Solves the summed line for each set of entrants, and keeps the wage at which just that set works."""
        wage = problem.outcome[1]
        require(all(4 * abs(wage - entry) > 1 for entry in problem.entry_wages), "a group is nearly indifferent")
        return settled(wage, 2)

    def check(self, problem: Workforce) -> Fraction:
        """A root search on the hours offered, with each person weighing work against staying out."""

        def offered(worker: Worker, wage: float) -> float:
            hours = min(_check.of_one(worker.line)(wage), problem.cap or math.inf)
            if worker.reservation is not None:
                return hours if wage >= worker.reservation else 0
            time_given_up = hours * (float(worker.line.zero_price) + hours / float(worker.line.slope) / 2)
            return hours if wage * hours > time_given_up + worker.commute else 0

        def excess(wage: float) -> float:
            groups = zip(problem.sizes, problem.workers, strict=True)
            return sum(size * offered(worker, wage) for size, worker in groups) - problem.needed

        return _check.measured(_check.root(excess, 0, 200), 2)

    def distractors(self, problem: Workforce, rng: Rng) -> list[tuple[str, Fraction]]:
        """One group too few or too many, equally often, crossed with a slip."""
        count, key = problem.outcome
        high, low = problem.wage_with(count - 1), problem.wage_with(count + 1)
        if not (high and low and 1.025 < high / key < 1.18 and 1.025 < key / low < 1.18):
            raise Redraw("a group matters too little or too much")
        mistake, wrong = rng.choice((("entry_ignored", high), ("nonworkers_counted", low)))
        slip = Fraction(100 + rng.between(2, 5), 100) ** rng.choice((-1, 1))

        def answer(miscounted: bool, slipped: bool) -> Fraction:
            return round((wrong if miscounted else key) * slip**slipped, 2)

        return crossed(mistake, "arithmetic_slip", answer, percent=1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Workforce]]:
        return everyone_works, highest_reservation_wage, average_reservation_wage
