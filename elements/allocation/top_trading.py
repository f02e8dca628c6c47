from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, listing, only, require

from .._draws import swapped
from ._look_alikes import look_alikes, with_contested_item, with_look_alikes
from ._market import Market, Ranking, allocation_after, serial_dictatorship, trading_rounds
from ._trading_plans import add_rivals, draw_trader, with_one_cycle, with_two_contests
from ._trading_rules import RULES, first_arrow_checked

Answer = int | tuple[int, ...]


def items_on_offer(owners: int) -> int:
    return min(4, owners - 1)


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
        "outcome": "What everyone ends up with, among efficient allocations with cycles of the same sizes.",
        "contested_item": "Who ends up with one item, among several who prefer it to their own.",
    }
    # `rounds` is the fewest and the most. Where only the first cycle is asked for, `cycle` people of `crowd` are on it.
    # For an outcome or a contested item, two owners swap, and then the `contenders` leave in cycles of these sizes.
    levels = (
        Level(
            "Up to six owners and three rounds, or a first cycle of two.",
            owners=4,
            rounds=(2, 3),
            cycle=2,
            crowd=6,
            contenders=(2, 2),
        ),
        Level(
            "Up to seven owners and three rounds, or a first cycle of three.",
            owners=5,
            rounds=(3, 3),
            cycle=3,
            crowd=7,
            contenders=(3, 2),
        ),
        Level(
            "Seven owners and about four rounds, or a first cycle of four.",
            owners=7,
            rounds=(4, 5),
            cycle=4,
            crowd=7,
            contenders=(3, 2),
        ),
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
        sizes = self.levels[level - 1].sizes
        if type in ("outcome", "contested_item"):
            contenders: int = sum(sizes["contenders"])
            return contenders - 1
        owners: int = sizes["owners"]
        return {"recipient": owners, "item": items_on_offer(owners)}.get(type, 4)

    def draw(self, rng: Rng, brief: Brief) -> Market:
        if brief.type == "outcome":
            rankings = with_look_alikes(rng, brief)
            return Market(rng.sample(brief.words["goods"], len(rankings)), tuple(rankings), "outcome")
        if brief.type == "contested_item":
            rankings, item = with_contested_item(rng, brief)
            return Market(rng.sample(brief.words["goods"], len(rankings)), tuple(rankings), "contested_item", item)
        count = brief.sizes["crowd" if brief.type == "first_cycle" else "owners"]
        items = rng.sample(brief.words["goods"], count)
        if brief.type == "first_cycle":
            return Market(items, tuple(with_one_cycle(rng, count, brief.sizes["cycle"])), "first_cycle")
        if brief.type == "allocation":
            fewest, most = brief.sizes["rounds"]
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
        return self._answer(problem, allocation_after(trading_rounds(problem.rankings)))

    def _answer(self, problem: Market, allocation: Sequence[int]) -> Answer:
        if problem.asked is None:
            return tuple(allocation)
        return allocation[problem.asked] if problem.asks == "item" else allocation.index(problem.asked)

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
        return (gets if problem.asks == "item" else {item: p for p, item in gets.items()})[problem.asked]

    def distractors(self, problem: Market, rng: Rng) -> Iterator[tuple[str, Answer]]:
        rankings, people, asked = problem.rankings, range(len(problem.rankings)), problem.asked
        if problem.asks == "first_cycle":
            yield from self._wrong_cycles(rankings, problem.first_cycle, rng)
            return
        rounds = trading_rounds(rankings)
        gets = allocation_after(rounds)
        slips = {
            "stopped_after_one_round": [rounds[0].get(person, person) for person in people],
            "cycle_run_backwards": [gets.index(person) for person in people],
            "picking_in_turn": serial_dictatorship(rankings),
        }
        names = {self._answer(problem, wrong): name for name, wrong in slips.items()}
        key = self._answer(problem, gets)
        options: Sequence[Answer] = people
        if problem.asks == "outcome":
            # What picking in turn gives comes first, if it is among them.
            alike = sorted(rng.shuffled(look_alikes(rankings)), key=lambda other: other not in names)
            options = alike[: len(people) - len(rounds[0]) - 2]
        elif asked is None:
            one, other = two_apart(rng, contests(rankings, gets))
            options = [swapped(gets, *one), swapped(gets, *other), swapped(swapped(gets, *one), *other)]
        elif problem.asks == "contested_item":
            options = sorted(set(people) - rounds[0].keys() - {asked})
        elif problem.asks == "item":
            better = [item for item in rankings[asked][: rankings[asked].index(asked)] if item != key]
            options = [asked, *rng.sample(better, items_on_offer(len(people)) - 1 - (asked != key))]
        for option in options:
            if option != key:
                yield names.get(option, "wish_over_ownership" if asked is None else "other_match"), option

    def _wrong_cycles(self, rankings: Sequence[Ranking], cycle: Ranking, rng: Rng) -> Iterator[tuple[str, Answer]]:
        """A grid: two members of the cycle, each of whom may give way to an outsider who is as popular."""
        firsts = [ranking[0] for ranking in rankings]
        fans = [firsts.count(person) for person in range(len(firsts))]
        outsiders = [person for person in range(len(firsts)) if person not in cycle]
        one, other = two_apart(rng, [(p, q) for p in cycle for q in outsiders if fans[p] == fans[q]])
        for changes in (dict([one]), dict([other]), dict([one, other])):
            yield "outsider_in_cycle", tuple(sorted(changes.get(person, person) for person in cycle))

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        if self.is_retired(type, level):
            return ()
        # In a cycle of two, following an option's arrow is the solution.
        return [rule for rule in RULES[type] if level > 1 or rule is not first_arrow_checked]

    def is_retired(self, type: str, level: int) -> bool:
        # Each wrong allocation merges cycles of the right one, so the key is always among those with the most swaps.
        # In the others, one round, one arrow or the items' popularity gives the key too often.
        if level == 3 and type in ("outcome", "contested_item"):
            return True  # seven owners leave no room for more contenders than at level 2
        too_easy = ("item", 1), ("contested_item", 1), ("first_cycle", 2)
        return type in ("allocation", "recipient") or (type, level) in too_easy

    def view(self, problem: Market, part: int) -> Mapping[str, Any]:
        items = problem.items

        def wishes(cast: Sequence[str]) -> str:
            lists = [", ".join(items[item] for item in ranking) for ranking in problem.rankings]
            return "\n".join(f"- {cast[person]}: {listed}" for person, listed in enumerate(lists))

        def allotted(cast: Sequence[str], gets: Sequence[int]) -> str:
            return "; ".join(f"{name}: {items[item]}" for name, item in zip(cast, gets, strict=True))

        def named_among(cast: Sequence[str], group: Sequence[int]) -> str:
            return listing(cast[person] for person in group)

        return {"wishes": wishes, "allotted": allotted, "named_among": named_among}

    def workings(self, problem: Market) -> Mapping[str, Any]:
        return {"rounds": trading_rounds(problem.rankings)}
