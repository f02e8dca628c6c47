"""Strategies and beliefs in a signaling game, and the conditions of perfect Bayesian equilibrium."""

from dataclasses import dataclass
from functools import cached_property

from autosteer.element import only

from ._signaling import Beliefs, posterior, reply_values

Payoffs = tuple[tuple[tuple[int, ...], ...], ...]  # by state, message and reply


@dataclass(frozen=True)
class SignalingGame:
    prior: tuple[int, ...]  # percentages
    sender: Payoffs
    receiver: Payoffs


@dataclass(frozen=True)
class Assessment:
    messages: tuple[int, ...]  # 0 or 1, by state
    replies: tuple[int, ...]  # by message
    beliefs: tuple[Beliefs, ...]  # by message, then state


@dataclass(frozen=True)
class Candidate:
    game: SignalingGame
    assessment: Assessment

    @cached_property  # the distractors need it too, and it takes a tenth of a question's time
    def verdict(self) -> str:
        return only(failures(self.game, self.assessment) or ["none"])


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
        values = reply_values([rows[message] for rows in game.receiver], held)
        if values[reply] < max(values):
            found.add("receiver")
    return sorted(found) + [f"sender_{state}" for state in tempted_states(game.sender, assessment)]
