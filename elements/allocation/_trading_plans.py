"""Rankings built to fit a planned run of top trading cycles. Person i owns item i."""

from collections.abc import Sequence

from autosteer.element import Brief, Rng, require

from ._market import Ranking


class Plan:
    """Who trades with whom, with one cycle in each round."""

    def __init__(self, rng: Rng, sizes: Sequence[int]) -> None:
        self.order = rng.shuffled(range(sum(sizes)))
        self.cycles: list[Ranking] = []
        self.gets, self.round = [0] * len(self.order), [0] * len(self.order)  # by person
        self._gone: list[Ranking] = []  # before each round
        start = 0
        for when, size in enumerate(sizes):
            cycle = self.order[start : start + size]
            self.cycles.append(cycle)
            self._gone.append(self.order[:start])
            start += size
            previous = cycle[-1]
            for person in cycle:
                self.gets[person], self.round[person] = previous, when
                previous = person

    def ranking(self, rng: Rng, person: int, place: int, own_place: int | None = None) -> Ranking:
        """With what the person gets at `place`, below items that are gone by then."""
        when = self.round[person]
        ranking = list(rng.sample(self._gone[when], place))
        # Wanting an item of the previous round keeps the cycle from forming earlier.
        if place and person == self.cycles[when][0] and set(ranking).isdisjoint(self.cycles[when - 1]):
            ranking[rng.below(place)] = rng.choice(self.cycles[when - 1])
        ranking.append(self.gets[person])
        ranking += rng.shuffled([item for item in self.order if item not in ranking])
        if own_place is not None:
            ranking.remove(person)
            ranking.insert(own_place, person)
        return tuple(ranking)

    def rankings(self, rng: Rng) -> list[Ranking]:
        rankings = []
        for person, when in enumerate(self.round):
            least = 1 if when and person == self.cycles[when][0] else 0
            place = rng.between(least, min(len(self._gone[when]), 3))
            rankings.append(self.ranking(rng, person, place))
        return rankings


def draw_trader(rng: Rng, brief: Brief, keeps: bool, gone: int) -> tuple[Plan, int]:
    """A plan, and someone in it who trades or not, after at least so many others have left."""
    while True:
        sizes = rng.split(brief.sizes["owners"], rng.between(*brief.sizes["rounds"]))
        if fitting := [when for when, size in enumerate(sizes) if (size == 1) == keeps and sum(sizes[:when]) >= gone]:
            plan = Plan(rng, sizes)
            return plan, rng.choice(plan.cycles[rng.choice(fitting)])


def add_rivals(rng: Rng, rankings: list[Ranking], plan: Plan, recipient: int, rivals: int) -> None:
    """Has some others rank the recipient's item at least as high, so that keenness doesn't give the recipient away."""
    item = plan.gets[recipient]
    level, found = rankings[recipient].index(item), 0
    for person in rng.shuffled([person for person in plan.order if person != recipient]):
        if found == rivals:
            break
        ranking = list(rankings[person])
        ranking.remove(item)
        # No trade changes if the item is gone by this person's round, or stays below what this person gets.
        highest = 0 if plan.round[person] > plan.round[recipient] else ranking.index(plan.gets[person]) + 1
        if highest <= level:
            ranking.insert(highest, item)
            rankings[person] = tuple(ranking)
            found += 1
    require(found == rivals, "too few can want the item more")


def with_two_contests(rng: Rng, count: int, rounds: int) -> list[Ranking]:
    """Two people of one cycle each share their best choices with someone in the next, so ranks don't tell who wins."""
    sizes, when = list(rng.split(count - 2, rounds)), max(rng.integers(0, rounds - 2, 2))
    sizes[when] += 1
    sizes[when + 1] += 1
    plan = Plan(rng, sizes)
    rankings = plan.rankings(rng)
    for winner, loser in zip(rng.sample(plan.cycles[when], 2), rng.sample(plan.cycles[when + 1], 2), strict=True):
        best = (*rankings[winner][: rankings[winner].index(plan.gets[winner]) + 1], plan.gets[loser])
        for person in (winner, loser):
            rankings[person] = (*best, *[item for item in rankings[person] if item not in best])
    return rankings


def with_one_cycle(rng: Rng, count: int, size: int) -> list[Ranking]:
    """The first choices form one cycle. Three or four outsiders lead into it, and two are as popular as its members."""
    order = rng.shuffled(range(count))
    targets = [*range(1, size), 0, 0, size, size + 1, size]
    rankings: list[Ranking] = [()] * count
    for person, target in zip(order, targets, strict=False):
        rankings[person] = (order[target], *rng.shuffled(order[:target] + order[target + 1 :]))
    return rankings
