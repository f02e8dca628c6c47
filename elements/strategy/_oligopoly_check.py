"""The second route to an industry's profit, in dollars."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from autosteer.element import only

from ._oligopoly import Market


def _cournot_outputs(intercept: Fraction, slope: Fraction, costs: Sequence[int]) -> tuple[Fraction, ...]:
    """Tries every set of active firms, and keeps the outputs at which each firm makes a best reply."""
    found = set()
    for active in product((0, 1), repeat=len(costs)):
        total = sum(on * (intercept - cost) for on, cost in zip(active, costs, strict=True)) / (
            slope * (sum(active) + 1)
        )
        outputs = tuple(on * ((intercept - cost) / slope - total) for on, cost in zip(active, costs, strict=True))
        replies = (((intercept - cost) / slope - total + own) / 2 for own, cost in zip(outputs, costs, strict=True))
        if all(own == max(reply, 0) for own, reply in zip(outputs, replies, strict=True)):
            found.add(outputs)
    return only(found)


def _stackelberg_outputs(intercept: Fraction, slope: Fraction, costs: Sequence[int]) -> tuple[Fraction, ...]:
    """Tries each output that meets a first-order condition of the leader's or just shuts a follower out."""
    own, *others = costs
    candidates = {Fraction(0)}
    for limit in (0, *others):
        active = [cost for cost in others if cost <= limit]
        candidates.add((intercept + sum(active) - (len(active) + 1) * own) / (2 * slope))
        candidates.add((intercept + sum(active) - (len(active) + 1) * limit) / slope)
    plays = [(lead, *_cournot_outputs(intercept - slope * lead, slope, others)) for lead in candidates if lead >= 0]
    return max(plays, key=lambda outputs: outputs[0] * (intercept - slope * sum(outputs) - own))


def profit_with_free_outputs(market: Market) -> Fraction:
    intercept, slope = Fraction(market.intercept), Fraction(market.slope, 100)
    costs = [firm.unit_cost for firm in market.firms]
    outputs = (_stackelberg_outputs if market.timing == "leader" else _cournot_outputs)(intercept, slope, costs)
    spent = sum(output * cost for output, cost in zip(outputs, costs, strict=True))
    return 1000 * ((intercept - slope * sum(outputs)) * sum(outputs) - spent)


def profit_with_plants(market: Market) -> int:
    menus = [
        [
            (capacity - second, second, 100 * (firm.unit_cost * capacity + fixed_cost))
            for capacity, fixed_cost, second in sorted(firm.plants)
        ]
        for firm in market.firms
    ]
    slope, second_slope = market.slope, market.second_slope

    def rest(turn: int, cents: int, second_cents: int) -> tuple[int, int, int]:
        """The final prices and the joint profit of the firms still to move, given the prices if none of them built."""
        if turn == len(menus):
            return cents, second_cents, 0
        best, result = 0, None
        for first, second, cost in menus[turn]:
            left, right = cents - slope * first, second_cents - second_slope * second
            if first * left + second * right - cost > best:  # later entry can only lower the prices
                left, right, later = rest(turn + 1, left, right)
                own = first * left + second * right - cost
                if own > best:
                    best, result = own, (left, right, own + later)
        return result or rest(turn + 1, cents, second_cents)

    return 10 * rest(0, 100 * market.intercept, 100 * market.second_intercept)[2]
