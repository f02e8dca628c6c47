from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ._housing_markets import Plan, Ranking, add_rivals, with_one_cycle, with_two_contests
from ._markets import market_view
from ._matching import allocation_after, on_cycles, serial_dictatorship, trading_rounds

# By level: the owners, and the fewest and most rounds.
SHAPES = ((4, 2, 3), (5, 3, 3), (7, 4, 5))
# By level, when only the first cycle is asked for: the owners, and those on it.
FIRST_CYCLES = ((6, 2), (7, 3), (7, 4))
Answer = int | tuple[int, ...]


@dataclass(frozen=True)
class Market:
    items: tuple[str, ...]  # person i owns item i
    rankings: tuple[Ranking, ...]
    asks: Literal["item", "recipient", "first_cycle", "allocation"]
    asked: int | None = None  # the person whose item is asked for, or the item whose recipient is

    @cached_property
    def first_cycle(self) -> tuple[int, ...]:
        return tuple(on_cycles({person: ranking[0] for person, ranking in enumerate(self.rankings)}))

    @cached_property
    def outcome(self) -> tuple[dict[int, int], list[int]]:
        """The trades of the first round, and what everyone gets in the end."""
        rounds = trading_rounds(self.rankings)
        return rounds[0], allocation_after(rounds)


def items_on_offer(owners: int) -> int:
    return min(4, owners - 1)


def draw_trader(rng: Rng, brief: Brief, keeps: bool, gone: int) -> tuple[Plan, int]:
    """A plan, and someone in it who trades or not, after at least so many others have left."""
    count, fewest, most = SHAPES[brief.level - 1]
    while True:
        sizes = rng.split(count, rng.between(fewest, most))
        if fitting := [when for when, size in enumerate(sizes) if (size == 1) == keeps and sum(sizes[:when]) >= gone]:
            plan = Plan(rng, sizes)
            return plan, rng.choice(plan.cycles[rng.choice(fitting)])


def contests(rankings: Sequence[Ranking], gets: Sequence[int]) -> list[tuple[int, int]]:
    """Pairs who rank their two final items in the same places, and own neither."""
    places = [ranking.index(item) for ranking, item in zip(rankings, gets, strict=True)]
    return [
        (a, b)
        for a, b in combinations(range(len(gets)), 2)
        if rankings[b][places[a]] == gets[a] and rankings[a][places[b]] == gets[b] and not {a, b} & {gets[a], gets[b]}
    ]


def two_apart(rng: Rng, pairs: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], tuple[int, int]]:
    """Two pairs with nobody in common, for the two sides of a grid."""
    return rng.choice([(one, other) for one, other in combinations(pairs, 2) if len({*one, *other}) == 4])


def swapped(gets: Sequence[int], *pairs: tuple[int, int]) -> tuple[int, ...]:
    items = list(gets)
    for a, b in pairs:
        items[a], items[b] = items[b], items[a]
    return tuple(items)


class TopTrading(AnswerElement[Market]):
    """Reallocate goods among their owners by top trading cycles."""

    id = "4.4.a"
    title = "Top Trading Cycles"
    module = "4.4"
    prerequisites = ("pareto_sc",)
    types = {
        "item": "What one person ends up with.",
        "recipient": "Who ends up with one item.",
        "first_cycle": "Who trades in the first round.",
        "allocation": "What everyone ends up with.",
    }
    levels = (
        "Four owners and about two rounds, or a first cycle of two among six owners.",
        "Five owners and about three rounds, or a first cycle of three among seven.",
        "Seven owners and about four rounds, or a first cycle of four.",
    )
    mistakes = {
        "picking_in_turn": "Lets people pick in the order listed, ignoring who owns what.",
        "cycle_run_backwards": "Passes the items the wrong way around a cycle.",
        "stopped_after_one_round": "Leaves all who are not in a first-round cycle with what they own.",
        "other_match": "Pairs a person with an item that goes to someone else.",
        "outsider_in_cycle": "Counts someone whose pointing leads into the cycle in place of someone who is on it.",
        "wish_over_ownership": "Gives an item to someone who wants it, though it has already left with a cycle.",
    }

    def option_count(self, type: str, level: int) -> int:
        owners = SHAPES[level - 1][0]
        return {"recipient": owners, "item": items_on_offer(owners)}.get(type, 4)

    def draw(self, rng: Rng, brief: Brief) -> Market:
        count, fewest, most = SHAPES[brief.level - 1]
        if brief.type == "first_cycle":
            count, size = FIRST_CYCLES[brief.level - 1]
            return Market(
                rng.sample(brief.words["goods"], count), tuple(with_one_cycle(rng, count, size)), "first_cycle"
            )
        items = rng.sample(brief.words["goods"], count)
        if brief.type == "allocation":
            rounds = rng.between(fewest, min(most, count - 2))
            return Market(items, tuple(with_two_contests(rng, count, rounds)), "allocation")
        # The person keeps the item as often as any one option is right.
        keeps = brief.evenly(range(brief.options)) == 0
        if brief.type == "recipient":
            # An owner who kept the item in the first round would give the answer away by ranking it first.
            plan, person = draw_trader(rng, brief, keeps, int(keeps))
            rankings = plan.rankings(rng)
            add_rivals(rng, rankings, plan, person, brief.evenly(range(4)))
            return Market(items, tuple(rankings), "recipient", plan.gets[person])
        # Nobody ends up worse off, so the options are the person's own item and some that are ranked above it.
        own_place = brief.evenly(range(brief.options - 1, count))
        place = own_place if keeps else brief.evenly(range(own_place))
        plan, person = draw_trader(rng, brief, keeps, place)
        rankings = plan.rankings(rng)
        rankings[person] = plan.ranking(rng, person, place, own_place)
        return Market(items, tuple(rankings), "item", person)

    def solve(self, problem: Market) -> Answer:
        """Runs the rounds, finding who is on a cycle by dropping those at whom nobody points."""
        if problem.asks == "first_cycle":
            return problem.first_cycle
        return self._answer(problem, problem.outcome[1])

    def _answer(self, problem: Market, allocation: list[int]) -> Answer:
        if problem.asked is None:
            return tuple(allocation)
        return allocation.index(problem.asked) if problem.asks == "recipient" else allocation[problem.asked]

    def check(self, problem: Market) -> Answer:
        """Clears one cycle at a time with networkx, and confirms that no group would gain by trading on its own."""
        import networkx as nx

        wishes = dict(enumerate(problem.rankings))
        if problem.asks == "first_cycle":
            return tuple(sorted(only(nx.simple_cycles(nx.DiGraph([(p, wish[0]) for p, wish in wishes.items()])))))
        gets: dict[int, int] = {}
        while wishes:
            gets |= dict(nx.find_cycle(nx.DiGraph([(person, ranking[0]) for person, ranking in wishes.items()])))
            wishes = {p: tuple(i for i in ranking if i not in gets) for p, ranking in wishes.items() if p not in gets}
        gains = [(p, item) for p, ranking in enumerate(problem.rankings) for item in ranking[: ranking.index(gets[p])]]
        no_worse = nx.DiGraph([*gains, *gets.items()])
        require(not any(nx.has_path(no_worse, item, person) for person, item in gains), "a group can do better")
        if problem.asked is None:
            return tuple(item for _, item in sorted(gets.items()))
        return ({item: p for p, item in gets.items()} if problem.asks == "recipient" else gets)[problem.asked]

    def distractors(self, problem: Market, rng: Rng) -> Iterator[tuple[str, Answer]]:
        rankings, people, asked = problem.rankings, range(len(problem.rankings)), problem.asked
        if problem.asks == "first_cycle":
            yield from self._wrong_cycles(rankings, problem.first_cycle, rng)
            return
        first_round, gets = problem.outcome
        slips = {
            "stopped_after_one_round": [first_round.get(person, person) for person in people],
            "cycle_run_backwards": [gets.index(person) for person in people],
            "picking_in_turn": serial_dictatorship(rankings),
        }
        names = {self._answer(problem, wrong): name for name, wrong in slips.items()}
        key = self._answer(problem, gets)
        options: Sequence[Answer] = people
        if asked is None:
            one, other = two_apart(rng, contests(rankings, gets))
            options = [swapped(gets, one), swapped(gets, other), swapped(gets, one, other)]
        elif problem.asks == "item":
            better = [item for item in rankings[asked][: rankings[asked].index(asked)] if item != key]
            options = [asked, *rng.sample(better, items_on_offer(len(people)) - 1 - (asked != key))]
        for option in options:
            if option != key:
                yield names.get(option, "wish_over_ownership" if asked is None else "other_match"), option

    def _wrong_cycles(self, rankings: Sequence[Ranking], cycle: Ranking, rng: Rng) -> Iterator[tuple[str, Answer]]:
        """A grid: two members of the cycle, each of whom may give way to an outsider who is as popular."""
        firsts = [ranking[0] for ranking in rankings]
        fans = list(map(firsts.count, range(len(firsts))))
        outsiders = [person for person in range(len(firsts)) if person not in cycle]
        one, other = two_apart(rng, [(p, q) for p in cycle for q in outsiders if fans[p] == fans[q]])
        for changes in (dict([one]), dict([other]), dict([one, other])):
            yield "outsider_in_cycle", tuple(sorted(map(changes.get, cycle, cycle)))

    def view(self, problem: Market, part: int) -> Mapping[str, Any]:
        return market_view(problem.items, problem.rankings)

    def workings(self, problem: Market) -> Mapping[str, Any]:
        return {"rounds": trading_rounds(problem.rankings)}
