"""First-order conditions, intervals of the total built, or a search given ceilings on final prices for nothing."""

from bisect import bisect_right
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import gcd

from autosteer.element import Exact
from elements.strategy._oligopoly import NO_PLANT, Market, Plant, Prices, price_ceilings


def _with_free_outputs(problem: Market) -> tuple[Exact, int]:
    """Admits followers from the cheapest up, and finds the price again after each."""
    has_leader, costs = problem.timing == "leader", problem.unit_costs

    def best_price(total: int, active: int) -> Fraction:
        unled = Fraction(total, active + 1)
        return (unled + costs[0]) / 2 if has_leader else unled

    steps, total = len(costs), problem.intercept
    price = best_price(total, 0)
    for active, cost in enumerate(sorted(costs[has_leader:]), 1):
        steps += 1
        if cost >= price:
            break
        total += cost
        price = max(best_price(total, active), Fraction(cost))
        steps += 3 if has_leader else 1
    outcome = problem.with_leader_at(price) if has_leader else problem.at_price(price)
    return sum(outcome.profits), steps + (3 if has_leader else 2) * sum(map(bool, outcome.outputs))


def _by_intervals(problem: Market) -> tuple[Exact, int]:
    """Works backward, keeping what later firms build on each interval of the total built before them."""
    grain = gcd(*(plant.capacity for firm in problem.firms for plant in firm.plants))
    reach, steps = sum(firm.plants[-1].capacity for firm in problem.firms), 0
    plans: dict[int, tuple[Plant, ...]] = {0: ()}  # by the start of the interval
    for firm in reversed(problem.firms):
        reach -= firm.plants[-1].capacity
        starts, later, plans = list(plans), list(plans.values()), {}
        cuts = {max(start - plant.capacity, 0) for start in starts for plant in firm.choices}
        lines, last = set(), None
        for low, high in pairwise([*sorted(cut for cut in cuts if cut <= reach), reach + grain]):
            rivals = [(plant, *later[bisect_right(starts, low + plant.capacity) - 1]) for plant in firm.choices]
            lines.update(rivals[1:])
            for total in range(low, high, grain):
                tops = [100 * problem.intercept - problem.slope * (total + sum(p.capacity for p in r)) for r in rivals]
                profits = [firm.profit(rival[0], (top, 0)) for rival, top in zip(rivals, tops, strict=True)]
                if (best := rivals[profits.index(max(profits))]) != last:
                    plans[total] = last = best
        # A plant's profit is a line on each interval: a step to find it, one to place it, and one for each switch.
        steps += 2 * len(lines) + len(plans)
    return sum(problem.with_plants(plans[0]).profits), steps


def _by_totals(problem: Market) -> tuple[Exact, int]:
    """Remembers totals, and tries the most hopeful choice first."""
    steps, ceilings = 0, [price_ceilings(stage) for stage in problem.stages]

    @cache
    def rest(turn: int, column: int, price: int) -> tuple[int, tuple[Plant, ...]]:
        """The final price and the plants of the firms still to move."""
        nonlocal steps
        if turn == len(problem.firms):
            return price, ()
        firm, sizes = problem.firms[turn], problem.stages[turn].sizes
        plants, tops = firm.choices, ceilings[turn][:, column].tolist()
        hopes = [plant.capacity * top - firm.cost(plant) for plant, top in zip(plants, tops, strict=True)]
        tried: list[tuple[int, int, int, tuple[Plant, ...]]] = []
        for choice in sorted(range(len(plants)), key=lambda each: -hopes[each]):
            steps += 1
            if tried and hopes[choice] < max(tried)[0]:
                break
            plant = plants[choice]
            final, later = rest(turn + 1, column + sizes[choice], price - problem.slope * plant.capacity)
            tried.append((plant.capacity * final - firm.cost(plant), -choice, final, (plant, *later)))
            steps += choice > 0
        return max(tried)[2:]

    plan = rest(0, 0, 100 * problem.intercept)[1]
    return sum(problem.with_plants(plan).profits), steps


def _by_tree(problem: Market) -> tuple[Exact, int]:
    """Tries the most hopeful plant first, and follows up staying out only if it is chosen."""
    steps, tree = 0, problem.tree()
    ceilings = [tree.ceilings(turn).transpose(1, 2, 0).tolist() for turn in tree.turns[1:]]

    def hope(turn: int, plant: Plant, prices: Prices) -> int:
        firm, prices = problem.firms[turn], problem.after(prices, plant)
        if turn == len(ceilings) or firm.profit(plant, prices) <= 0:
            return firm.profit(plant, prices)
        row, column = tree.cell(*prices)
        tops = ceilings[turn][row][column]
        return firm.profit(plant, (min(prices[0], tops[0]), min(prices[1], tops[1])))

    def rest(turn: int, prices: Prices) -> tuple[Prices, tuple[Plant, ...]]:
        nonlocal steps
        if turn == len(problem.firms):
            return prices, ()
        firm, best, result = problem.firms[turn], (0, 0), None
        for hoped, rank in sorted(((hope(turn, p, prices), -n) for n, p in enumerate(firm.plants, 1)), reverse=True):
            steps += 1
            if (hoped, rank) < best:
                break
            plant = firm.choices[-rank]
            finals, later = rest(turn + 1, problem.after(prices, plant))
            steps += 1
            if (found := (firm.profit(plant, finals), rank)) > best:
                best, result = found, (finals, (plant, *later))
        if result:
            return result
        finals, later = rest(turn + 1, prices)
        return finals, (NO_PLANT, *later)

    return sum(problem.with_plants(rest(0, problem.opening_prices)[1]).profits), steps


def counted(problem: Market) -> tuple[Exact, int]:
    if problem.timing != "in_turn":
        return _with_free_outputs(problem)
    if problem.second_slope:
        return _by_tree(problem)
    (key, steps), (same_key, other_steps) = _by_totals(problem), _by_intervals(problem)
    assert key == same_key
    return key, min(steps, other_steps)
