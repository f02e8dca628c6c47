from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ..game_trees._text import parties
from . import _signaling as signaling
from ._signaling import Assessment, Beliefs, SignalingGame, bayes_beliefs, reply_values
from ._text import assessment_list, chances, signal_table

SIZES = {1: (2, 2), 2: (2, 3), 3: (3, 3)}  # states and replies
TENTHS = [Fraction(share, 10) for share in range(11)]


@dataclass(frozen=True)
class Candidate:
    game: SignalingGame
    assessment: Assessment

    @cached_property
    def verdict(self) -> str:
        return only(signaling.failures(self.game, self.assessment) or ["none"])


@cache
def plans_of(states: int, pooling: bool) -> list[tuple[int, ...]]:
    return [plan for plan in product((0, 1), repeat=states) if (len(set(plan)) == 1) == pooling]


@cache
def verdicts(states: int) -> list[str]:
    return ["none", "beliefs", "receiver", *(f"sender_{state}" for state in range(states))]


def tenths(rng: Rng, count: int) -> tuple[Fraction, ...]:
    return tuple([TENTHS[share] for share in rng.split(10, count)])


def ranked_replies(rng: Rng, beliefs: Beliefs, width: int) -> tuple[list[tuple[int, ...]], list[int]]:
    """The receiver's payoffs by state and reply, and the replies from worst to best. The best leads by 1/2 or more."""
    weights = signaling.whole_weights(beliefs)
    while True:
        table = [rng.integers(1, 20, width) for _ in beliefs]
        values = signaling.reply_totals(table, weights)
        ranked = sorted(range(width), key=values.__getitem__)
        if 2 * (values[ranked[-1]] - values[ranked[-2]]) >= sum(weights):
            return table, ranked


class SubgameBayesNash(AnswerElement[Candidate]):
    """Test strategies and beliefs in a signaling game against the conditions of perfect Bayesian equilibrium."""

    id = "3.5.b"
    title = "Subgame-Perfect Bayes-Nash Equilibrium"
    module = "3.5"
    published = False
    prerequisites = ("bayes_nash", "subgame_nash", "bayes_rule")
    types = {
        "pooling": "The sender makes the same move in every state, so one belief is off the path of play.",
        "separating": "The sender's move depends on the state.",
    }
    levels = ("Two states and two replies.", "Three replies.", "Three states, so separation is only partial.")
    mistakes = {
        "imitation_missed": "Overlooks that in some state the sender gains by switching moves.",
        "bayes_violation_missed": "Accepts beliefs that contradict Bayes' rule on the path of play.",
        "bad_reply_missed": "Accepts a reply that is not optimal under the receiver's own beliefs.",
        "fault_imagined": "Faults a condition that holds.",
    }

    def option_count(self, type: str, level: int) -> int:
        return len(verdicts(SIZES[level][0]))

    def draw(self, rng: Rng, brief: Brief) -> Candidate:
        states, width = SIZES[brief.level]
        fault, messages = brief.evenly(verdicts(states)), brief.evenly(plans_of(states, brief.type == "pooling"))
        prior = tuple([10 * share for share in rng.split(10, states)])
        beliefs = [bayes_beliefs(prior, messages, message) or tenths(rng, states) for message in (0, 1)]
        if fault == "beliefs":
            # After pooling the beliefs move without cause. After separation they stay at the prior, or equal shares.
            sent = rng.choice(messages)
            weights = prior if rng.coin() else [int(message == sent) for message in messages]
            wrong = tenths(rng, states) if brief.type == "pooling" else signaling.posterior(weights, [1] * states)
            require(wrong != beliefs[sent], "the altered beliefs happen to be right")
            beliefs[sent] = wrong
        slip = rng.below(2) if fault == "receiver" else None
        tables, replies = [], []
        for message, held in enumerate(beliefs):
            table, ranked = ranked_replies(rng, held, width)
            tables.append(table)
            replies.append(ranked[-2 if message == slip else -1])
        sender = []
        for state, sent in enumerate(messages):
            rows = list(rng.integers(1, 20, width)), list(rng.integers(1, 20, width))
            better = 1 - sent if fault == f"sender_{state}" else sent
            rows[1 - better][replies[1 - better]], rows[better][replies[better]] = sorted(rng.sample(range(1, 21), 2))
            sender.append(tuple(map(tuple, rows)))
        game = SignalingGame(prior, tuple(sender), tuple(zip(*tables, strict=True)))
        return Candidate(game, Assessment(messages, tuple(replies), tuple(beliefs)))

    def solve(self, problem: Candidate) -> str:
        """Recomputes the beliefs by Bayes' rule, and compares each choice's payoff with the alternatives'."""
        return problem.verdict

    def check(self, problem: Candidate) -> str:
        """Multiplies the beliefs out against the joint distribution, and has Nashpy judge each choice."""
        return only(signaling.failures_by_nashpy(problem.game, problem.assessment) or ["none"])

    def distractors(self, problem: Candidate, rng: Rng) -> list[tuple[str, str]]:
        key = self.solve(problem)
        missed = {"beliefs": "bayes_violation_missed", "receiver": "bad_reply_missed"}.get(key, "imitation_missed")
        options = verdicts(len(problem.game.prior))
        return [(missed if other == "none" else "fault_imagined", other) for other in options if other != key]

    def view(self, problem: Candidate, part: int) -> Mapping[str, Any]:
        return {
            "parties": parties,
            "chances": chances,
            "assessment_list": assessment_list,
            "signal_table": signal_table,
        }

    def workings(self, problem: Candidate) -> Mapping[str, Any]:
        game, assessment = problem.game, problem.assessment
        return {
            "required": [bayes_beliefs(game.prior, assessment.messages, message) for message in (0, 1)],
            "values": [reply_values([rows[m] for rows in game.receiver], assessment.beliefs[m]) for m in (0, 1)],
        }
