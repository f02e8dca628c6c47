from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._firms import Cost
from ..micro._reals import settled, to_figures
from ._producers import Offer, Overtime, Plan, Producer, draw_producers, plan
from ._totals import first_group_for_all, group_sizes, largest_group_for_all, total


@dataclass(frozen=True)
class Industry:
    sizes: tuple[int, ...]
    firms: tuple[Producer, ...]
    price: Fraction
    overtime: Overtime

    @cached_property
    def plans(self) -> list[Plan]:
        return [plan(firm, self.price, self.overtime) for firm in self.firms]

    @cached_property
    def amounts(self) -> list[Fraction]:
        return [each.output if each.gain > 0 else Fraction(0) for each in self.plans]


def all_operate(problem: Industry, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the total if no firm shut down."""
    return nearest(options, total(problem.sizes, [each.output for each in problem.plans]))


def half_operate(problem: Industry, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of the total if no firm shut down."""
    return nearest(options, total(problem.sizes, [each.output for each in problem.plans]) / 2)


def _best_output(firm: Producer, price: float, overtime: Overtime) -> float:
    if isinstance(firm, Offer):
        return _check.of_one(firm.line)(price) if price >= firm.shut_down else 0
    if isinstance(firm, Cost):
        cost = _check.of_one(firm)
        best = _check.peak(lambda output: price * output - cost(output), 0, price / float(firm.square))
        return best if price * best > cost(best) else 0
    profits = {0.0: 0.0}
    for output in (firm.capacity, firm.capacity * (1 + overtime.share)):
        bill = firm.opening + firm.unit_cost * output + overtime.premium * (output - firm.capacity)
        profits[float(output)] = price * float(output) - float(bill)
    return max(profits, key=profits.__getitem__)


class AggregationOfOfferCurve(AnswerElement[Industry]):
    """Add up the supply of price-taking firms, some of which do better to shut down."""

    title = "Aggregation of Offer Curve for the Good"
    module = "steer_me/4.1"
    prerequisites = ("marginal_cost", "entry_exit_decisions")
    types = {"default": "The market quantity supplied at a given price."}
    levels = (
        "Supply curves with stated shut-down prices.",
        "Cost functions with an avoidable fixed cost.",
        "No formulas: plants with opening costs, capacities and overtime.",
    )
    mistakes = {
        "idle_firms_counted": "Counts the output of firms that do better to shut down.",
        "active_firms_dropped": "Leaves out firms that do better to operate.",
        "firms_miscounted": "Works with a number of firms that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Industry:
        idle, price = rng.sample(range(4), brief.evenly((1, 2))), rng.fraction(brief.ranges["price"])
        firms, overtime = draw_producers(rng, brief, price, [group in idle for group in range(4)])
        return Industry(group_sizes(rng, brief, 4), firms, price, overtime)

    def suits_story(self, problem: Industry, brief: Brief) -> bool:
        """Two groups with the same costs would look like a copying error."""
        return len(set(problem.firms)) == len(problem.firms)

    def solve(self, problem: Industry) -> Fraction:
        """Sets marginal cost against the price, and counts the firms that then cover their avoidable costs."""
        return settled(total(problem.sizes, problem.amounts))

    def check(self, problem: Industry) -> Fraction:
        """Searches each firm's outputs, zero among them, for the most profit."""
        outputs = [_best_output(firm, float(problem.price), problem.overtime) for firm in problem.firms]
        return _check.measured(sum(size * each for size, each in zip(problem.sizes, outputs, strict=True)))

    def distractors(self, problem: Industry, rng: Rng) -> list[tuple[str, Fraction]]:
        """One group's decision is reversed, as often either way and by a like share, and crossed with a miscount."""
        key, amounts = total(problem.sizes, problem.amounts), problem.amounts
        errors: dict[str, list[tuple[int, Fraction]]] = {"idle_firms_counted": [], "active_firms_dropped": []}
        for group, (size, each) in enumerate(zip(problem.sizes, problem.plans, strict=True)):
            error = size * each.output * (-1 if amounts[group] else 1)
            if 2 < min(key, key + error) / abs(error) < 9:
                errors["active_firms_dropped" if amounts[group] else "idle_firms_counted"].append((group, error))
        require(all(errors.values()), "a reversal is too small or too large")
        mistake = rng.choice(list(errors))
        reversed_group, error = rng.choice(errors[mistake])
        other = rng.choice([group for group, amount in enumerate(amounts) if amount and group != reversed_group])
        slip = rng.choice((-1, 1)) * max(1, problem.sizes[other] * rng.between(10, 30) // 100) * amounts[other]
        return crossed(mistake, "firms_miscounted", lambda one, two: to_figures(key + one * error + two * slip), 2)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Industry]]:
        return all_operate, half_operate, largest_group_for_all, first_group_for_all
