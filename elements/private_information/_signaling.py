"""Signaling games: a sender who knows the state picks a message, and a receiver who sees only that replies."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from operator import mul

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game

Beliefs = tuple[Fraction, ...]


def posterior(prior: Sequence[int], likelihoods: Sequence[int]) -> Beliefs:
    joint = [chance * likelihood for chance, likelihood in zip(prior, likelihoods, strict=True)]
    return tuple(Fraction(mass, sum(joint)) for mass in joint)


def reply_values(payoffs: Sequence[Sequence[int]], beliefs: Beliefs) -> list[Fraction]:
    """Each reply's expected payoff. The payoffs are given by state and reply."""
    # Summing over a common denominator is about five times as quick as summing fractions.
    scale = lcm(*(belief.denominator for belief in beliefs))
    weights = [belief.numerator * scale // belief.denominator for belief in beliefs]
    return [Fraction(sum(map(mul, weights, own)), scale) for own in zip(*payoffs, strict=True)]


def best_replies_by_nashpy(payoffs: Sequence[Sequence[int]], beliefs: Beliefs) -> tuple[int, ...]:
    """The receiver's best responses in a game against chance, whose mixed strategy is the beliefs."""
    matrix = tuple(map(tuple, payoffs))
    return nashpy_route.best_responses_to_mix(Game(matrix, matrix), 1, beliefs)
