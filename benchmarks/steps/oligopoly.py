"""First-order conditions, or a search that remembers totals and is given ceilings on the final price for nothing."""

from fractions import Fraction
from functools import cache

from autosteer.element import Exact
from elements.strategy._oligopoly import Market, Plant, price_ceilings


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


def counted(problem: Market) -> tuple[Exact, int]:
    if problem.timing != "in_turn":
        return _with_free_outputs(problem)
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
