"""Markets in which several allocations look like the result of top trading cycles.

After the opening rounds, five contenders trade in a cycle of two and a cycle of three, one after the other.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations

from autosteer.element import Brief, Rng, require

from .._draws import by_chance
from ._market import Ranking, allocation_after, picked_in_order, trading_rounds
from ._trading_plans import Plan


def look_alikes(rankings: Sequence[Ranking]) -> list[tuple[int, ...]]:
    """The allocations from the other efficient ways to trade in such cycles."""
    rounds = trading_rounds(rankings)
    opening, result = rounds[:-2], rounds[-2] | rounds[-1]
    return [
        allocation_after([*opening, trades])
        for trades in _swaps_and_triangles(sorted(result))
        if trades != result and _is_efficient(rankings, trades)
    ]


def _swaps_and_triangles(contenders: Sequence[int]) -> Iterator[dict[int, int]]:
    for one, other in combinations(contenders, 2):
        a, b, c = (person for person in contenders if person not in (one, other))
        yield {one: other, other: one, a: b, b: c, c: a}
        yield {one: other, other: one, a: c, b: a, c: b}


def _is_efficient(rankings: Sequence[Ranking], trades: Mapping[int, int]) -> bool:
    """Whether people can leave in some order, each with the best of the traded items that are left."""
    while trades:
        left = list(trades.values())
        envious = {person: item for person, item in trades.items() if min(left, key=rankings[person].index) != item}
        if len(envious) == len(trades):
            return False
        trades = envious
    return True


def _contenders_ranking(rng: Rng, plan: Plan, person: int) -> Ranking:
    """With the person's own item below the other contenders', so that no option leaves anyone worse off."""
    *opening, early, late = plan.cycles
    ranking = [*rng.shuffled([item for item in (*early, *late) if item != person]), person]
    ranking.remove(plan.gets[person])
    ranking.insert(0 if person in early else min(map(ranking.index, set(late) & set(ranking))), plan.gets[person])
    for item in chain(*opening):
        ranking.insert(rng.choice((0, rng.below(len(ranking) + 1))), item)
    return tuple(ranking)


def _with_contenders(rng: Rng, brief: Brief) -> tuple[Plan, list[Ranking]]:
    # A swap that comes first is easy to spot, so it does only as often as a guess is right.
    sizes = (2, 3) if by_chance(brief, brief.options) else (3, 2)
    plan = Plan(rng, [*brief.sizes["opening"], *sizes])
    rankings = plan.rankings(rng)
    for person in chain(*plan.cycles[:-2]):
        # The early cycle's items would otherwise be the most popular, which would give it away.
        rankings[person] = tuple(sorted(rankings[person], key=plan.cycles[-2].__contains__))
    for person in chain(*plan.cycles[-2:]):
        rankings[person] = _contenders_ranking(rng, plan, person)
    require(list(map(set, trading_rounds(rankings))) == list(map(set, plan.cycles)), "a cycle forms too soon")
    return plan, rankings


def with_contested_item(rng: Rng, brief: Brief) -> tuple[list[Ranking], int]:
    """Rankings, and the item of a contender."""
    plan, rankings = _with_contenders(rng, brief)
    return rankings, rng.choice(brief.evenly(plan.cycles[-2:]))


def with_look_alikes(rng: Rng, brief: Brief) -> list[Ranking]:
    listing = brief.evenly(("result", "look-alike", "look-alike", "look-alike", "any", "any"))
    plan, rankings = _with_contenders(rng, brief)
    alike = look_alikes(rankings)
    require(len(alike) >= brief.options - 1, "too few allocations look alike")
    # Picking in the order listed gives the result as often as it gives any one of the wrong options.
    if listing == "any":
        return _relisted(rankings, rng.shuffled(plan.order))
    wanted = [tuple(plan.gets)] if listing == "result" else alike
    while True:
        order = [*chain(*plan.cycles[:-2]), *rng.shuffled([*chain(*plan.cycles[-2:])])]
        if picked_in_order(rankings, order) in wanted:
            return _relisted(rankings, order)


def _relisted(rankings: Sequence[Ranking], order: Sequence[int]) -> list[Ranking]:
    """The same market, with its owners and their items numbered in this order."""
    return [tuple(map(order.index, rankings[person])) for person in order]
