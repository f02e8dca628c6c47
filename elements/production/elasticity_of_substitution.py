from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check
from ..micro._forms import ZERO, Ces, Pair
from ..micro._reals import power, settled, to_step
from ..micro._rungs import middle_option
from ._input_mix import Accounts, PriceMove
from ._ratio_rungs import SLIP, RatioLadder, percentage, spread

Problem = PriceMove | Accounts
# Between -1 and 0, the classic mistake moves the mix the right way, so the direction alone doesn't expose it.
_CURVATURES = tuple(map(Fraction, ("-2", "-1", "-4/5", "-4/5", "-3/4", "-1/2", "-1/2", "-2/5", "1/3", "1/2")))
_ELASTICITIES = Fraction(7, 20), Fraction(8, 5)


def _changes(rng: Rng, level: int) -> Pair:
    """In the wage, which never falls, and the rental rate. The relative wage may move either way."""
    wage = percentage(rng, 4, 16, 2) if level > 1 else ZERO
    rent = to_step((1 + wage) * percentage(rng, 122, 135) ** rng.choice((-1, 1)) - 1, Fraction(1, 20))
    require(rent, "only one price changes")
    return (percentage(rng, 20, 35, 5), ZERO) if level == 1 and rent < 0 and rng.coin() else (wage, rent)


def _accounts(rng: Rng, brief: Brief, changes: Pair, bills: tuple[int, int]) -> Accounts:
    wage, rent = rng.fraction(brief.ranges["wage"]), rng.fraction(brief.ranges["rent"])
    later = to_step(wage * (1 + changes[0]), Fraction(1, 4)), to_step(rent * (1 + changes[1]), Fraction(1, 2))
    shift = power(later[0] * rent / (later[1] * wage), spread(rng, _ELASTICITIES) - 1)
    growth = percentage(rng, 95, 135)
    wages, rentals = (int(to_step(bill, 1000)) for bill in (bills[0] * growth, bills[1] * growth * shift))
    return Accounts(((wage, rent), later), (bills, (wages, rentals)))


def unit_elasticity(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what a Cobb-Douglas technology would give."""
    return nearest(options, problem.mix_at(1) if isinstance(problem, PriceMove) else 1)


def fixed_proportions(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to no substitution at all."""
    return nearest(options, problem.mix_at(0) if isinstance(problem, PriceMove) else 0)


def exponent_as_elasticity(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what the size of the CES exponent gives."""
    return nearest(options, problem.by_exponent)


def direction_only(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the options on the wrong side of the old ratio."""
    assert isinstance(problem, PriceMove)
    old = Fraction(problem.used[1], problem.used[0])
    return [option for option in options if (option - old) * (problem.answer - old) > 0]


class ElasticityOfSubstitution(AnswerElement[Problem]):
    """Find how strongly a firm's mix of inputs responds to their relative price."""

    title = "Elasticity of Substitution"
    module = "steer_me/3.1"
    prerequisites = ("marginal_production", "mrs_tangency")
    types = {"default": "The mix of inputs that a constant elasticity implies, or the elasticity that two mixes imply."}
    levels = (
        "The new ratio of inputs after one price changes, from a CES production function.",
        "The new ratio of spending on the inputs after both prices change.",
        "No formula: two years' bills and input prices reveal the elasticity.",
    )
    mistakes = {
        "exponent_for_elasticity": "Takes the size of the CES exponent k for the elasticity, which is 1/(1 - k).",
        "plain_percentages": "Relates percentage changes, not changes in logarithms.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        changes, amounts = _changes(rng, brief.level), brief.ranges["hours" if brief.level == 1 else "bill"]
        labor = rng.whole(amounts)
        used = labor, int(to_step(labor * spread(rng, (Fraction(1, 8), Fraction(2, 3))), amounts.step))
        require(apart((1 + changes[0], 1 + changes[1]), 10), "the relative price hardly moves")
        if brief.level == 3:
            return _accounts(rng, brief, changes, used)
        return PriceMove(rng.choice(_CURVATURES), used, brief.level == 2, changes)

    def solve(self, problem: Problem) -> Fraction:
        """The change in ln(K/L) is the elasticity times the change in ln(w/r)."""
        return settled(problem.answer)

    def check(self, problem: Problem) -> Fraction:
        """Fits a CES function to the first choice, then searches for the next choice or for the exponent behind it."""
        if isinstance(problem, Accounts):
            years = list(zip(problem.prices, problem.bills, strict=True))

            def misfit(exponent: float) -> float:
                # Each input's bill is proportional to its term in the function.
                first, second = (x / y * float(y / rent * wage / x) ** exponent for (wage, rent), (x, y) in years)
                return float(first - second)

            return _check.measured(1 / (1 - _check.root(misfit, -20, 0.99)))
        # In units that cost a dollar at the old prices, these weights make the old mix the best.
        mix, exponent = problem.used[1] / problem.used[0], problem.curvature
        output = _check.of_two(Ces((Fraction(1), Fraction(mix ** float(1 - exponent))), exponent))
        prices = [float(1 + change) for change in problem.changes]
        labor, machines = _check.best_bundle(output, prices, 1)
        return _check.measured(machines / labor * (prices[1] / prices[0] if problem.in_dollars else 1))

    def distractors(self, problem: Problem, rng: Rng) -> list[tuple[str, Fraction]]:
        lures = {"exponent_for_elasticity": problem.by_exponent, "plain_percentages": problem.by_percentages}
        ladder = RatioLadder(22, _ELASTICITIES if isinstance(problem, Accounts) else None)
        return ladder.around(problem.answer, lures, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        rules = unit_elasticity, fixed_proportions, exponent_as_elasticity, middle_option
        return rules if level == 3 else (*rules, direction_only)
