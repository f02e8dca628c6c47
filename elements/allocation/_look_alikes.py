"""Markets in which several allocations look like the result of top trading cycles.

Two owners swap in the first round, which tells no options apart. The rest are contenders, and leave one cycle a round.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, permutations

from autosteer.element import Brief, Rng, require

from .._draws import by_chance
from ._market import Ranking, allocation_after, picked_in_order, trading_rounds
from ._trading_plans import Plan


def look_alikes(rankings: Sequence[Ranking]) -> list[tuple[int, ...]]:
    """The allocations from the other efficient ways to trade in such cycles."""
    opening, *later = trading_rounds(rankings)
    result = {person: item for trades in later for person, item in trades.items()}
    return [
        allocation_after([opening, trades])
        for trades in _ways_to_trade(sorted(result), list(map(len, later)))
        if trades != result and _is_efficient(rankings, trades)
    ]


def _ways_to_trade(people: Sequence[int], sizes: Sequence[int]) -> Iterator[dict[int, int]]:
    """In cycles of these sizes."""
    if not people:
        yield {}
        return
    first, *rest = people
    for size in sorted(set(sizes)):
        other_sizes = list(sizes)
        other_sizes.remove(size)
        for partners in permutations(rest, size - 1):
            cycle = dict(zip((first, *partners), (*partners, first), strict=True))
            for trades in _ways_to_trade([person for person in rest if person not in cycle], other_sizes):
                yield cycle | trades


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
    opening, *later = plan.cycles
    ranking = [*rng.shuffled([item for item in chain(*later) if item != person]), person]
    best_left = next(place for place, item in enumerate(ranking) if plan.round[item] >= plan.round[person])
    ranking.remove(plan.gets[person])
    ranking.insert(best_left, plan.gets[person])
    for item in opening:
        ranking.insert(rng.choice((0, rng.below(len(ranking) + 1))), item)
    return tuple(ranking)


def _with_contenders(rng: Rng, brief: Brief) -> tuple[Plan, list[Ranking]]:
    sizes = brief.sizes["contenders"]
    # A swap that comes before a longer cycle is easy to spot, so it does only as often as a guess is right.
    if sizes[0] > 2 and by_chance(brief, brief.options):
        sizes = sizes[::-1]
    plan = Plan(rng, [2, *sizes])
    opening, early, *late = plan.cycles
    rankings = plan.rankings(rng)
    for person in opening:
        # The early cycle's items would otherwise be the most popular, which would give it away.
        rankings[person] = tuple(sorted(rankings[person], key=early.__contains__))
    for person in chain(early, *late):
        rankings[person] = _contenders_ranking(rng, plan, person)
    require(list(map(set, trading_rounds(rankings))) == list(map(set, plan.cycles)), "a cycle forms too soon")
    return plan, rankings


def with_contested_item(rng: Rng, brief: Brief) -> tuple[list[Ranking], int]:
    """Rankings, and the item of a contender."""
    plan, rankings = _with_contenders(rng, brief)
    return rankings, rng.choice(brief.evenly(plan.cycles[1:]))


def with_look_alikes(rng: Rng, brief: Brief) -> list[Ranking]:
    listing = brief.evenly(("result", *["look-alike"] * (brief.options - 1), "any", "any"))
    plan, rankings = _with_contenders(rng, brief)
    alike = look_alikes(rankings)
    require(len(alike) >= brief.options - 1, "too few allocations look alike")
    # Picking in the order listed gives the result as often as it gives any one of the wrong options.
    if listing == "any":
        return _relisted(rankings, rng.shuffled(plan.order))
    wanted = [tuple(plan.gets)] if listing == "result" else alike
    while True:
        order = [*plan.cycles[0], *rng.shuffled([*chain(*plan.cycles[1:])])]
        if picked_in_order(rankings, order) in wanted:
            return _relisted(rankings, order)


def _relisted(rankings: Sequence[Ranking], order: Sequence[int]) -> list[Ranking]:
    """The same market, with its owners and their items numbered in this order."""
    return [tuple(map(order.index, rankings[person])) for person in order]
