from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, only, require

from .._siblings import other_steps, require_told_apart

Coalition = tuple[int, ...]


class Party(NamedTuple):
    seats: int
    chance: int  # of proposing, in percent
    patience: int  # the discount factor for one round, in percent
    fallback: int  # received at once if the last proposal fails


class Round(NamedTuple):
    prices: list[Fraction]  # of each party's vote
    partners: list[Coalition]  # of each proposer
    values: list[Fraction]  # expected, before the proposer is drawn


class Vote(NamedTuple):
    party: int
    seats: int
    price: int


def _cheapest(votes: Sequence[Vote], needed: int) -> Coalition:
    """Branch and bound, over votes in order of price per seat. A tie between two coalitions causes a redraw."""
    least, found = sum(vote.price for vote in votes), list[Coalition]()

    def extend(bought: Coalition, cost: int, needed: int, start: int, on_offer: int) -> None:
        nonlocal least, found
        for place, (party, seats, price) in enumerate(votes[start:], start + 1):
            if on_offer < needed or needed * price > (least - cost) * seats:
                return
            on_offer -= seats
            if seats < needed:
                extend((*bought, party), cost + price, needed - seats, place, on_offer)
            elif cost + price <= least:
                found = [*found, (*bought, party)] if cost + price == least else [(*bought, party)]
                least = cost + price

    extend((), 0, needed, 0, sum(vote.seats for vote in votes))
    return tuple(sorted(only(found)))


@dataclass(frozen=True)
class Legislature:
    budget: int
    parties: tuple[Party, ...]
    quota: int
    rounds: int
    asked: int  # a party

    def first_round(self, rounds: int, patience: Sequence[int]) -> Round:
        """Backward induction. It counts in whole numbers, of a unit that gets finer with each round."""
        unit, prices = 1, [party.fallback for party in self.parties]
        for earlier in reversed(range(rounds)):
            partners = self._cheapest_partners(prices)
            values = [0] * len(prices)
            for proposer, (party, bought) in enumerate(zip(self.parties, partners, strict=True)):
                values[proposer] += party.chance * (self.budget * unit - sum(prices[each] for each in bought))
                for each in bought:
                    values[each] += party.chance * prices[each]
            if earlier:
                unit, prices = (
                    unit * 100 * 100,
                    [value * factor for value, factor in zip(values, patience, strict=True)],
                )
        return Round(
            [Fraction(each, unit) for each in prices], partners, [Fraction(each, 100 * unit) for each in values]
        )

    def _cheapest_partners(self, prices: Sequence[int]) -> list[Coalition]:
        seats = [party.seats for party in self.parties]
        order = sorted(range(len(seats)), key=lambda party: Fraction(prices[party], seats[party]))
        return [
            _cheapest(
                [Vote(party, seats[party], prices[party]) for party in order if party != proposer], self.quota - own
            )
            for proposer, own in enumerate(seats)
        ]

    @property
    def patience(self) -> list[int]:
        return [party.patience for party in self.parties]

    @cached_property
    def opening(self) -> Round:
        return self.first_round(self.rounds, self.patience)


def shares_by_seats(problem: Legislature) -> Fraction:
    """Divides the budget in proportion to seats."""
    return Fraction(problem.budget * problem.parties[problem.asked].seats, sum(each.seats for each in problem.parties))


def shares_by_chance_to_propose(problem: Legislature) -> Fraction:
    """Divides the budget in proportion to the chances of proposing."""
    return Fraction(problem.budget * problem.parties[problem.asked].chance, 100)


def one_round_only(problem: Legislature) -> Fraction:
    """Prices every vote at its party's fallback, as if the first round were the last."""
    return problem.first_round(1, problem.patience).values[problem.asked]


_HEURISTICS = shares_by_seats, one_round_only, shares_by_chance_to_propose


class LegislativeBargaining(AnswerElement[Legislature]):
    """Find a party's expected share when a random proposer buys the cheapest majority, with a deadline."""

    title = "Legislative Bargaining"
    module = "advanced/2.1"
    published = False
    prerequisites = ("backward_induction", "compute_expectations")
    types = {"default": "A party's expected payoff in Baron and Ferejohn's game with weighted votes and a last round."}
    level_growth = 3
    levels = (
        Level("Three parties and two rounds.", parties=3, rounds=2, percent_step=5, grain=100),
        Level("Four parties and two rounds.", parties=4, rounds=2, percent_step=5, grain=100),
        Level("Five parties and three rounds.", parties=5, rounds=3, percent_step=5, grain=200),
        Level("Seven parties and four rounds.", parties=7, rounds=4, percent_step=1, grain=1_000),
        Level("Eight parties and seven rounds.", parties=8, rounds=7, percent_step=1, grain=10_000),
        Level("Ten parties and 12 rounds.", parties=10, rounds=12, percent_step=1, grain=10_000),
        Level("Thirteen parties and 16 rounds.", parties=13, rounds=16, percent_step=1, grain=100_000),
        Level("Sixteen parties and 24 rounds.", parties=16, rounds=24, percent_step=1, grain=100_000),
        Level("Nineteen parties and 30 rounds.", parties=19, rounds=30, percent_step=1, grain=100_000),
    )
    mistakes = {"patience_misread": "Works with a slightly higher or lower discount factor for the party."}

    def draw(self, rng: Rng, brief: Brief) -> Legislature:
        """Chances to propose and fallbacks roughly follow seats, so that votes are close rivals for the money."""
        count, step, grain = (brief.sizes[size] for size in ("parties", "percent_step", "grain"))
        budget, seats = rng.whole(brief.ranges["budget"]), rng.sample(range(8, 40), count)
        total = sum(seats)
        require(2 * max(seats) < total, "one party has a majority")
        chances = [max(1, 80 * each // (step * total)) for each in seats]
        for _ in range(100 // step - sum(chances)):
            chances[rng.below(count)] += 1
        fallbacks = [budget // grain * (grain * each * rng.between(40, 80) // (100 * total)) for each in seats]
        patience = rng.integers(75, 95, count)  # never round, or the key would be rounder than its siblings
        parties = tuple(map(Party, seats, [step * each for each in chances], patience, fallbacks))
        return Legislature(budget, parties, total // 2 + 1, brief.sizes["rounds"], rng.below(count))

    def solve(self, problem: Legislature) -> Fraction:
        """Backward induction, with each proposer's partners found by branch and bound."""
        return problem.opening.values[problem.asked]

    def check(self, problem: Legislature) -> Fraction:
        """Treats each proposer's choice as a knapsack, with a table of the least cost of each number of seats."""
        demands = [Fraction(party.fallback) for party in problem.parties]
        for _ in range(problem.rounds):
            expected, unit = [Fraction(0)] * len(demands), lcm(*(demand.denominator for demand in demands))
            offers = [(other, party.seats, int(demands[other] * unit)) for other, party in enumerate(problem.parties)]
            for proposer, own in enumerate(problem.parties):
                table: dict[int, tuple[int, Coalition]] = {own.seats: (0, ())}
                for other, added, price in offers[:proposer] + offers[proposer + 1 :]:
                    for seats, (cost, bought) in list(table.items()):
                        more = min(seats + added, problem.quota)
                        if more not in table or cost + price < table[more][0]:
                            table[more] = cost + price, (*bought, other)
                paid = {each: demands[each] for each in table[problem.quota][1]}
                for receiver, amount in (paid | {proposer: problem.budget - sum(paid.values())}).items():
                    expected[receiver] += amount * Fraction(own.chance, 100)
            demands = [value * party.patience / 100 for value, party in zip(expected, problem.parties, strict=True)]
        return expected[problem.asked]

    def distractors(self, problem: Legislature, rng: Rng) -> list[tuple[str, Fraction]]:
        others = []
        for step in other_steps(rng):
            patience = problem.patience
            patience[problem.asked] += step
            others.append(problem.first_round(problem.rounds, patience).values[problem.asked])
        shortcuts = [heuristic(problem) for heuristic in _HEURISTICS]
        require_told_apart([self.solve(problem), *others], shortcuts)
        return [("patience_misread", value) for value in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Legislature]]:
        return _HEURISTICS

    def workings(self, problem: Legislature) -> Mapping[str, Any]:
        opening, asked = problem.opening, problem.asked
        buyers = [proposer for proposer, bought in enumerate(opening.partners) if asked in bought]
        return {
            "prices": opening.prices,
            "partners": opening.partners[asked],
            "kept": problem.budget - sum(opening.prices[each] for each in opening.partners[asked]),
            "buyers": buyers,
            "bought_chance": sum(problem.parties[each].chance for each in buyers),
        }
