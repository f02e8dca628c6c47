from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._firms import Cost
from ..micro._reals import power, settled, to_figures, to_step
from ..micro._rungs import Lure
from ._cost_curves import cubic, part_of
from ._far_rungs import far_rungs

_MOST_OUTPUT = 10**5


@dataclass(frozen=True)
class Running:
    """Costs in words: an overhead, and a marginal cost that rises in a straight line."""

    overhead: int
    start: Fraction
    rise: Fraction  # for every 100 units


@dataclass(frozen=True)
class Venture:
    running: Cost | Running  # paid only if the firm produces
    committed: int  # paid even if it stands idle
    exit_fee: int | None = None  # paid in place of `committed` by a firm that leaves

    @property
    def cost(self) -> Cost:
        costs = self.running
        return costs if isinstance(costs, Cost) else Cost(Fraction(costs.overhead), costs.start, costs.rise / 200)

    @property
    def escapable(self) -> int:
        """The part of the commitment that the better way of stopping saves."""
        return 0 if self.exit_fee is None else max(0, self.committed - self.exit_fee)

    def price_covering(self, extra: int) -> Fraction:
        """The least average of the running costs and a further fixed sum."""
        cost = replace(self.cost, fixed=self.cost.fixed + extra)
        if not cost.cube:
            return cost.linear + 2 * power(cost.fixed * cost.square, Fraction(1, 2))
        if not cost.fixed:
            return cost.shut_down_price
        # Only mistakes come here. Newton's method finds where marginal cost meets the average.
        fixed, square, cube = float(cost.fixed), float(cost.square), float(cost.cube)
        at = -square / cube
        for _ in range(8):
            at -= ((2 * cube * at + square) * at * at - fixed) / ((6 * cube * at + 2 * square) * at)
        return cost.total(Fraction(at)) / Fraction(at)


def all_costs(problem: Venture, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the price that covers every cost, sunk or not."""
    return nearest(options, problem.price_covering(problem.committed))


def first_unit(problem: Venture, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the marginal cost of the first unit."""
    return nearest(options, problem.cost.linear)


def round_output(problem: Venture, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the average running cost of 100 units, or of 1,000 if there is an overhead."""
    output = 1000 if problem.cost.fixed else 100
    return nearest(options, problem.cost.total(output) / output)


class EntryExitDecisions(AnswerElement[Venture]):
    """Find the price above which a firm should be in the market, counting only the costs that it can avoid."""

    title = "Entry and Exit Decisions"
    module = "steer_me/3.4"
    prerequisites = ("average_cost", "marginal_cost", "sunk_cost")
    types = {"default": "The price at which producing is just as good as the best way of not producing."}
    levels = (
        "The shut-down price, when the whole fixed cost is sunk.",
        "The entry price, when one fixed cost is sunk and another can still be avoided.",
        "No formula: produce, stand idle or pay to leave, under a lease.",
    )
    mistakes = {
        "sunk_cost_counted": "Has the price cover a cost that no choice avoids.",
        "worse_way_out": "Compares producing with the costlier of standing idle and leaving.",
        "average_misjudged": "Puts the least average cost a little too high or too low.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Venture:
        typical = rng.whole(brief.ranges["unit_cost"])
        if brief.level == 1:
            running = cubic(typical, part_of(rng, typical, 25, 45), rng.whole(brief.ranges["output"]))
            return Venture(running, rng.whole(brief.ranges["fixed"]))
        overhead, committed = rng.whole(brief.ranges["overhead"]), rng.whole(brief.ranges["committed"])
        start = to_figures(part_of(rng, typical, 50, 70), 2)
        square = to_figures((typical - start) ** 2 / (4 * overhead), 2)
        if brief.level == 2:
            return Venture(Cost(Fraction(overhead), start, square), committed)
        # Each way out is the cheaper in half the draws, so always assuming one is right half the time. No draw can
        # bring both habits down to chance, which is why they count as the mistake `worse_way_out` and not as rules.
        fee = to_step(part_of(rng, committed, *brief.evenly(((30, 70), (115, 150)))), 500)
        return Venture(Running(overhead, start, to_figures(200 * square, 2)), committed, int(fee))

    def solve(self, problem: Venture) -> Fraction:
        """The least average avoidable cost, in closed form."""
        return settled(problem.price_covering(problem.escapable), 0)

    def check(self, problem: Venture) -> Fraction:
        """Searches for the output whose outlay exceeds that of the cheaper way of stopping by least per unit."""
        costs = problem.running
        stopped = problem.committed if problem.exit_fee is None else min(problem.committed, problem.exit_fee)

        def needed(output: float) -> float:
            if isinstance(costs, Cost):
                running = _check.of_one(costs)(output)
            else:
                first, last = float(costs.start), costs.start + output / 100 * costs.rise
                running = costs.overhead + output * (first + last) / 2
            return (problem.committed + running - stopped) / output

        return _check.measured(needed(_check.peak(lambda output: -needed(output), 1, _MOST_OUTPUT)), 0)

    def distractors(self, problem: Venture, rng: Rng) -> list[tuple[str, Fraction]]:
        mistake, extra = "sunk_cost_counted", problem.committed
        if problem.exit_fee is not None and rng.below(5) == 0:
            mistake, extra = "worse_way_out", min(0, problem.committed - problem.exit_fee)
        lure = Lure(mistake, problem.price_covering(extra))
        return far_rungs(problem.price_covering(problem.escapable), lure, "average_misjudged", (1, 4), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Venture]]:
        return all_costs, first_unit, round_output
