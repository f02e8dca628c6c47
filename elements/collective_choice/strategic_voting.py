from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import islice, permutations
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Redraw, Rng, require
from elements.collective_choice._foresight import Foresight
from elements.collective_choice._roll_call import Electorate, Order, Voter

_SIBLINGS = 4
# By the numbers of voters and of places that count: how many voters, at the least, desert their favorite.
_DESERTERS = {(4, 1): 0, (5, 1): 0, (6, 1): 1, (7, 1): 1, (8, 1): 2, (8, 2): 3, (9, 2): 4, (10, 2): 4}
# Where the runner-up counts, siblings differ only in the order of the first few voters, so they share most of the work.
_REORDERED = 6
_ORDERS_APART = 17  # in the list of all their orders, so that those tried are unlike


@dataclass(frozen=True)
class RollCall:
    electorate: Electorate
    order: Order

    @cached_property
    def votes(self) -> list[int]:
        return self.electorate.equilibrium(self.order)

    @cached_property
    def finish(self) -> list[int]:
        return self.electorate.finishing_order(self.electorate.tallies(self.order, self.votes))

    @cached_property
    def foresight(self) -> Foresight:
        return Foresight(self.electorate, self.order)

    def top_tally(self, votes: Sequence[int]) -> int:
        return max(self.electorate.tallies(self.order, votes))

    def tally_by(self, early_vote: Callable[..., int], **settings: int) -> int:
        return self.top_tally(self.foresight.played(partial(early_vote, **settings)))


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
    return problem.top_tally(problem.electorate.winner_only.equilibrium(problem.order))


def early_voters_sincere(problem: RollCall) -> int:
    """Has the first half of the voters back their favorites, and solves the rest exactly."""
    favorites = problem.electorate.favorites(problem.order)
    return problem.tally_by(lambda earlier: favorites[len(earlier)])


def winner_guessed_first(problem: RollCall) -> int:
    """Guesses the winner from pairwise majorities, and has early voters be as sincere as keeps that winner."""
    return problem.tally_by(problem.foresight.vote_keeping, winner=problem.foresight.expected_leaders()[0])


def coalition_totals(problem: RollCall) -> int:
    """Has early voters judge each vote by the pairwise coalitions that later voters could form."""
    return problem.tally_by(problem.foresight.best_vote, depth=0)


def two_voters_ahead(problem: RollCall) -> int:
    """Has early voters foresee the next two votes, and judge what follows by coalition totals."""
    return problem.tally_by(problem.foresight.best_vote, depth=2)


def three_voters_ahead(problem: RollCall) -> int:
    """Has early voters foresee the next three votes, and judge what follows by coalition totals."""
    return problem.tally_by(problem.foresight.best_vote, depth=3)


def four_voters_ahead(problem: RollCall) -> int:
    """Has early voters foresee the next four votes, and judge what follows by coalition totals."""
    return problem.tally_by(problem.foresight.best_vote, depth=4)


def two_promising_votes(problem: RollCall) -> int:
    """Has early voters search to the end, but try only the two replies that coalition totals favor at each turn."""
    return problem.tally_by(problem.foresight.best_vote, depth=len(problem.order), width=2)


_SIMPLE: list[Heuristic[RollCall]] = [sincere_voting, two_front_runners, later_voters_sincere]


def _searching(voters: int) -> list[Heuristic[RollCall]]:
    """The further heuristics where the runner-up counts, quickest first."""
    guesses = [early_voters_sincere, winner_guessed_first, coalition_totals]
    # With fewer voters, looking four ahead is nearly the whole solution.
    searches = [two_voters_ahead, three_voters_ahead, *([four_voters_ahead] if voters >= 10 else [])]
    return [*guesses, *searches, two_promising_votes, runner_up_ignored]


def _is_contested(problem: RollCall) -> bool:
    """Where some voters must desert their favorite, one of them votes in the first half, and simple heuristics fail.

    Where the runner-up counts, pairwise majorities also point to the wrong result.
    """
    voters, places, votes = len(problem.order), problem.electorate.places, problem.votes
    if not (deserters := _DESERTERS[voters, places]):
        return True
    favorites, key = problem.electorate.favorites(problem.order), problem.top_tally(votes)
    turns = [turn for turn in range(voters) if votes[turn] != favorites[turn]]
    return (
        len(turns) >= deserters
        and 2 * turns[0] < voters
        and all(heuristic(problem) != key for heuristic in _SIMPLE)
        and (places == 1 or problem.foresight.expected_leaders() != problem.finish[:places])
    )


def _needs_full_search(problem: RollCall) -> bool:
    """Knowing the winner does not give the key, nor does any heuristic, and a short search errs at two turns or more.

    A reader whose pruning is a little better than a heuristic's often mends one wrong vote, but seldom two.
    """
    foresight, votes = problem.foresight, problem.votes
    key, depth = problem.top_tally(votes), len(votes) // 2 - 2
    return (
        problem.tally_by(foresight.vote_keeping, winner=problem.finish[0]) != key
        and sum(foresight.best_vote(votes[:turn], depth) != votes[turn] for turn in foresight.early_turns) >= 2
        and all(heuristic(problem) != key for heuristic in _searching(len(votes)))
    )


def _orders(electorate: Electorate) -> list[Order]:
    voters = tuple(range(len(electorate.voters)))
    if electorate.places == 1:
        rotations = [voters[start:] + voters[:start] for start in voters]
        return [rotation[::direction] for rotation in rotations for direction in (1, -1)]
    first, last = voters[::-1][:_REORDERED], voters[::-1][_REORDERED:]
    return [start + last for start in islice(permutations(first), 0, None, _ORDERS_APART)]


@lru_cache(maxsize=1)  # `draw` and `distractors` both need them
def _siblings(electorate: Electorate) -> dict[int, Order]:
    """Four winning tallies, each with an order that gives it."""
    found: dict[int, Order] = {}
    for order in _orders(electorate):
        problem = RollCall(electorate, order)
        tally = problem.top_tally(problem.votes)
        if tally not in found and _is_contested(problem):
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
        Level("Eight voters, who also mind who is second.", voters=8, candidates=4, places=2, heaviest=99),
        Level("Nine voters, who mind who is second.", voters=9, candidates=4, places=2, heaviest=99),
        Level("Ten voters, who mind who is second.", voters=10, candidates=4, places=2, heaviest=99),
    )
    mistakes = {"order_misread": "Takes the voters in another order."}

    def draw(self, rng: Rng, brief: Brief) -> RollCall:
        """Favorites are spread evenly over the candidates, so that the race is open.

        Where the runner-up counts, no candidate wins every pairwise contest, since one that does is usually elected.
        """
        sizes = brief.sizes
        candidates, voters = rng.shuffled(range(sizes["candidates"])), []
        for place, weight in enumerate(
            rng.sample(range(sizes["heaviest"] // 3, sizes["heaviest"] + 1), sizes["voters"])
        ):
            favorite = candidates[place % len(candidates)]
            voters.append(Voter(weight, (favorite, *rng.shuffled([each for each in candidates if each != favorite]))))
        electorate = Electorate(tuple(rng.shuffled(voters)), sizes["places"])
        require(electorate.places == 1 or not electorate.has_condorcet_winner(), "pairwise majorities show the winner")
        orders = list(_siblings(electorate).values())
        if electorate.places == 1:
            return RollCall(electorate, rng.choice(orders))
        for order in rng.shuffled(orders):
            if _needs_full_search(problem := RollCall(electorate, order)):
                return problem
        raise Redraw("a short search gives the key")

    def solve(self, problem: RollCall) -> int:
        """Tabulates the result of every way of voting, and folds the table up from the last voter to the first."""
        return problem.top_tally(problem.votes)

    def check(self, problem: RollCall) -> int:
        """Searches the game tree depth first, carrying the running tallies, until a voter can hope for no better."""
        voters, places = [problem.electorate.voters[each] for each in problem.order], problem.electorate.places
        tallies = [0] * len(voters[0].ranking)
        to_come = [sum(voter.weight for voter in voters[turn:]) for turn in range(len(voters))]

        def play(turn: int) -> tuple[list[int], int]:
            """The leading candidates at the end, and the winner's tally."""
            if turn == len(voters):
                return sorted(range(len(tallies)), key=tallies.__getitem__, reverse=True)[:places], max(tallies)
            weight, ranking = voters[turn]
            bars, ideal, endings = sorted(tallies, reverse=True), list[int](), []
            for bar in bars[:places]:
                ideal.append(next(one for one in ranking if one not in ideal and tallies[one] + to_come[turn] >= bar))
            for vote in ranking:
                tallies[vote] += weight
                endings.append(play(turn + 1))
                tallies[vote] -= weight
                if endings[-1][0] == ideal:
                    return endings[-1]
            # Of equally good endings this keeps the first, which follows the vote for the better candidate.
            return min(endings, key=lambda ending: [ranking.index(leader) for leader in ending[0]])

        return play(0)[1]

    def distractors(self, problem: RollCall, rng: Rng) -> list[tuple[str, int]]:
        siblings = _siblings(problem.electorate)
        return [("order_misread", tally) for tally, order in siblings.items() if order != problem.order]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[RollCall]]:
        sizes = self.levels[level - 1].sizes
        return _SIMPLE + (_searching(sizes["voters"]) if sizes["places"] > 1 else [])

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
        return {"votes": votes, "tallies": tallies, "finish": problem.finish, "sincere": sincere_voting(problem)}
