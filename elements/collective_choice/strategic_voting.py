from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Redraw, Rng
from elements.collective_choice._roll_call import Electorate, Order, Voter

_SIBLINGS = 4
# By the numbers of voters and of places that count: how many voters, at the least, desert their favorite.
_DESERTERS = {(4, 1): 0, (5, 1): 0, (6, 1): 1, (7, 1): 1, (8, 1): 2, (7, 2): 3, (8, 2): 4, (9, 2): 4}


@dataclass(frozen=True)
class RollCall:
    electorate: Electorate
    order: Order

    @cached_property
    def votes(self) -> list[int]:
        return self.electorate.equilibrium(self.order)

    def top_tally(self, votes: Sequence[int]) -> int:
        return max(self.electorate.tallies(self.order, votes))


def sincere_voting(problem: RollCall) -> int:
    """Has everyone vote for their favorite."""
    return problem.top_tally(problem.electorate.favorites(problem.order))


def two_front_runners(problem: RollCall) -> int:
    """Has everyone choose between the two candidates that would lead a sincere vote."""
    electorate, order = problem.electorate, problem.order
    leaders = electorate.finishing_order(electorate.tallies(order, electorate.favorites(order)))[:2]
    return problem.top_tally([min(leaders, key=electorate.voters[voter].ranking.index) for voter in order])


def later_voters_sincere(problem: RollCall) -> int:
    """Has each voter in turn make the best reply to the votes so far, expecting all later votes to be sincere."""
    electorate = problem.electorate
    tallies = electorate.tallies(problem.order, electorate.favorites(problem.order))
    for weight, ranking in (electorate.voters[voter] for voter in problem.order):
        tallies[ranking[0]] -= weight
        replies = [[*tallies[:vote], tallies[vote] + weight, *tallies[vote + 1 :]] for vote in ranking]
        finishes = (electorate.finishing_order(reply)[: electorate.places] for reply in replies)
        regrets = [[ranking.index(candidate) for candidate in finish] for finish in finishes]
        tallies = replies[regrets.index(min(regrets))]
    return max(tallies)


def runner_up_ignored(problem: RollCall) -> int:
    """Solves the game as if the voters cared only about the winner."""
    return problem.top_tally(replace(problem.electorate, places=1).equilibrium(problem.order))


def _heuristics(places: int) -> list[Heuristic[RollCall]]:
    return [sincere_voting, two_front_runners, later_voters_sincere, *([runner_up_ignored] if places > 1 else [])]


@lru_cache(maxsize=1)  # `draw` and `distractors` both need them
def _siblings(electorate: Electorate) -> dict[int, Order]:
    """Four winning tallies, with an order that gives each. Orders go around the voters, either way, from any start.

    Where some voters must desert their favorite, one of them votes in the first half, and every heuristic fails.
    """
    voters, found = tuple(range(len(electorate.voters))), dict[int, Order]()
    deserters, heuristics = _DESERTERS[len(voters), electorate.places], _heuristics(electorate.places)
    rotations = [voters[start:] + voters[:start] for start in voters]
    for order in (rotation[::direction] for rotation in rotations for direction in (1, -1)):
        problem = RollCall(electorate, order)
        votes, favorites = problem.votes, electorate.favorites(order)
        tally = problem.top_tally(votes)
        turns = [turn for turn in voters if votes[turn] != favorites[turn]]
        if tally in found or len(turns) < deserters:
            continue
        if not deserters or (2 * turns[0] < len(voters) and all(each(problem) != tally for each in heuristics)):
            found[tally] = order
        if len(found) == _SIBLINGS:
            return found
    raise Redraw("the order of voting matters too little")


class StrategicVoting(AnswerElement[RollCall]):
    """Find the winning tally when weighted voters vote one by one, in the open, each foreseeing the later votes."""

    title = "Strategic Voting"
    module = "advanced/3.1"
    published = False
    prerequisites = ("plurality_voting", "backward_induction")
    types = {"default": "The winner's tally in the subgame-perfect equilibrium of a plurality vote by roll call."}
    level_growth = 3
    levels = (
        Level("Four voters and three candidates.", voters=4, candidates=3, places=1, heaviest=15),
        Level("Five voters and three candidates.", voters=5, candidates=3, places=1, heaviest=20),
        Level("Six voters and three candidates.", voters=6, candidates=3, places=1, heaviest=45),
        Level("Six voters and four candidates.", voters=6, candidates=4, places=1, heaviest=60),
        Level("Seven voters and four candidates.", voters=7, candidates=4, places=1, heaviest=99),
        Level("Eight voters and four candidates.", voters=8, candidates=4, places=1, heaviest=99),
        Level("Seven voters, who also mind who is second.", voters=7, candidates=4, places=2, heaviest=99),
        Level("Eight voters, who mind who is second.", voters=8, candidates=4, places=2, heaviest=99),
        Level("Nine voters, who mind who is second.", voters=9, candidates=4, places=2, heaviest=99),
    )
    mistakes = {"order_misread": "Starts the roll call with another voter, or runs it in the opposite direction."}

    def draw(self, rng: Rng, brief: Brief) -> RollCall:
        """Favorites are spread evenly over the candidates, so that the race is open."""
        sizes = brief.sizes
        candidates, voters = rng.shuffled(range(sizes["candidates"])), []
        for place, weight in enumerate(
            rng.sample(range(sizes["heaviest"] // 3, sizes["heaviest"] + 1), sizes["voters"])
        ):
            favorite = candidates[place % len(candidates)]
            voters.append(Voter(weight, (favorite, *rng.shuffled([each for each in candidates if each != favorite]))))
        electorate = Electorate(tuple(rng.shuffled(voters)), sizes["places"])
        orders = list(_siblings(electorate).values())
        return RollCall(electorate, rng.choice(orders))

    def solve(self, problem: RollCall) -> int:
        """Tabulates the result of every way of voting, and folds the table up from the last voter to the first."""
        return problem.top_tally(problem.votes)

    def check(self, problem: RollCall) -> int:
        """Searches the game tree depth first, carrying the running tallies."""
        voters, places = problem.electorate.voters, problem.electorate.places
        tallies = [0] * len(voters[0].ranking)

        def play(turn: int) -> tuple[list[int], int]:
            """The leading candidates at the end, and the winner's tally."""
            if turn == len(voters):
                return sorted(range(len(tallies)), key=tallies.__getitem__, reverse=True)[:places], max(tallies)
            weight, ranking = voters[problem.order[turn]]
            endings = []
            for vote in ranking:
                tallies[vote] += weight
                endings.append(play(turn + 1))
                tallies[vote] -= weight
            # Of equally good endings this keeps the first, which follows the vote for the better candidate.
            return min(endings, key=lambda ending: [ranking.index(leader) for leader in ending[0]])

        return play(0)[1]

    def distractors(self, problem: RollCall, rng: Rng) -> list[tuple[str, int]]:
        siblings = _siblings(problem.electorate)
        return [("order_misread", tally) for tally, order in siblings.items() if order != problem.order]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[RollCall]]:
        return _heuristics(self.levels[level - 1].sizes["places"])

    def view(self, problem: RollCall, part: int) -> Mapping[str, Any]:
        electorate = problem.electorate
        return {
            "in_order": [electorate.voters[voter] for voter in problem.order],
            "field": list(electorate.candidates),
            "second_counts": electorate.places > 1,
        }

    def workings(self, problem: RollCall) -> Mapping[str, Any]:
        votes = problem.votes
        tallies = problem.electorate.tallies(problem.order, votes)
        finish = problem.electorate.finishing_order(tallies)
        return {"votes": votes, "tallies": tallies, "finish": finish, "sincere": sincere_voting(problem)}
