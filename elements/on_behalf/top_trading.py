from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, require
from autosteer.solvers.matching import serial_dictatorship, top_trading_cycles, trading_rounds

# By level: the owners, and the fewest and most rounds.
SHAPES = ((4, 2, 3), (5, 3, 3), (7, 4, 5))


@dataclass(frozen=True)
class Market:
    items: tuple[str, ...]  # person i owns item i
    rankings: tuple[tuple[int, ...], ...]
    asks_recipient: bool
    asked: int  # an item if the question asks for its recipient, else a person


def add_rivals(rng: Rng, rankings: list[tuple[int, ...]], gets: Mapping[int, int], recipient: int, rivals: int) -> None:
    """Has some others rank the recipient's item at least as high, so that keenness doesn't give the recipient away."""
    item = gets[recipient]
    leaves = {person: when for when, trades in enumerate(trading_rounds(rankings)) for person in trades}
    others = rng.shuffled([person for person in leaves if person != recipient])
    level, found = rankings[recipient].index(item), 0
    for person in others:
        ranking = [other for other in rankings[person] if other != item]
        # No trade changes if the item is gone by this person's round, or stays below what this person gets.
        highest = 0 if leaves[person] > leaves[recipient] else ranking.index(gets[person]) + 1
        if found < rivals and highest <= level:
            ranking.insert(highest, item)
            rankings[person] = tuple(ranking)
            found += 1
    require(found == rivals, "too few can want the item more")


class TopTrading(AnswerElement[Market]):
    """Reallocate goods among their owners by top trading cycles."""

    id = "4.4.a"
    title = "Top Trading Cycles"
    module = "4.4"
    prerequisites = ("pareto_sc",)
    types = {"item": "What one person ends up with.", "recipient": "Who ends up with one item."}
    levels = (
        "Four owners and two or three rounds.",
        "Five owners and three rounds.",
        "Seven owners, four or five rounds.",
    )
    mistakes = {
        "picking_in_turn": "Lets people pick in the order listed, ignoring who owns what.",
        "cycle_run_backwards": "Passes the items the wrong way around a cycle.",
        "stopped_after_one_round": "Leaves all who are not in a first-round cycle with what they own.",
        "other_match": "Pairs a person with an item that goes to someone else.",
    }

    def option_count(self, type: str, level: int) -> int:
        return SHAPES[level - 1][0] if type == "recipient" else 4

    def draw(self, rng: Rng, brief: Brief) -> Market:
        count, fewest, most = SHAPES[brief.level - 1]
        order = rng.shuffled(range(count))
        bounds = list(pairwise([0, *accumulate(rng.split(count, rng.between(fewest, most)))]))
        gets = {order[i]: order[i + 1 if i + 1 < end else start] for start, end in bounds for i in range(start, end)}
        asks_recipient = brief.type == "recipient"
        # The key is as likely to be any option: the owner or another, or any of the person's four best items.
        place = brief.evenly(range(brief.options))
        keeps = place == brief.options - 1
        fitting = [
            person
            for start, end in bounds
            for person in order[start:end]
            if (gets[person] == person) == keeps and (asks_recipient or start >= place)
        ]
        require(fitting, "nobody trades as wanted")
        chosen = rng.choice(fitting)
        rankings: list[tuple[int, ...]] = [()] * count
        for (before, _), (start, end) in pairwise([(0, 0), *bounds]):
            for person in order[start:end]:
                above = list(rng.sample(order[:start], rng.between(0, min(start, 3))))
                # Wanting an item of the previous round keeps the cycle from forming earlier.
                if start and person == order[start] and not set(above) & set(order[before:start]):
                    above.insert(0, rng.choice(order[before:start]))
                is_asked = person == chosen and not asks_recipient
                best = [*(rng.sample(order[:start], place) if is_asked else above), gets[person]]
                rest = list(rng.shuffled([item for item in order if item not in best]))
                if is_asked and not keeps:
                    rest.remove(person)
                    rest.insert(2 - place, person)
                rankings[person] = (*best, *rest)
        if asks_recipient:
            add_rivals(rng, rankings, gets, chosen, brief.evenly(range(4)))
        require(len(trading_rounds(rankings)) >= fewest, "the trading ends too soon")
        items = rng.sample(brief.words["goods"], count)
        return Market(items, tuple(rankings), asks_recipient, gets[chosen] if asks_recipient else chosen)

    def solve(self, problem: Market) -> int:
        """Runs the rounds, finding who is on a cycle by dropping those at whom nobody points."""
        return self._answer(problem, top_trading_cycles(problem.rankings))

    def _answer(self, problem: Market, allocation: list[int]) -> int:
        return allocation.index(problem.asked) if problem.asks_recipient else allocation[problem.asked]

    def check(self, problem: Market) -> int:
        """Clears one cycle at a time with networkx, and confirms that no group would gain by trading on its own."""
        import networkx as nx

        wishes = dict(enumerate(problem.rankings))
        gets: dict[int, int] = {}
        while wishes:
            gets |= dict(nx.find_cycle(nx.DiGraph([(person, ranking[0]) for person, ranking in wishes.items()])))
            wishes = {p: tuple(i for i in ranking if i not in gets) for p, ranking in wishes.items() if p not in gets}
        gains = [(p, item) for p, ranking in enumerate(problem.rankings) for item in ranking[: ranking.index(gets[p])]]
        no_worse = nx.DiGraph([*gains, *gets.items()])
        require(not any(nx.has_path(no_worse, item, person) for person, item in gains), "a group can do better")
        return int(
            {item: p for p, item in gets.items()}[problem.asked] if problem.asks_recipient else gets[problem.asked]
        )

    def distractors(self, problem: Market, rng: Rng) -> Iterator[tuple[str, int]]:
        rankings, people = problem.rankings, range(len(problem.rankings))
        allocation, first = top_trading_cycles(rankings), trading_rounds(rankings)[0]
        slips = {
            "stopped_after_one_round": [first.get(person, person) for person in people],
            "cycle_run_backwards": [allocation.index(person) for person in people],
            "picking_in_turn": serial_dictatorship(rankings),
        }
        names = {self._answer(problem, wrong): name for name, wrong in slips.items()}
        for option in people if problem.asks_recipient else rankings[problem.asked][:4]:
            if option != self._answer(problem, allocation):
                yield names.get(option, "other_match"), option

    def workings(self, problem: Market) -> Mapping[str, Any]:
        return {"rounds": trading_rounds(problem.rankings)}
