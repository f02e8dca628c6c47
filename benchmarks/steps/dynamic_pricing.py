"""Backward induction over the positions that can occur. It stops where the stock is sure to sell at the top price or
sure to last, and uses a price only while it could beat the best so far."""

from fractions import Fraction
from functools import cache

from elements.planning.dynamic_pricing import Season


def counted(problem: Season) -> tuple[Fraction, int]:
    steps, top = 0, problem.prices[-1]
    fewest, most = problem.buyers[0][-1], problem.buyers[-1][0]

    @cache
    def best(days: int, stock: int, state: int) -> Fraction:
        nonlocal steps
        if not days or stock <= problem.buyers[state][-1] + (days - 1) * fewest:
            return Fraction(stock * (top if days else problem.salvage))
        if (spare := stock - days * most) > 0:
            return spare * problem.salvage + best(days, stock - spare, state)
        found = Fraction(0)
        for price, buyers in reversed(list(zip(problem.prices, problem.buyers[state], strict=True))):
            sold = min(stock, buyers)
            if sold * price + (stock - sold) * top > found:
                found = max(found, sold * price + later(days - 1, stock - sold, state))
                steps += 2 if days > 1 else 1
        return found

    @cache
    def later(days: int, stock: int, state: int) -> Fraction:
        nonlocal steps
        steps += (len(problem.moves) - 1) * bool(days and stock)
        return sum(chance * best(days, stock, then) for then, chance in enumerate(problem.moves[state])) / Fraction(10)

    return best(problem.days, problem.stock, problem.start), steps
