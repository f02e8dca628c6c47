from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice, permutations
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Heuristic, Level, Redraw, Rng, require

from .._siblings import require_told_apart
from ._roll_call import Electorate, Order, Voter
from ._roll_call_check import searched_tally

_SIBLINGS = 4
# By the number of voters: how many, at the least, desert their favorite in a single game.
_DESERTERS = {4: 0, 5: 0, 6: 1, 7: 1, 8: 2}
# A shrewd reader can prune one game to a few hundred steps, whatever its size, and is often right without proof.
_FIRST_LEVEL_BY_LOT = 7
_ORDERS_APART = 997  # in the list of all orders, so that those tried are unlike


@dataclass(frozen=True)
class RollCall:
    electorate: Electorate
    order: Order
    by_lot: bool = False  # whether a lot decides who starts; the order then wraps around

    @cached_property
    def games(self) -> list["RollCall"]:
        """Those that may be played, all equally likely."""
        return [RollCall(self.electorate, order) for order in _rotations(self.order)] if self.by_lot else [self]

    @cached_property
    def votes(self) -> list[int]:
        return self.electorate.equilibrium(self.order)

    @property
    def finish(self) -> list[int]:
        return self.electorate.finishing_order(self.electorate.tallies(self.order, self.votes))

    def top_tally(self, votes: Sequence[int]) -> int:
        return max(self.electorate.tallies(self.order, votes))

    def mean_top_tally(self, votes_in: Callable[["RollCall"], Sequence[int]] = lambda game: game.votes) -> Exact:
        tallies = [game.top_tally(votes_in(game)) for game in self.games]
        return Fraction(sum(tallies), len(tallies)) if self.by_lot else tallies[0]


def _rotations(order: Order) -> list[Order]:
    return [order[start:] + order[:start] for start in range(len(order))]


def sincere_voting(problem: RollCall) -> int:
    """Has everyone vote for their favorite."""
    return problem.top_tally(problem.electorate.favorites(problem.order))


def two_front_runners(problem: RollCall) -> int:
    """Has everyone choose between the two candidates that would lead a sincere vote."""
    electorate, order = problem.electorate, problem.order
    leaders = electorate.finishing_order(electorate.tallies(order, electorate.favorites(order)))[:2]
    return problem.top_tally([min(leaders, key=electorate.voters[voter].ranking.index) for voter in order])


def later_voters_sincere(problem: RollCall) -> Exact:
    """Has each voter in turn make the best reply to the votes so far, expecting all later votes to be sincere."""
    electorate = problem.electorate

    def votes_in(game: RollCall) -> list[int]:
        votes = electorate.favorites(game.order)
        for turn, voter in enumerate(game.order):
            ranking = electorate.voters[voter].ranking
            replies = [[*votes[:turn], vote, *votes[turn + 1 :]] for vote in ranking]
            finishes = (electorate.finishing_order(electorate.tallies(game.order, reply)) for reply in replies)
            regrets = [list(map(ranking.index, finish[: electorate.places])) for finish in finishes]
            votes = replies[regrets.index(min(regrets))]
        return votes

    return problem.mean_top_tally(votes_in)


_HEURISTICS: list[Heuristic[RollCall]] = [sincere_voting, two_front_runners, later_voters_sincere]


def _is_contested(problem: RollCall) -> bool:
    """Where some voters must desert their favorite, one of them votes in the first half, and heuristics fail.

    Under a lot, the games end in many different tallies instead.
    """
    voters = len(problem.order)
    if problem.by_lot:
        return 2 * len({game.top_tally(game.votes) for game in problem.games}) >= voters
    if not (deserters := _DESERTERS[voters]):
        return True
    favorites, key = problem.electorate.favorites(problem.order), problem.top_tally(problem.votes)
    turns = [turn for turn in range(voters) if problem.votes[turn] != favorites[turn]]
    return len(turns) >= deserters and 2 * turns[0] < voters and all(each(problem) != key for each in _HEURISTICS)


def _orders(count: int, by_lot: bool) -> list[Order]:
    voters = tuple(range(count))
    if by_lot:
        # Rotations are one problem here, so the same voter always heads the table.
        return [(0, *rest) for rest in islice(permutations(voters[1:]), 0, 6 * _ORDERS_APART, _ORDERS_APART)]
    return [rotation[::direction] for rotation in _rotations(voters) for direction in (1, -1)]


@lru_cache(maxsize=1)  # `draw` and `distractors` both need them
def _siblings(electorate: Electorate, by_lot: bool) -> dict[Exact, RollCall]:
    """Four answers, each with an order of the voters that gives it."""
    found: dict[Exact, RollCall] = {}
    for order in _orders(len(electorate.voters), by_lot):
        problem = RollCall(electorate, order, by_lot)
        if (tally := problem.mean_top_tally()) not in found and _is_contested(problem):
            found[tally] = problem
        if len(found) == _SIBLINGS:
            return found
    raise Redraw("the order of voting matters too little")


class StrategicVoting(AnswerElement[RollCall]):
    """Find the winning tally when weighted voters vote one by one, in the open, each foreseeing the later votes."""

    title = "Strategic Voting"
    module = "advanced/3.1"
    published = False
    prerequisites = ("plurality_voting", "backward_induction")
    types = {"default": "The winner's equilibrium tally in a plurality vote by roll call, or its expectation."}
    level_growth = 3
    levels = (
        Level("Four voters and three candidates.", voters=4, candidates=3, places=1, heaviest=15),
        Level("Five voters and three candidates.", voters=5, candidates=3, places=1, heaviest=20),
        Level("Six voters and three candidates.", voters=6, candidates=3, places=1, heaviest=45),
        Level("Six voters and four candidates.", voters=6, candidates=4, places=1, heaviest=60),
        Level("Seven voters and four candidates.", voters=7, candidates=4, places=1, heaviest=99),
        Level("Eight voters and four candidates.", voters=8, candidates=4, places=1, heaviest=99),
        Level("A lot decides which of eight voters starts.", voters=8, candidates=4, places=1, heaviest=99),
        Level("The same, and they also mind who is second.", voters=8, candidates=4, places=2, heaviest=99),
        Level("The same with nine voters.", voters=9, candidates=4, places=2, heaviest=99),
    )
    mistakes = {"order_misread": "Takes the voters in another order."}

    def draw(self, rng: Rng, brief: Brief) -> RollCall:
        """Favorites are spread evenly over the candidates, so that the race is open.

        Under a lot, no candidate wins every pairwise contest, since one that does is usually elected.
        """
        sizes = brief.sizes
        candidates, voters = rng.shuffled(range(sizes["candidates"])), []
        for place, weight in enumerate(
            rng.sample(range(sizes["heaviest"] // 3, sizes["heaviest"] + 1), sizes["voters"])
        ):
            favorite = candidates[place % len(candidates)]
            voters.append(Voter(weight, (favorite, *rng.shuffled([each for each in candidates if each != favorite]))))
        electorate = Electorate(tuple(rng.shuffled(voters)), sizes["places"])
        by_lot = brief.level >= _FIRST_LEVEL_BY_LOT
        require(not (by_lot and electorate.has_condorcet_winner()), "pairwise majorities show the winner")
        siblings = _siblings(electorate, by_lot)
        problem = rng.choice(list(siblings.values()))
        if by_lot:
            require_told_apart(list(siblings), [heuristic(problem) for heuristic in _HEURISTICS], decimals=3)
        return problem

    def solve(self, problem: RollCall) -> Exact:
        """Tabulates the result of every way of voting, and folds the table up from the last voter to the first."""
        return problem.mean_top_tally()

    def check(self, problem: RollCall) -> Exact:
        """Searches the game tree depth first, carrying the running tallies, until a voter can hope for no better."""
        voters = [problem.electorate.voters[each] for each in problem.order]
        starts = range(len(voters) if problem.by_lot else 1)
        tallies = [searched_tally(voters[start:] + voters[:start], problem.electorate.places) for start in starts]
        return Fraction(sum(tallies), len(tallies))

    def distractors(self, problem: RollCall, rng: Rng) -> list[tuple[str, Exact]]:
        siblings = _siblings(problem.electorate, problem.by_lot)
        return [("order_misread", tally) for tally, sibling in siblings.items() if sibling != problem]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[RollCall]]:
        return _HEURISTICS

    def view(self, problem: RollCall, part: int) -> Mapping[str, Any]:
        electorate = problem.electorate
        return {
            "in_order": [electorate.voters[voter] for voter in problem.order],
            "field": list(electorate.candidates),
            "second_counts": electorate.places > 1,
        }

    def workings(self, problem: RollCall) -> Mapping[str, Any]:
        return {
            "votes": problem.votes,
            "finish": problem.finish,
            "tallies": problem.electorate.tallies(problem.order, problem.votes),
            "endings": [(game.finish[0], game.top_tally(game.votes)) for game in problem.games],
            "sincere": sincere_voting(problem),
        }
