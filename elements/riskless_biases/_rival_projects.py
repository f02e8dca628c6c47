"""Three unfinished projects, each with a sunk cost of its own, and the rules of thumb for choosing one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Brief, Rng, highest

from .._draws import margins


class Venture(NamedTuple):
    spent: int
    refund_percent: int  # of `spent`, recovered if it is abandoned
    remaining: int  # the cost of finishing
    committed: int  # the part of `remaining` that is owed whatever is done
    revenue: int

    def refund(self) -> Fraction:
        return Fraction(self.spent * self.refund_percent, 100)

    def gain(self) -> Fraction:
        """From finishing it, over abandoning it."""
        return self.revenue - (self.remaining - self.committed) - self.refund()


@dataclass(frozen=True)
class Rivals:
    ventures: tuple[Venture, ...]


def draw_rivals(rng: Rng, brief: Brief) -> Rivals:
    """Each is worth finishing, and the gaps between them are small beside the differences in their costs."""
    span = brief.ranges["cost"]
    step = int(span.step)
    shortfalls = margins(rng, brief.options, brief.evenly(range(brief.options)))
    outlays = rng.sample(range(int(span.low), int(span.high) + 1, step), brief.options)
    best_gain = rng.between(12, 30)
    ventures = []
    for spent, shortfall in zip(outlays, shortfalls, strict=True):
        remaining = rng.whole(span)
        percent = rng.between(10, 40, 5) if brief.sizes["refund"] else 0
        committed = step * rng.between(2, remaining // step // 2) if brief.sizes["committed"] else 0
        refund = spent * percent // 100 // step * step
        revenue = remaining - committed + refund + step * (best_gain - shortfall)
        ventures.append(Venture(spent, percent, remaining, committed, revenue))
    return Rivals(tuple(ventures))


def _best_by(problem: Rivals, score: Callable[[Venture], float | Fraction]) -> list[int]:
    return highest(range(len(problem.ventures)), lambda place: score(problem.ventures[place]))


def most_spent(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Finishes the project on which the most has been spent."""
    return _best_by(problem, lambda each: each.spent)


def whole_life_profit(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Counts what has been spent as a cost of finishing."""
    return _best_by(problem, lambda each: each.revenue - each.remaining - each.spent)


def highest_revenue(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Finishes the project that brings in the most."""
    return _best_by(problem, lambda each: each.revenue)


def cheapest_to_finish(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Finishes the project with the least left to pay."""
    return _best_by(problem, lambda each: -each.remaining)


def furthest_along(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Finishes the project with the largest share of its cost already spent."""
    return _best_by(problem, lambda each: each.spent / each.remaining)


def best_ratio(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Finishes the project that brings in the most for each dollar left to pay."""
    return _best_by(problem, lambda each: each.revenue / each.remaining)


def refunds_ignored(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Overlooks what abandoning a project recovers."""
    return _best_by(problem, lambda each: each.revenue - each.remaining + each.committed)


def smallest_refund(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Finishes the project that would recover the least if abandoned."""
    return _best_by(problem, lambda each: -each.spent * each.refund_percent)


def contracts_ignored(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Treats what is owed under contract as a cost that abandoning avoids."""
    return _best_by(problem, lambda each: each.gain() - each.committed)


def revenue_less_cost(problem: Rivals, options: Sequence[int]) -> list[int]:
    """Compares revenue less the cost of finishing, and overlooks both refunds and contracts."""
    return _best_by(problem, lambda each: each.revenue - each.remaining)


# A level's rules include those of the levels below. Until refunds or contracts come in, ignoring them is right.
RULES_ADDED = (
    (most_spent, whole_life_profit, highest_revenue, cheapest_to_finish, furthest_along, best_ratio),
    (refunds_ignored, smallest_refund),
    (contracts_ignored, revenue_less_cost),
)
