from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._curves import Log, Power
from ..micro._reals import settled
from ._spending_plans import Outlook

_LOG = Log(Fraction(1))
_POWERS = Power(Fraction(1), Fraction(1, 2)), Power(Fraction(-1), Fraction(-1)), Power(Fraction(-1), Fraction(-2))
_TENS = -1  # decimal places
_LEAST_GAP = 100  # dollars between options
_LIMIT_STEP = 500
_SWEEPS, _PROBE = 40, 5  # each sweep about halves the error; the probe is in dollars


def _incomes(rng: Rng, brief: Brief, years: int, lean: int) -> tuple[int, ...]:
    """An income that only rises makes its one large rise after the year `lean`."""
    if "leap" not in brief.ranges:
        return tuple(rng.whole(brief.ranges["income"]) for _ in range(years))
    raises = [rng.whole(brief.ranges["leap" if year == lean else "raise"]) for year in range(years - 1)]
    return tuple(accumulate(raises, initial=rng.whole(brief.ranges["income"])))


def _with_limit(rng: Rng, free: Outlook, lean: int, binds: bool) -> Outlook:
    """The limit is set against the most that would be owed without it, so that it always looks as if it might bind."""
    gross, growth = float(1 + free.rate), float(free.growth)
    spent, debts = float(free.spell.spending(0, free.growth, free.rate)), [0.0]
    for year, income in enumerate(free.incomes[:-1]):
        debts.append(debts[-1] * gross + spent * growth**year - income)
    peak = max(debts)
    require(debts[lean + 1] == peak, "debt peaks in another year")
    require(peak > 6 * _LIMIT_STEP, "there is little wish to borrow")
    share = rng.between(25, 75) if binds else rng.between(115, 150)
    return replace(free, limit=round(peak * share / 100 / _LIMIT_STEP) * _LIMIT_STEP)


def _average(problem: Outlook) -> Fraction:
    return Fraction(sum(problem.incomes), len(problem.incomes))


def hand_to_mouth(problem: Outlook, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to that year's income."""
    return nearest(options, problem.incomes[problem.asked])


def average_income(problem: Outlook, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the average income."""
    return nearest(options, _average(problem))


def halfway_smoothed(problem: Outlook, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to halfway between that year's income and the average."""
    return nearest(options, (problem.incomes[problem.asked] + _average(problem)) / 2)


def direction_only(problem: Outlook, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the two higher options if patience and interest favor the year in question, and else the two lower."""
    is_favored = (problem.growth > 1) == (2 * problem.asked >= len(problem.incomes))
    return sorted(options, reverse=is_favored)[:2]


class IntertemporalConsumptionSmoothing(AnswerElement[Outlook]):
    """Find the best consumption in one year, for someone with an uneven income who can save and borrow."""

    title = "Intertemporal Consumption Smoothing"
    module = "steer_me/2.5"
    prerequisites = ("present_value", "mrs_tangency")
    types = {"default": "Consumption in a given year of the best plan."}
    levels = (
        "Two years and log utility.",
        "Three years and power utility, whose curvature sets how far the path tilts.",
        "Four years, tastes in words, and a credit limit that may or may not bind.",
    )
    mistakes = {
        "flat_path": "Keeps consumption level, whatever the interest rate and the discount factor.",
        "tilt_doubled": "Applies the growth factor of consumption twice in each year.",
        "income_underdiscounted": "Discounts the last income in the budget by a year too few.",
        "income_overdiscounted": "Discounts the last income in the budget by a year too many.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Outlook:
        years, is_patient = brief.level + 1, brief.evenly((True, False))
        lean = brief.evenly(range(years - 1))  # left to chance, a limit would mostly bind in the second year
        incomes, rate = _incomes(rng, brief, years, lean), rng.fraction(brief.ranges["rate"])
        require(6 * max(incomes) > 7 * min(incomes), "income is already smooth")
        even = round(100 / (1 + rate))  # the discount factor, in hundredths, that would keep consumption level
        discount = Fraction(rng.between(even + 1, 99) if is_patient else rng.between(even - 5, even - 1), 100)
        utility = brief.evenly(_POWERS) if brief.level == 2 else _LOG
        problem = Outlook(incomes, rate, discount, utility, rng.below(years))
        if brief.level == 3:
            problem = _with_limit(rng, problem, lean, binds=brief.evenly((True, True, True, False)))
            require(len(problem.spell.years) > 1, "the limit alone gives the answer")
        return problem

    def solve(self, problem: Outlook) -> Fraction:
        """The Euler equation and one budget constraint, for each run of years between dates when the limit binds."""
        return settled(problem.spell.spending(problem.asked, problem.growth, problem.rate), _TENS)

    def check(self, problem: Outlook) -> Fraction:
        """Starts from spending each income, and keeps moving money between adjacent years while that adds utility."""
        utility, gross, discount = _check.of_one(problem.utility), 1 + float(problem.rate), float(problem.discount)
        spent, debts = [float(income) for income in problem.incomes], [0.0] * (len(problem.incomes) - 1)
        for year in list(range(len(debts))) * _SWEEPS:
            less, same, more = (
                utility(spent[year] + loan) + discount * utility(spent[year + 1] - gross * loan)
                for loan in (-_PROBE, 0, _PROBE)
            )
            loan = _PROBE * (more - less) / (2 * (2 * same - more - less))  # the top of the parabola through them
            if problem.limit is not None:
                loan = min(loan, problem.limit - debts[year])
            debts[year] += loan
            spent[year] += loan
            spent[year + 1] -= gross * loan
        return _check.measured(spent[problem.asked], _TENS)

    def distractors(self, problem: Outlook, rng: Rng) -> list[tuple[str, Fraction]]:
        """Each mistake has an opposite of about the same size, and coins pick between them."""
        spell, gross = problem.spell, 1 + problem.rate
        tilt, growth = rng.choice((("flat_path", Fraction(1)), ("tilt_doubled", problem.growth**2)))
        timing, factor = rng.choice((("income_underdiscounted", gross), ("income_overdiscounted", 1 / gross)))
        last = problem.incomes[spell.years[-1]] / gross ** (len(spell.years) - 1)
        right, wrong = (spell.spending(problem.asked, each, problem.rate) for each in (problem.growth, growth))
        scale = 1 + last * (factor - 1) / spell.wealth

        def answer(tilted: bool, mistimed: bool) -> Fraction:
            return Fraction(round((wrong if tilted else right) * scale**mistimed, _TENS))

        offered = crossed(tilt, timing, answer, percent=0)
        values = sorted([answer(False, False), *(value for _, value in offered)])
        require(all(high - low >= _LEAST_GAP for low, high in pairwise(values)), "two options are nearly equal")
        return offered

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Outlook]]:
        return hand_to_mouth, average_income, halfway_smoothed, direction_only

    def workings(self, problem: Outlook) -> Mapping[str, Any]:
        return {"weight": problem.spell.weight(problem.growth, problem.rate)}
