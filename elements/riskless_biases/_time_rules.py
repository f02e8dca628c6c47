"""Rules of thumb for `time_inconsistency`."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from autosteer.element import highest, lowest

from ._payments import KnownFactor, Schedule, StatedChoices, Wait

Plans = Sequence[Schedule]
# The short-run factor of Angeletos, Laibson, Repetto, Tobacman and Weinberg (2001).
_BETA = 0.7


def _best_by(plans: Plans, weight: Callable[[int], float]) -> list[Schedule]:
    return highest(plans, lambda plan: plan.amount * sum(map(weight, range(plan.start, plan.start + plan.payments))))


def earliest(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Takes the money that comes first."""
    return lowest(options, lambda plan: plan.start)


def largest_total(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Takes the most money, whenever it comes."""
    return _best_by(options, lambda date: 1)


def biggest_jump(problem: KnownFactor, options: Plans) -> Schedule:
    """Takes the amount that most exceeds the one before it in time."""
    neighbors = pairwise(sorted(options, key=lambda plan: plan.start))
    return max(neighbors, key=lambda pair: pair[1].amount / pair[0].amount)[1]


def present_biased(problem: KnownFactor, options: Plans) -> list[Schedule] | None:
    """Where a payment is immediate, marks all later ones down by a further 30%."""
    if all(plan.start for plan in options):
        return None
    factor = float(problem.factor)
    return _best_by(options, lambda date: factor**date * (_BETA if date else 1))


def ten_percent_a_period(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Discounts by a factor of 0.9, whatever the stated one."""
    return _best_by(options, lambda date: 0.9**date)


def five_percent_a_period(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Discounts by a factor of 0.95, whatever the stated one."""
    return _best_by(options, lambda date: 0.95**date)


def straight_line(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Takes the same share of the amount off for each period, without compounding."""
    loss = 1 - float(problem.factor)
    return _best_by(options, lambda date: max(0, 1 - loss * date))


def simple_interest(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Discounts at simple interest."""
    rate = 1 - float(problem.factor)
    return _best_by(options, lambda date: 1 / (1 + rate * date))


def first_payment_only(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Discounts the first payment of each stream, and ignores the rest."""
    return highest(options, lambda plan: plan.amount * float(problem.factor) ** plan.start)


def all_paid_at_the_start(problem: KnownFactor, options: Plans) -> list[Schedule]:
    """Discounts each stream's total as if it all came with the first payment."""
    return highest(options, lambda plan: plan.amount * plan.payments * float(problem.factor) ** plan.start)


def _compared_by(problem: StatedChoices, reward: Callable[[Wait], float]) -> str:
    beats_accepted = reward(problem.asked) >= reward(problem.accepted)
    trails_refused = reward(problem.asked) <= reward(problem.refused)
    return "undetermined" if beats_accepted == trails_refused else "later" if beats_accepted else "sooner"


def as_first_told(problem: StatedChoices, options: Sequence[str]) -> str:
    """Repeats the earlier choice that is told first."""
    return "later" if problem.accepted_first else "sooner"


def impatient_only_now(problem: StatedChoices, options: Sequence[str]) -> str:
    """Takes the sooner payment if it is immediate, and otherwise waits."""
    return "later" if problem.asked.start else "sooner"


def waits_if_brief(problem: StatedChoices, options: Sequence[str]) -> str:
    """Waits if the new wait is under 18 periods, whatever was chosen before."""
    return "later" if problem.asked.gap < 18 else "sooner"


def waits_for_a_quarter_more(problem: StatedChoices, options: Sequence[str]) -> str:
    """Waits if the later payment is at least a quarter larger, whatever was chosen before."""
    return "later" if 4 * problem.asked.large >= 5 * problem.asked.small else "sooner"


def nearest_date(problem: StatedChoices, options: Sequence[str]) -> list[str]:
    """Repeats the earlier choice whose sooner payment is nearest in date to the new one."""
    earlier = {"later": problem.accepted, "sooner": problem.refused}
    return lowest(earlier, lambda side: abs(earlier[side].start - problem.asked.start))


def by_length_of_wait(problem: StatedChoices, options: Sequence[str]) -> str:
    """Compares the waits by their length alone."""
    return _compared_by(problem, lambda wait: -wait.gap)


def by_percent_gained(problem: StatedChoices, options: Sequence[str]) -> str:
    """Compares the waits by the percentage gained, whatever their length."""
    return _compared_by(problem, lambda wait: wait.large / wait.small)


def by_dollars_a_period(problem: StatedChoices, options: Sequence[str]) -> str:
    """Compares the waits by the dollars gained for each period."""
    return _compared_by(problem, lambda wait: (wait.large - wait.small) / wait.gap)


FOR_A_FACTOR = (
    earliest,
    largest_total,
    biggest_jump,
    present_biased,
    ten_percent_a_period,
    five_percent_a_period,
    straight_line,
    simple_interest,
)
FOR_STREAMS = first_payment_only, all_paid_at_the_start
FOR_STATED_CHOICES = as_first_told, impatient_only_now, waits_if_brief, waits_for_a_quarter_more, nearest_date
# Comparing percentages per period is the solution itself: compounding them hardly ever changes their order.
BY_ONE_MEASURE = by_length_of_wait, by_percent_gained, by_dollars_a_period
