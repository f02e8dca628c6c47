from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Exact,
    Rng,
    RuleOfThumb,
    crossed,
    highest,
    nearest,
)

from ..micro import _check
from ..micro._reals import settled
from ._diminishing import Bids, Step, Table, bids, nearby, step

Problem = Step | Bids


def _first_fall(problem: Bids) -> int:
    """The first pack that is worth more than its share of the packs on either side of it."""
    sizes, worth = (0, *problem.sizes), (Fraction(0), *problem.bids)
    for at in range(1, len(sizes) - 1):
        along = Fraction(sizes[at] - sizes[at - 1], sizes[at + 1] - sizes[at - 1])
        if worth[at] > (1 - along) * worth[at - 1] + along * worth[at + 1]:
            return sizes[at]
    raise ValueError("marginal utility never falls")


def _measured_margin(problem: Step, amount: int) -> float:
    utility = problem.utility
    if isinstance(utility, Table):
        return utility.totals[amount] - utility.totals[amount - 1]
    terms = [float(each) for each in (utility.base, utility.linear, utility.square, utility.cube)]
    return _check.slope(lambda x: sum(term * x**degree for degree, term in enumerate(terms)), amount)


def fall_assumed(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out every option but the falls."""
    return [option for option in options if option < 0]


def smallest_change(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to zero."""
    return nearest(options, 0)


def late_units_fall(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Expects a rise at small amounts and a fall at large ones."""
    assert isinstance(problem, Step)
    is_late = problem.end > (4 if isinstance(problem.utility, Table) else 12)
    return [option for option in options if (option < 0) == is_late]


def steps_shrink(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the size nearest to where the steps between the bids first shrink, whatever the units added."""
    assert isinstance(problem, Bids)
    return nearest(options, problem.before_fall([money for _, money in problem.added]))


def biggest_step(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the size whose bid is furthest above the one before."""
    assert isinstance(problem, Bids)
    added = dict(zip(problem.sizes, problem.added, strict=True))
    return highest(options, lambda size: added[int(size)][1])


def best_average(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the size with the highest bid per unit."""
    assert isinstance(problem, Bids)
    return highest(options, lambda size: problem.bids[problem.sizes.index(size)] / size)


def halfway(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the size nearest to half of the largest."""
    assert isinstance(problem, Bids)
    return nearest(options, Fraction(problem.sizes[-1], 2))


class DiminishingMarginalUtility(AnswerElement[Problem]):
    """Find whether marginal utility falls as someone gets more of a good, by how much, and from what point."""

    title = "Diminishing Marginal Utility"
    module = "steer_me/2.1"
    prerequisites = ("marginal_utility",)
    types = {"default": "The percentage change in marginal utility, or the amount at which it starts to fall."}
    levels = (
        "The change between two units, from a table of total utility. It may be a fall, a rise or zero.",
        "The change between two amounts, from a cubic utility function.",
        "No utilities: bids for packs of uneven sizes reveal where the fall starts.",
    )
    mistakes = {
        "total_for_marginal": "Works with the change in total utility, not with the utility added per unit.",
        "sign_reversed": "Takes a rise for a fall, or a fall for a rise.",
        "no_change": "Takes marginal utility to be constant.",
        "total_miscalculated": "Works with total utility, and slips in the arithmetic.",
        "too_early": "Stops at a pack after which marginal utility still rises or holds level.",
        "too_late": "Stops at a pack by which marginal utility has already fallen.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        return bids(rng, brief) if brief.level == 3 else step(rng, brief)

    def solve(self, problem: Problem) -> Fraction:
        """Compares the marginal utilities."""
        if isinstance(problem, Bids):
            return settled(problem.before_fall(problem.marginals), 0)
        return settled(problem.change, 3)

    def check(self, problem: Problem) -> Fraction:
        """Takes differences of total utility, or looks for the first bid above the chord between its neighbors."""
        if isinstance(problem, Bids):
            return _check.measured(_first_fall(problem), 0)
        before, after = _measured_margin(problem, problem.start), _measured_margin(problem, problem.end)
        return _check.measured((after - before) / before, 3)

    def distractors(self, problem: Problem, rng: Rng) -> Sequence[tuple[str, Exact]]:
        """Other sizes, or a grid in which zero replaces a corner three times as often as it is the key."""
        if isinstance(problem, Bids):
            key = problem.before_fall(problem.marginals)
            by_totals = problem.before_fall([money for _, money in problem.added])
            return [
                ("total_for_marginal" if size == by_totals else "too_early" if size < key else "too_late", size)
                for size in rng.sample([size for size in problem.sizes[1:-1] if size != key], 3)
            ]
        change, total = problem.change, problem.total_change
        if not change:
            slip = nearby(rng, total)
            wrong = [("total_for_marginal", total), ("both_mistakes", -total)]
            return rng.sample([*wrong, ("total_miscalculated", slip), ("total_miscalculated", -slip)], 3)
        wrong = crossed(
            "total_for_marginal",
            "sign_reversed",
            lambda totals, flipped: (total if totals else change) * (-1) ** flipped,
        )
        return wrong if rng.below(3) else [("no_change", Fraction(0)), *rng.sample(wrong, 2)]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if level == 3:
            return steps_shrink, biggest_step, best_average, halfway
        return fall_assumed, smallest_change, late_units_fall
