from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest

from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._tax_bases import Industry, Menu, Plant, draw_industry, draw_menu, draw_plant
from ._tax_bases_check import largest_fee, neutral_revenue, profit_regained

Problem = Menu | Plant | Industry
_CLASSIC = "flat_taken_for_lump_sum"
_LADDER = Ladder("surplus_misjudged", spacing=(2, 30), decimals=-2)


def _misfiled(menu: Menu, rng: Rng) -> list[tuple[str, int]]:
    """One tax of each kind is set aside, so the two that are misfiled are each as likely to be of either."""
    levies = sorted(rng.shuffled(menu.levies), key=lambda levy: menu.is_neutral(levy.base))
    errors = [-revenue if menu.is_neutral(base) else revenue for base, revenue in rng.sample(levies[1:-1], 2)]
    first, second = (_CLASSIC if error > 0 else "neutral_tax_missed" for error in errors)
    return crossed(first, second, lambda one, other: menu.answer + one * errors[0] + other * errors[1])


def _at_other_capacities(plant: Plant, rng: Rng) -> list[tuple[str, Fraction]]:
    halfway = plant.halfway_capacities
    others = rng.sample([each for each in halfway if each != plant.capacity], 2 - (plant.capacity in halfway))
    losses = [(_CLASSIC, Fraction(0)), ("capacity_ignored", plant.tax**2 * plant.supply.slope / 2)]
    losses += [("lost_output_misjudged", plant.loss(capacity)) for capacity in others]
    return [(mistake, settled(loss, 0)) for mistake, loss in losses if loss != plant.answer]


def only_a_fee_is_neutral(problem: Problem, options: Sequence[Exact]) -> Exact:
    """Takes every other tax to distort in full, which points to the least revenue or the greatest loss."""
    return min(options) if isinstance(problem, Menu) else max(options)


def flat_is_neutral(problem: Problem, options: Sequence[Exact]) -> Exact:
    """Takes any flat tax to change nothing, which points to the most revenue or to no loss."""
    return min(options) if isinstance(problem, Plant) else max(options)


def half_of_it(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of all the revenue, or to half of the full triangle."""
    if isinstance(problem, Plant):
        return nearest(options, problem.tax**2 * problem.supply.slope / 4)
    assert isinstance(problem, Menu)
    return nearest(options, Fraction(sum(levy.revenue for levy in problem.levies), 2))


def smallest_firm(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that the firm with the least output closes first."""
    assert isinstance(problem, Industry)
    return nearest(options, problem.gains[problem.firms.index(min(problem.firms))])


def least_overhead(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the least overhead."""
    assert isinstance(problem, Industry)
    return nearest(options, min(firm.overhead for firm in problem.firms))


class NonDistortionaryTaxes(AnswerElement[Problem]):
    """Tell the taxes that change no choice from those that do, given what the taxed firms can adjust."""

    title = "Identify Non-Distortionary Taxes"
    module = "steer_me/5.2"
    prerequisites = ("profit_maximization", "entry_exit_decisions", "producer_surplus")
    types = {"default": "What can be raised without a deadweight loss, or the loss that doing so saves."}
    levels = (
        "The revenue from those of five taxes that have no deadweight loss.",
        "The loss saved by moving a tax on output to a fixed base, which a capacity can cut to zero.",
        "No formula: the largest fee that makes none of three firms close.",
    )
    mistakes = {
        _CLASSIC: "Takes a tax at a flat rate to change no choice, although its base can adjust.",
        "neutral_tax_missed": "Takes a tax on pure profit or on a fixed base to distort.",
        "capacity_ignored": "Counts lost output that the firm could not have produced.",
        "lost_output_misjudged": "Misjudges how much output the tax costs.",
        "sunk_cost_counted": "Deducts payments that closing would not save.",
        "exit_overlooked": "Sets a fee at which the weakest firm closes.",
        "surplus_misjudged": "Misjudges what the weakest firm gains by staying open.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        return (draw_menu, draw_plant, draw_industry)[brief.level - 1](rng, brief)

    def suits_story(self, problem: Problem, brief: Brief) -> bool:
        """A key that stands in the table could be copied."""
        return not isinstance(problem, Industry) or all(problem.answer not in firm for firm in problem.firms)

    def solve(self, problem: Problem) -> Fraction:
        """Sorts the bases into fixed and adjustable, or takes the area between price and marginal cost."""
        return settled(problem.answer, 0)

    def check(self, problem: Problem) -> Fraction:
        """Lets each firm maximize its profit under each tax, and sees what it changes."""
        if isinstance(problem, Menu):
            return neutral_revenue(problem)
        return profit_regained(problem) if isinstance(problem, Plant) else largest_fee(problem)

    def distractors(self, problem: Problem, rng: Rng) -> Sequence[tuple[str, Exact]]:
        if isinstance(problem, Menu):
            return _misfiled(problem, rng)
        if isinstance(problem, Plant):
            return _at_other_capacities(problem, rng)
        gains = problem.gains
        booked = min(gain - firm.loan for gain, firm in zip(gains, problem.firms, strict=True))
        # The weakest firm's gain is offered beside the next one's only if they are close.
        too_high = Lure("exit_overlooked", sorted(gains)[1])
        if too_high.value > min(gains) * 6 / 5:
            too_high = Lure(_LADDER.slip, 2 * min(gains) - booked)
        return _LADDER.around(min(gains), rng.choice((Lure("sunk_cost_counted", booked), too_high)), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if level == 3:
            return flat_is_neutral, smallest_firm, least_overhead
        return only_a_fee_is_neutral, flat_is_neutral, half_of_it
