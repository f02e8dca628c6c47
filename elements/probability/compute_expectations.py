from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, RuleOfThumb, crossed, require

from .._draws import swapped
from . import _ventures as rules
from ._lotteries import expectation, lottery, reduce_compound
from ._ventures import Branch, Venture


def _weighted_total(branches: Iterable[Branch]) -> int:
    """The expected profit in hundredths of a cent. With Fractions, a question takes a third longer."""
    return sum(branch.weight * branch.mean_cents() for branch in branches)


def _two_outcomes(rng: Rng, brief: Brief) -> Branch:
    """The second payoff is small enough that every option lies between the two, so none can be ruled out at sight."""
    percent, gain = rng.choice((25, 30, 35, 40, 45, 55, 60, 65, 70, 75)), rng.whole(brief.ranges["payoff"])
    rarer = min(percent, 100 - percent)
    most = gain * rarer // (200 - rarer) // 5
    return Branch(100, (percent,), (gain, rng.choice((5, -5)) * rng.between((most + 1) // 2, most)))


def _branch(rng: Rng, brief: Brief, weight: int) -> Branch:
    """The first outcome is a gain, and each of the others is as likely to be a loss."""
    outcomes = brief.sizes["outcomes"]
    signs = [1, *(rng.choice((1, -1)) for _ in range(outcomes - 1))]
    payoffs = tuple(sign * rng.whole(brief.ranges["payoff"]) for sign in signs)
    percents = tuple(5 * twentieths for twentieths in rng.split(20, outcomes, least=2))
    return Branch(weight, percents[:-1], payoffs)


def _fine_branch(rng: Rng, brief: Brief, weight: int) -> Branch:
    """Its probabilities are nearly equal, so that swapping two of them does not move the answer far."""
    payoffs = _branch(rng, brief, weight).payoffs
    branch = Branch(weight, rng.split(100, len(payoffs), least=72 // len(payoffs))[:-1], payoffs)
    require(branch.has_fine_odds(), "the probabilities are all round")
    return branch


def _close_mistakes(problem: Venture, rng: Rng) -> list[tuple[str, Fraction]]:
    """Probability moves between two outcomes, as often toward the likelier as away from it."""
    branch, swaps = rng.choice(problem.branches), rng.coin()
    (high, likelier), (low, rarer) = sorted(rng.sample(list(zip(branch.chances(), branch.payoffs, strict=True)), 2))[
        ::-1
    ]
    error = Fraction(branch.weight * (high - low) * (rarer - likelier), 10_000 if swaps else -10_000)
    require(abs(error) >= 5, "the probabilities hardly matter")
    # The slip is in the column nearest in size to the other mistake.
    slip = rng.choice((-1, 1)) * min((10, 100, 1_000), key=lambda unit: max(unit / abs(error), abs(error) / unit))
    key = Fraction(_weighted_total(problem.branches), 10_000)
    payoffs = [payoff for each in problem.branches for payoff in each.payoffs]
    require(min(payoffs) < key - abs(error) - abs(slip), "an option could be below the payoffs")
    require(max(payoffs) > key + abs(error) + abs(slip), "an option could be above the payoffs")
    mistake = "probabilities_swapped" if swaps else "likelier_overweighted"
    return crossed(mistake, "carry_slip", lambda misweighted, slipped: key + misweighted * error + slipped * slip, 1)


class ComputeExpectations(AnswerElement[Venture]):
    """Weigh gains and losses by their probabilities."""

    id = "1.1.c"
    title = "Compute Expectations"
    module = "1.1"
    prerequisites = ("add_sub", "mult_div")
    types = {
        "default": "The expected profit of a risky venture.",
        "fine_odds": "The same, with probabilities that are not round and options that lie close together.",
    }
    levels = (
        Level("Two outcomes.", outcomes=2, staged=False),
        Level("Four outcomes, with one probability left implicit.", outcomes=4, staged=False),
        Level("Six outcomes in two stages, with conditional probabilities.", outcomes=3, staged=True),
    )
    mistakes = {
        "probabilities_swapped": "Attaches two of the probabilities to each other's outcomes.",
        "sign_flipped": "Counts a loss as a gain, or a gain as a loss.",
        "likelier_overweighted": "Gives the likelier of two outcomes too much weight, at the other's expense.",
        "carry_slip": "Is out by one in a single column, through a carry or a borrow.",
        **BOTH_MISTAKES,
    }

    def is_retired(self, type: str, level: int) -> bool:
        """With two outcomes, the likelier one and the sign of the smaller payoff give the key's rank."""
        return (type, level) == ("default", 1)

    def draw(self, rng: Rng, brief: Brief) -> Venture:
        if brief.type == "default" and brief.sizes["outcomes"] == 2:
            return Venture((_two_outcomes(rng, brief),))
        weights = [10 * tenths for tenths in rng.split(10, 2, least=2)] if brief.sizes["staged"] else [100]
        branch = _branch if brief.type == "default" else _fine_branch
        return Venture(tuple(branch(rng, brief, weight) for weight in weights))

    def solve(self, problem: Venture) -> Fraction:
        """Takes the mean within each branch, and then the mean of those."""
        return Fraction(_weighted_total(problem.branches), 100 * sum(branch.weight for branch in problem.branches))

    def check(self, problem: Venture) -> Fraction:
        """Reduces the stages to one lottery over payoffs, and takes its expectation."""
        stages = []
        for weight, stated, payoffs in problem.branches:
            chances = [Fraction(percent, 100) for percent in stated]
            stages.append(
                (lottery(zip(payoffs, [*chances, 1 - sum(chances, Fraction())], strict=True)), Fraction(weight, 100))
            )
        return expectation(reduce_compound(stages))

    def distractors(self, problem: Venture, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        if problem.branches[0].has_fine_odds():
            return _close_mistakes(problem, rng)
        others = list(problem.branches)
        branch = others.pop(rng.below(len(others)))
        size = len(branch.payoffs)
        first, second = rng.sample(range(size), 2)
        # The first outcome is always a gain, so flipping it would point to the key.
        flipped = rng.between(1, size - 1)

        def answer(swap: bool, flip: bool) -> int:
            chances = swapped(branch.chances(), first, second) if swap else branch.chances()
            payoffs = tuple(-x if flip and place == flipped else x for place, x in enumerate(branch.payoffs))
            return _weighted_total([Branch(branch.weight, chances[:-1], payoffs), *others])

        answers = {mistakes: answer(*mistakes) for mistakes in product((False, True), repeat=2)}
        if size > 2:
            # The flipped payoff is no bound, or the test would favor one of its signs.
            bounds = [payoff for place, payoff in enumerate(branch.payoffs) if place != flipped]
            bounds += [payoff for other in others for payoff in other.payoffs]
            low, high = 10_000 * min(bounds), 10_000 * max(bounds)
            require(all(low < value < high for value in answers.values()), "an option is outside the payoffs")
        wrong = crossed("probabilities_swapped", "sign_flipped", lambda swap, flip: answers[swap, flip])
        return [(mistake, Fraction(value, 10_000)) for mistake, value in wrong]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Venture]]:
        if self.is_retired(type, level):
            return ()
        rough = rules.likeliest_outcome, rules.plain_average, rules.average_nudged
        partial = rules.largest_term, rules.losses_ignored, rules.last_outcome_dropped
        return *rough, *partial, *((rules.likelier_branch, rules.branches_averaged) if level == 3 else ())

    def view(self, problem: Venture, part: int) -> Mapping[str, Any]:
        return {
            "staged": len(problem.branches) > 1,
            "has_loss": any(payoff < 0 for branch in problem.branches for payoff in branch.payoffs),
        }
