"""The alternatives, resources, inputs and projects among which something scarce is shared out."""

from collections.abc import Sequence
from functools import lru_cache

from autosteer.element import Rounded, cap, listing, money, number

_VARIABLES = "xyz"


def candidate_rows(candidates: Sequence[tuple[int, Sequence[int], int]], names: Sequence[str]) -> str:
    """Table rows of the amount of each attribute, and a cost."""
    return "\n".join(
        [f"| {names[label]} | {' | '.join(map(str, amounts))} | {money(cost)} |" for label, amounts, cost in candidates]
    )


def resource_rows(resources: Sequence[tuple[int, int, int]], names: Sequence[str]) -> str:
    """Table rows of what a unit of each of two products uses, and the limit."""
    rows = enumerate(resources)
    return "\n".join(
        [f"| {cap(names[row])} | {one} | {other} | {number(limit)} |" for row, (one, other, limit) in rows]
    )


def project_rows(projects: Sequence[tuple[int, int]], names: Sequence[str]) -> str:
    """Table rows of a cost and a payoff."""
    rows = enumerate(projects)
    return "\n".join([f"| {cap(names[row])} | {money(cost)} | {money(payoff)} |" for row, (cost, payoff) in rows])


def inputs_used(inputs: Sequence[str], count: int) -> str:
    """x hours of labor and y tons of steel."""
    return listing([f"{_VARIABLES[place]} {inputs[place]}" for place in range(count)])


@lru_cache(maxsize=512)
def power_product(tenths: tuple[int, ...]) -> str:
    """x^0.3 × y^0.6."""
    return " × ".join([f"{_VARIABLES[place]}^{number(Rounded(power, 1))}" for place, power in enumerate(tenths)])


def unit_costs(prices: Sequence[int], tariffs: Sequence[str]) -> str:
    """Each tariff is a clause with a slot for its price."""
    return listing([tariffs[place].format(money(price)) for place, price in enumerate(prices)])
