from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ..micro._text import summed


class Equation(NamedTuple):
    amounts: tuple[int, ...]  # of each good, and negative for one that is given up
    cents: int


@dataclass(frozen=True)
class System:
    equations: tuple[Equation, ...]  # purchases, except that the last of three is an exchange
    asked: int


def _without(good: int, equations: Sequence[Equation]) -> list[Equation]:
    """One equation fewer, in which the good has canceled out."""
    require(any(each.amounts[good] for each in equations), "the solution is not unique")
    pivot, *rest = sorted(equations, key=lambda each: each.amounts[good] == 0)
    reduced = []
    for each in rest:
        common = gcd(pivot.amounts[good], each.amounts[good])
        mine, pivots = pivot.amounts[good] // common, each.amounts[good] // common
        amounts = [mine * a - pivots * b for a, b in zip(each.amounts, pivot.amounts, strict=True)]
        require(any(amounts), "the solution is not unique")
        sign, cents = 1 if max(amounts) > 0 else -1, mine * each.cents - pivots * pivot.cents
        reduced.append(Equation(tuple(sign * amount for amount in amounts), sign * cents))
    return reduced


def _eliminations(equations: Sequence[Equation], kept: int) -> list[tuple[int, list[Equation]]]:
    """Each of the other goods in turn, with the equations that are left without it."""
    steps = []
    for good in range(len(equations)):
        if good != kept:
            steps.append((good, equations := _without(good, equations)))
    return steps


def _price(equations: Sequence[Equation], good: int) -> Fraction:
    (last,) = _eliminations(equations, good)[-1][1]
    return Fraction(last.cents, 100 * last.amounts[good])


def _require_alike(prices: Sequence[Exact]) -> None:
    """Rough size then doesn't tell one price from another."""
    require(3 * max(prices) < 4 * min(prices), "the prices are far apart")


def _average(purchase: Equation) -> Fraction:
    return Fraction(purchase.cents, 100 * sum(purchase.amounts))


def _half(options: Sequence[Exact], is_upper: bool) -> list[Exact]:
    return sorted(options, reverse=is_upper)[:2]


def average_price(problem: System, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the average price in the purchase with the largest share of the good."""
    purchase = max(problem.equations[:2], key=lambda each: each.amounts[problem.asked] / sum(each.amounts))
    return nearest(options, _average(purchase))


def dearer_purchase(problem: System, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the higher options if the purchase with more of the good has the larger total, and else the lower."""
    fewer, more = sorted(problem.equations[:2], key=lambda each: each.amounts[problem.asked])
    return _half(options, more.cents > fewer.cents)


def more_is_cheaper(problem: System, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the lower options if the last equation has the most of this good, and else the higher."""
    sizes = [abs(amount) for amount in problem.equations[-1].amounts]
    return _half(options, sizes[problem.asked] < max(sizes))


def side_of_the_exchange(problem: System, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the higher options if the good is on the dearer side of the exchange, and the lower if on the cheaper."""
    side = problem.equations[-1].amounts[problem.asked] * problem.equations[-1].cents
    return _half(options, side > 0) if side else list(options)


class LinearSystemEq(AnswerElement[System]):
    """Recover one price from several totals, by solving simultaneous linear equations."""

    title = "Linear Systems of Equations"
    module = "steer_me/1.2"
    prerequisites = ("add_sub", "mult_div")
    types = {"default": "One unknown of a system that has a unique solution."}
    levels = (
        "Two equations in two unknowns.",
        "Three equations in three unknowns, with negative terms.",
        "No equations: two totals and an exchange, told in words, fix three unknowns.",
    )
    mistakes = {
        "another_unknown": "Gives the value of a different unknown.",
        "sign_lost": "Reverses the sign of the balance in the exchange.",
        "total_misread": "Works with a total that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> System:
        size, (low, high, step) = min(brief.level + 1, 3), map(int, brief.ranges["amount"])
        asked, least = brief.evenly(range(size)), int(100 * rng.fraction(brief.ranges["cheapest"]))
        cents = rng.shuffled((least, *rng.integers(least, (4 * least - 1) // 3, size - 1)))
        rows = list(zip(*(rng.sample(range(low, high + 1, step), 2) for _ in cents), strict=True))
        if size == 2:
            require(all(max(row) < 2 * min(row) for row in rows), "an average price is close to one good's")
            require(sum(rows[0]) != sum(rows[1]), "the gap between the totals gives the gap between two options")
        else:
            given = rng.between(low + step, high - step, step)
            rows.append(tuple(rng.shuffled((-given, given + rng.between(-1, 1) * step, 0))))
        return System(tuple(Equation(row, sum(map(int.__mul__, row, cents))) for row in rows), asked)

    def solve(self, problem: System) -> Fraction:
        """Eliminates the other unknowns one at a time."""
        return settled(_price(problem.equations, problem.asked), 2)

    def check(self, problem: System) -> Fraction:
        """Cramer's rule, with numerical determinants."""
        import numpy as np

        amounts = np.array([each.amounts for each in problem.equations], dtype=float)
        replaced = amounts.copy()
        replaced[:, problem.asked] = [each.cents / 100 for each in problem.equations]
        return _check.measured(float(np.linalg.det(replaced) / np.linalg.det(amounts)), 2)

    def distractors(self, problem: System, rng: Rng) -> list[tuple[str, Fraction]]:
        """Two unknowns in two systems that differ in one total, either of which could have been the one drawn."""
        *purchases, last = problem.equations
        goods = range(len(last.amounts))
        if len(goods) == 2:
            mistake, cents = "total_misread", last.cents + rng.choice((-1, 1)) * last.cents * rng.between(2, 25) // 1000
        else:
            mistake, cents = "sign_lost", -last.cents
        mistaken = []
        for good in goods:
            mistaken.append(_price([*purchases, Equation(last.amounts, cents)], good))
            _require_alike(mistaken)
        # With both prices of the exchange on offer, that equation alone would pick them out.
        unexchanged = [good for good in goods if good != problem.asked and not last.amounts[good]]
        other = rng.choice(unexchanged or [good for good in goods if good != problem.asked])

        def answer(is_other: bool, is_mistaken: bool) -> Fraction:
            good = other if is_other else problem.asked
            return mistaken[good] if is_mistaken else _price(problem.equations, good)

        return crossed("another_unknown", mistake, answer, percent=1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[System]]:
        return average_price, dearer_purchase, more_is_cheaper, *([side_of_the_exchange] if level > 1 else [])

    def view(self, problem: System, part: int) -> Mapping[str, Any]:
        first, second, *_ = problem.equations
        return {"summed": summed, "busier": int(sum(second.amounts) > sum(first.amounts))}

    def workings(self, problem: System) -> Mapping[str, Any]:
        return {"eliminations": _eliminations(problem.equations, problem.asked)}
