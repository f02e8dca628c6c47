from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import factorial
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, require

from .._siblings import require_told_apart

Pair = tuple[int, int]  # a person and a room

_SIBLINGS = 4
_TASTE = 120  # how far a person's liking may stray, where the rooms' common appeal spans 100
_LEAST_PERCENT = 4
_FIRST_EATING_LEVEL = 3  # with fewer people, eating mostly gives the same chances for as much work


@dataclass(frozen=True)
class Preferences:
    rankings: tuple[tuple[int, ...], ...]  # each person's rooms, best first; there are as many rooms as people

    @cached_property
    def orders(self) -> Counter[Pair]:
        """In how many orders of choosing each person gets each room."""
        everyone = frozenset(range(len(self.rankings)))
        ways_to = Counter({(everyone, everyone): 1})
        orders: Counter[Pair] = Counter()
        for later in reversed(range(len(everyone))):
            before, ways_to, completions = ways_to, Counter(), factorial(later)
            for (waiting, free), ways in before.items():
                for person in waiting:
                    room = next(filter(free.__contains__, self.rankings[person]))
                    orders[person, room] += ways * completions
                    ways_to[waiting - {person}, free - {room}] += ways
        return orders

    @cached_property
    def eaten(self) -> dict[Pair, Fraction]:
        """Everyone eats their best remaining room at the same speed, as in the probabilistic serial rule."""
        left = dict.fromkeys(range(len(self.rankings)), Fraction(1))
        shares = dict.fromkeys(product(left, left), Fraction(0))
        while left:
            eating = [next(room for room in ranking if room in left) for ranking in self.rankings]
            time = min(left[room] / eaters for room, eaters in Counter(eating).items())
            for person, room in enumerate(eating):
                shares[person, room] += time
                left[room] -= time
            left = {room: rest for room, rest in left.items() if rest}
        return shares

    def chance(self, pair: Pair) -> Fraction:
        return Fraction(self.orders[pair], factorial(len(self.rankings)))

    @cached_property
    def siblings(self) -> list[Pair]:
        """The four closest chances of a room well down a person's list, where many earlier choices matter."""
        depth = max(1, len(self.rankings) // 2 - 1)
        deep = ((person, room) for person, ranking in enumerate(self.rankings) for room in ranking[depth:])
        by_orders = {self.orders[pair]: pair for pair in deep if 100 * self.chance(pair) >= _LEAST_PERCENT}
        counts = sorted(by_orders)
        require(len(counts) >= _SIBLINGS, "too few chances differ")
        runs = (counts[start : start + _SIBLINGS] for start in range(len(counts) - _SIBLINGS + 1))
        return [by_orders[count] for count in min(runs, key=lambda run: Fraction(run[-1], run[0]))]


@dataclass(frozen=True)
class Lottery:
    preferences: Preferences
    person: int
    room: int

    @property
    def place(self) -> int:
        """Of the room in the person's ranking, from 0."""
        return self.preferences.rankings[self.person].index(self.room)


def equal_among_those_who_want_it(problem: Lottery) -> Fraction:
    """Shares the room equally among those who rank it at least as high as the person does."""
    return Fraction(1, sum(problem.room in ranking[: problem.place + 1] for ranking in problem.preferences.rankings))


def simultaneous_eating(problem: Lottery) -> Fraction:
    """Gives the person's share of the room under the probabilistic serial rule."""
    return problem.preferences.eaten[problem.person, problem.room]


def equal_for_everyone(problem: Lottery) -> Fraction:
    """Gives everyone the same chance of every room."""
    return Fraction(1, len(problem.preferences.rankings))


class AssignmentLottery(AnswerElement[Lottery]):
    """Find someone's chance of a room when people choose in a random order: random serial dictatorship."""

    title = "Assignment Lottery"
    module = "advanced/3.2"
    published = False
    prerequisites = ("prob_basic", "top_trading")
    types = {"default": "The probability that a given person gets a given room."}
    level_growth = 3
    levels = tuple(Level(f"{people} people and rooms.", people=people) for people in (4, 5, 6, 7, 8, 10, 11, 12, 13))
    mistakes = {"wrong_person_or_room": "Gives the chance of another match between a person and a room."}

    def draw(self, rng: Rng, brief: Brief) -> Lottery:
        rooms = range(brief.sizes["people"])
        appeal = rng.shuffled([100 * room // len(rooms) for room in rooms])
        likings = ([common + rng.below(_TASTE) for common in appeal] for _ in rooms)
        preferences = Preferences(tuple(tuple(sorted(rooms, key=liking.__getitem__)) for liking in likings))
        require(len(set(preferences.rankings)) == len(rooms), "two people have the same ranking")
        siblings = [Lottery(preferences, *pair) for pair in preferences.siblings]
        heuristics = self.heuristics(brief.type, brief.level) if brief.level >= _FIRST_EATING_LEVEL else ()
        shortcuts = [100 * heuristic(sibling) for heuristic, sibling in product(heuristics, siblings)]
        require_told_apart([100 * self.solve(sibling) for sibling in siblings], shortcuts, decimals=2)
        return brief.evenly(siblings)

    def solve(self, problem: Lottery) -> Fraction:
        """Counts orders forward, merging those that leave the same people waiting and the same rooms free."""
        return problem.preferences.chance((problem.person, problem.room))

    def check(self, problem: Lottery) -> Fraction:
        """Averages over who chooses next, recursively, until the person has chosen or the room has gone."""

        @cache
        def chance(lists: tuple[tuple[int, ...], ...], own: tuple[int, ...]) -> Fraction:
            """`lists` are the rivals' rankings of the rooms that are left."""
            total = Fraction(own[0] == problem.room)
            for place, (taken, *_) in enumerate(lists):
                if taken != problem.room:
                    mine, *rest = (
                        tuple(room for room in each if room != taken)
                        for each in (own, *lists[:place], *lists[place + 1 :])
                    )
                    total += chance(tuple(sorted(rest)), mine)
            return total / len(own)

        rivals = list(problem.preferences.rankings)
        own = rivals.pop(problem.person)
        return chance(tuple(rivals), own)

    def distractors(self, problem: Lottery, rng: Rng) -> list[tuple[str, Fraction]]:
        others = (pair for pair in problem.preferences.siblings if pair != (problem.person, problem.room))
        return [("wrong_person_or_room", problem.preferences.chance(pair)) for pair in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Lottery]]:
        eating = [simultaneous_eating] if level >= _FIRST_EATING_LEVEL else []
        return equal_among_those_who_want_it, equal_for_everyone, *eating

    def view(self, problem: Lottery, part: int) -> Mapping[str, Any]:
        return {"rankings": problem.preferences.rankings, "size": len(problem.preferences.rankings)}

    def workings(self, problem: Lottery) -> Mapping[str, Any]:
        preferences = problem.preferences
        ranked = preferences.rankings[problem.person][: problem.place + 1]
        orders = [(room, preferences.orders[problem.person, room]) for room in ranked]
        return {"orders": orders, "all_orders": factorial(len(preferences.rankings))}
