"""Cobb-Douglas output from inputs that are bought on a budget."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from autosteer.element import Brief, Rng, require


@dataclass(frozen=True)
class Budget:
    tenths: tuple[int, ...]  # the exponents
    prices: tuple[int, ...]
    budget: int
    cap: int | None  # on the third input
    asked: int  # one of the first two inputs

    def plan(self) -> list[Fraction]:
        free = cobb_douglas_demand(self.tenths, self.prices, self.budget)
        if self.cap is None or free[2] <= self.cap:
            return free
        rest = self.budget - self.cap * self.prices[2]
        return [*cobb_douglas_demand(self.tenths[:2], self.prices[:2], rest), Fraction(self.cap)]

    def solve(self) -> Fraction:
        return self.plan()[self.asked]

    def check(self) -> Fraction:
        """By the Kuhn-Tucker conditions, a cap that the budget can reach binds if its multiplier is positive."""
        exponents, goods = [Fraction(tenths, 10) for tenths in self.tenths], len(self.prices)
        if self.cap is not None and self.cap * self.prices[2] < self.budget:
            *amounts, multiplier = lagrange_solution(goods, capped=True)(exponents, self.prices, self.budget, self.cap)
            if multiplier > 0:
                return amounts[self.asked]
        return lagrange_solution(goods, capped=False)(exponents, self.prices, self.budget, None)[self.asked]


@dataclass(frozen=True)
class Outlay:
    """A budget out of which a fixed fee must first be paid."""

    tenths: tuple[int, ...]
    prices: tuple[int, ...]
    budget: int
    fee: int
    cap: int | None
    asked: int

    def net(self) -> Budget:
        return Budget(self.tenths, self.prices, self.budget - self.fee, self.cap, self.asked)

    def plan(self) -> list[Fraction]:
        return self.net().plan()

    def solve(self) -> Fraction:
        return self.plan()[self.asked]

    def check(self) -> Fraction:
        return Budget(self.tenths, self.prices, self.budget - self.fee, self.cap, self.asked).check()


def cobb_douglas_demand(exponents: Sequence[int], prices: Sequence[int], budget: int) -> list[Fraction]:
    """Each good takes its exponent's share of the budget."""
    total = sum(exponents)
    return [Fraction(budget * exponent, total * price) for exponent, price in zip(exponents, prices, strict=True)]


@cache  # sympy takes a tenth of a second or more to solve a model, and its solution microseconds to evaluate
def lagrange_solution(goods: int, capped: bool) -> Callable[..., list[Fraction]]:
    """From the exponents (as Fractions), the prices, the budget and the cap to the amount of each good.

    If `capped`, the last good is held at the cap, whose multiplier follows the amounts.
    """
    import sympy

    amounts, exponents, prices = (sympy.symbols(f"{letter}:{goods}", positive=True) for letter in "xap")
    budget, cap, on_budget, on_cap = sympy.symbols("m c k h")
    unspent = budget - sum(price * amount for price, amount in zip(prices, amounts, strict=True))
    log_output = sum(exponent * sympy.log(amount) for exponent, amount in zip(exponents, amounts, strict=True))
    lagrangian, wanted = log_output + on_budget * unspent, list(amounts)
    if capped:
        lagrangian += on_cap * (cap - amounts[-1])
        wanted.append(on_cap)
    unknowns = [*wanted, on_budget]
    (solution,) = sympy.solve([lagrangian.diff(unknown) for unknown in unknowns], unknowns, dict=True)
    function: Callable[..., list[Fraction]] = sympy.lambdify(
        [exponents, prices, budget, cap], [solution[unknown] for unknown in wanted], "math"
    )
    return function


def draw_budget(rng: Rng, brief: Brief) -> Budget:
    tenths = rng.split(rng.between(7, 10), brief.sizes["inputs"])
    require(tenths[0] != tenths[1], "swapping the shares would change nothing")
    prices = tuple(rng.whole(brief.ranges["price"]) for _ in tenths)
    budget, cap = rng.whole(brief.ranges["budget"]), None
    if brief.sizes["capped"]:
        cap = cobb_douglas_demand(tenths, prices, budget)[2] * rng.between(30, 130) // 100
        require(cap > 1, "the cap allows next to nothing")
    return Budget(tenths, prices, budget, cap, rng.below(2))


def draw_outlay(rng: Rng, brief: Brief) -> Outlay:
    """The exponents add up to less than 1, so they are not themselves the shares of the budget."""
    tenths = rng.split(rng.between(7, 9), brief.sizes["inputs"])
    prices = tuple(rng.whole(brief.ranges["price"]) for _ in tenths)
    budget, cap = rng.whole(brief.ranges["budget"]), None
    fee = budget * rng.between(5, 25) // 5_000 * 50
    require(fee, "there is no fee")
    if brief.sizes["capped"]:
        cap = cobb_douglas_demand(tenths, prices, budget - fee)[2] * rng.between(20, 120) // 100
        require(cap > 1, "the cap allows next to nothing")
    return Outlay(tenths, prices, budget, fee, cap, rng.below(2))
