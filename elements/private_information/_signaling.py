"""Signaling games: a sender who knows the state picks a message, and a receiver who sees only that replies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from operator import mul

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game

Beliefs = tuple[Fraction, ...]
Payoffs = tuple[tuple[tuple[int, ...], ...], ...]  # by state, message and reply


@dataclass(frozen=True)
class SignalingGame:
    prior: tuple[int, ...]  # percentages
    sender: tuple[tuple[tuple[int, ...], ...], ...]
    receiver: tuple[tuple[tuple[int, ...], ...], ...]


@dataclass(frozen=True)
class Assessment:
    messages: tuple[int, ...]  # 0 or 1, by state
    replies: tuple[int, ...]  # by message
    beliefs: tuple[tuple[Fraction, ...], ...]  # by message, then state


def posterior(prior: Sequence[int], likelihoods: Sequence[int]) -> Beliefs:
    joint = list(map(mul, prior, likelihoods))
    total = sum(joint)
    return tuple([Fraction(mass, total) for mass in joint])


def belief_in(state: int, prior: Sequence[int], likelihoods: Sequence[int]) -> Fraction:
    """One state's part of the posterior."""
    return Fraction(prior[state] * likelihoods[state], sum(map(mul, prior, likelihoods)))


def whole_weights(beliefs: Beliefs) -> list[int]:
    """The beliefs times their least common denominator."""
    ratios = [belief.as_integer_ratio() for belief in beliefs]
    scale = lcm(*[bottom for _, bottom in ratios])
    return [top * scale // bottom for top, bottom in ratios]


def reply_totals(payoffs: Sequence[Sequence[int]], weights: Sequence[int]) -> list[int]:
    """Each reply's payoffs, which are given by state and reply, summed with these weights on the states."""
    totals = [0] * len(payoffs[0])
    for state, weight in enumerate(weights):
        if weight:
            for reply, payoff in enumerate(payoffs[state]):
                totals[reply] += weight * payoff
    return totals


def reply_values(payoffs: Sequence[Sequence[int]], beliefs: Beliefs) -> list[Fraction]:
    """Each reply's expected payoff."""
    weights = whole_weights(beliefs)
    return [Fraction(total, sum(weights)) for total in reply_totals(payoffs, weights)]


@lru_cache(maxsize=1024)
def bayes_beliefs(prior: tuple[int, ...], messages: tuple[int, ...], message: int) -> Beliefs | None:
    """What Bayes' rule requires after a message, which is nothing if no state sends it."""
    return posterior(prior, [int(sent == message) for sent in messages]) if message in messages else None


def tempted_states(sender: Payoffs, assessment: Assessment) -> list[int]:
    """The states in which the sender gains from the other message."""
    replies = assessment.replies
    return [
        state
        for state, sent in enumerate(assessment.messages)
        if sender[state][1 - sent][replies[1 - sent]] > sender[state][sent][replies[sent]]
    ]


def failures(game: SignalingGame, assessment: Assessment) -> list[str]:
    """What keeps this from being a perfect Bayesian equilibrium: `beliefs`, `receiver`, or `sender_0` in state 0."""
    found = set()
    for message, (reply, held) in enumerate(zip(assessment.replies, assessment.beliefs, strict=True)):
        if bayes_beliefs(game.prior, assessment.messages, message) not in (None, held):
            found.add("beliefs")
        values = reply_totals([rows[message] for rows in game.receiver], whole_weights(held))
        if values[reply] < max(values):
            found.add("receiver")
    return sorted(found) + [f"sender_{state}" for state in tempted_states(game.sender, assessment)]


def best_replies_by_nashpy(payoffs: Sequence[Sequence[int]], beliefs: Beliefs) -> tuple[int, ...]:
    """The receiver's best responses in a game against chance, whose mixed strategy is the beliefs."""
    matrix = tuple(map(tuple, payoffs))
    return nashpy_route.best_responses_to_mix(Game(matrix, matrix), 1, beliefs)


def failures_by_nashpy(game: SignalingGame, assessment: Assessment) -> list[str]:
    """The second route: beliefs are multiplied out, and Nashpy judges both players' choices."""
    states, (messages, replies, beliefs) = range(len(game.prior)), vars(assessment).values()
    mass = [[game.prior[state] * (messages[state] == message) for state in states] for message in (0, 1)]
    choices = [tuple((rows[message][replies[message]],) for message in (0, 1)) for rows in game.sender]
    holds = {
        "beliefs": all(beliefs[m][state] * sum(mass[m]) == mass[m][state] for m in (0, 1) for state in states),
        "receiver": all(
            replies[m] in best_replies_by_nashpy([rows[m] for rows in game.receiver], beliefs[m]) for m in (0, 1)
        ),
    }
    for state, choice in enumerate(choices):
        holds[f"sender_{state}"] = messages[state] in nashpy_route.best_responses(Game(choice, choice), 0, 0)
    return [name for name, held in holds.items() if not held]


@cache
def limit_of_trembles(count: int) -> Callable[..., Fraction]:
    """The belief in the first state, from each state's prior and mixing, as the chance of entering goes to zero."""
    import sympy

    entry = sympy.Symbol("entry", positive=True)
    prior, mixing = sympy.symbols(f"p:{count}", positive=True), sympy.symbols(f"m:{count}", positive=True)
    nodes = [chance * entry * move for chance, move in zip(prior, mixing, strict=True)]
    belief: Callable[..., Fraction] = sympy.lambdify(
        [prior, mixing], sympy.cancel(nodes[0] / sum(nodes)).subs(entry, 0), "math"
    )
    return belief
