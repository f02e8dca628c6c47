from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require, table

from ..game_trees._text import parties
from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game
from . import _assessment_rules as rules
from ._assessments import Assessment, Candidate, SignalingGame, bayes_beliefs
from ._signaling import Beliefs, best_replies_by_nashpy, posterior, reply_values


def failures_by_nashpy(game: SignalingGame, assessment: Assessment) -> list[str]:
    """The second route: beliefs are multiplied out, and Nashpy judges both players' choices."""
    messages, replies, beliefs = assessment.messages, assessment.replies, assessment.beliefs
    states = range(len(game.prior))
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


def plans_of(states: int, pooling: bool) -> list[tuple[int, ...]]:
    return [plan for plan in product((0, 1), repeat=states) if (len(set(plan)) == 1) == pooling]


def verdicts(states: int) -> list[str]:
    return ["none", "beliefs", "receiver", *(f"sender_{state}" for state in range(states))]


def tenths(rng: Rng, count: int) -> tuple[Fraction, ...]:
    return tuple(Fraction(share, 10) for share in rng.split(10, count))


def ranked_replies(rng: Rng, beliefs: Beliefs, width: int) -> tuple[list[tuple[int, ...]], list[int]]:
    """The receiver's payoffs by state and reply, and the replies from worst to best. The best leads by 1/2 or more."""
    while True:
        payoffs = [rng.integers(1, 20, width) for _ in beliefs]
        values = reply_values(payoffs, beliefs)
        ranked = sorted(range(width), key=lambda reply: values[reply])
        if values[ranked[-1]] - values[ranked[-2]] >= Fraction(1, 2):
            return payoffs, ranked


def signal_table(
    game: SignalingGame, fact: str, kinds: Sequence[str], moves: Sequence[str], replies: Sequence[str]
) -> str:
    """Both players' payoffs, with a row for each state and message."""
    rows = []
    for state, message in product(range(len(game.prior)), (0, 1)):
        pairs = zip(game.sender[state][message], game.receiver[state][message], strict=True)
        rows.append([kinds[state], moves[message], *(f"({sender}, {receiver})" for sender, receiver in pairs)])
    return table([fact, "first move", *replies[: len(game.sender[0][0])]], rows)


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
    levels = (
        Level("Two states and two replies.", states=2, replies=2),
        Level("Three replies.", states=2, replies=3),
        Level("Three states, so separation is only partial.", states=3, replies=3),
    )
    mistakes = {
        "imitation_missed": "Overlooks that in some state the sender gains by switching moves.",
        "bayes_violation_missed": "Accepts beliefs that contradict Bayes' rule on the path of play.",
        "bad_reply_missed": "Accepts a reply that is not optimal under the receiver's own beliefs.",
        "fault_imagined": "Faults a condition that holds.",
    }

    def option_count(self, type: str, level: int) -> int:
        return len(verdicts(self.levels[level - 1].sizes["states"]))

    def draw(self, rng: Rng, brief: Brief) -> Candidate:
        states, width = brief.sizes["states"], brief.sizes["replies"]
        fault, messages = brief.evenly(verdicts(states)), brief.evenly(plans_of(states, brief.type == "pooling"))
        prior = tuple(10 * share for share in rng.split(10, states))
        beliefs = [bayes_beliefs(prior, messages, message) or tenths(rng, states) for message in (0, 1)]
        if fault == "beliefs":
            # After pooling the beliefs move without cause. After separation they stay at the prior, or equal shares.
            sent = rng.choice(messages)
            weights = prior if rng.coin() else [int(message == sent) for message in messages]
            wrong = tenths(rng, states) if brief.type == "pooling" else posterior(weights, [1] * states)
            require(wrong != beliefs[sent], "the altered beliefs happen to be right")
            beliefs[sent] = wrong
        slip = rng.below(2) if fault == "receiver" else None
        tables, replies = [], []
        for message, held in enumerate(beliefs):
            payoffs, ranked = ranked_replies(rng, held, width)
            tables.append(payoffs)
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
        return only(failures_by_nashpy(problem.game, problem.assessment) or ["none"])

    def distractors(self, problem: Candidate, rng: Rng) -> list[tuple[str, str]]:
        key = self.solve(problem)
        missed = {"beliefs": "bayes_violation_missed", "receiver": "bad_reply_missed"}.get(key, "imitation_missed")
        options = verdicts(len(problem.game.prior))
        return [(missed if other == "none" else "fault_imagined", other) for other in options if other != key]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Candidate]]:
        return rules.FOR_ASSESSMENTS

    def view(self, problem: Candidate, part: int) -> Mapping[str, Any]:
        return {"parties": parties, "signal_table": signal_table}

    def workings(self, problem: Candidate) -> Mapping[str, Any]:
        game, assessment = problem.game, problem.assessment
        return {
            "required": [bayes_beliefs(game.prior, assessment.messages, message) for message in (0, 1)],
            "values": [reply_values([rows[m] for rows in game.receiver], assessment.beliefs[m]) for m in (0, 1)],
        }
