"""What an uninformed player knows on seeing a move, and the game behind it."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from operator import mul

from autosteer.element import only

from ._signaling import posterior

Rows = tuple[tuple[int, ...], ...]
Answer = tuple[Fraction, int | None]  # a belief, and the reply if it is asked for


@dataclass(frozen=True)
class InformationSet:
    prior: tuple[int, ...]  # percentages
    mixing: tuple[int, ...]  # by state, the percentage chance of the move that is seen
    stays_out: bool  # whether the first mover's strategy ends the game before the state is learned
    asked: int  # a state
    payoffs: tuple[tuple[int, ...], ...]  # the receiver's, by state and reply; empty if only the belief is asked
    foils: tuple[tuple[int, ...], ...]  # the likelihoods behind the two wrong beliefs on offer

    def solution(self) -> Answer:
        reply = best_reply(self.prior, self.mixing, self.payoffs) if self.payoffs else None
        return posterior(self.prior, self.mixing)[self.asked], reply


@dataclass(frozen=True)
class WholeGame:
    """The first mover's strategy is not given, and must be found from the payoffs."""

    prior: tuple[int, ...]
    outside: int | None  # the first mover's payoff from walking away, if that is possible
    asked: int
    payoffs: tuple[tuple[int, ...], ...]
    sender: tuple[tuple[int, ...], ...]  # by state: from the move that is seen with each reply, then from the other

    def reached(self) -> InformationSet:
        """The information set that arises when the first mover's plan and the reply answer each other."""
        plans = [tuple([100 * (row[reply] > row[2]) for row in self.sender]) for reply in (0, 1)]
        plan = only(plan for reply, plan in enumerate(plans) if best_reply(self.prior, plan, self.payoffs) == reply)
        foils = tuple(other for other in plans_with(self.asked) if other != plan)
        return InformationSet(self.prior, plan, self.outside is not None, self.asked, self.payoffs, foils)


Problem = InformationSet | WholeGame


def plans_with(asked: int) -> list[tuple[int, ...]]:
    """The pure strategies, as mixings, that make the move in the asked state and at least one of the other two."""
    return [plan for plan in product((100, 0), repeat=3) if plan[asked] and sum(plan) > 100]


def best_reply(prior: tuple[int, ...], mixing: tuple[int, ...], payoffs: Rows) -> int | None:
    """None if the two replies are nearly as good."""
    masses = list(map(mul, prior, mixing))
    first, second = (sum(map(mul, masses, own)) for own in zip(*payoffs, strict=True))
    return 0 if 100 * second < 97 * first else 1 if 100 * first < 97 * second else None


def information_set(problem: Problem) -> InformationSet:
    return problem.reached() if isinstance(problem, WholeGame) else problem
