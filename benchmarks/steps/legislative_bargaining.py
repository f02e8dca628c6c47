"""Backward induction, with each proposer's partners found by branch and bound in order of price per seat."""

from collections.abc import Sequence
from fractions import Fraction

from elements.strategy.legislative_bargaining import Coalition, Legislature


def counted(problem: Legislature) -> tuple[Fraction, int]:
    steps, seats = 0, [party.seats for party in problem.parties]

    def cheapest(prices: Sequence[float], order: Sequence[int], needed: int, limit: float) -> tuple[float, Coalition]:
        """If any costs less than the limit."""
        nonlocal steps
        best: tuple[float, Coalition] = limit, ()
        for place, party in enumerate(order):
            steps += 1
            if needed * prices[party] / seats[party] >= best[0] or sum(seats[each] for each in order[place:]) < needed:
                break
            rest = needed - seats[party]
            cost, others = cheapest(prices, order[place + 1 :], rest, best[0] - prices[party]) if rest > 0 else (0, ())
            if (others or rest <= 0) and cost + prices[party] < best[0]:
                best = cost + prices[party], (party, *others)
        return best

    prices = [Fraction(party.fallback) for party in problem.parties]
    for _ in range(problem.rounds):
        values, rough = [Fraction(0)] * len(seats), list(map(float, prices))
        order = sorted(range(len(seats)), key=lambda party: rough[party] / seats[party])
        overall = cheapest(rough, order, problem.quota, problem.budget)[1]
        for proposer, party in enumerate(problem.parties):
            # A member of the cheapest majority of all can do no better than that one.
            bought = tuple(each for each in overall if each != proposer)
            if proposer not in overall:
                others = [each for each in order if each != proposer]
                bought = cheapest(rough, others, problem.quota - party.seats, problem.budget)[1]
            values[proposer] += (problem.budget - sum(prices[each] for each in bought)) * Fraction(party.chance, 100)
            for each in bought:
                values[each] += prices[each] * party.chance / 100
            steps += len(bought)
        prices = [value * party.patience / 100 for value, party in zip(values, problem.parties, strict=True)]
    return values[problem.asked], steps
