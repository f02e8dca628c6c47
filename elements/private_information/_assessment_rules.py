"""Rules of thumb for finding the fault in a proposed perfect Bayesian equilibrium."""

from collections.abc import Callable, Sequence
from operator import mul

from autosteer.element import highest

from ._assessments import Candidate

Row = tuple[int, ...]  # the sender's payoffs from one message, by reply


def _most_tempted(problem: Candidate, temptation: Callable[[Row, Row, int], int]) -> list[str]:
    """`temptation` sees the rows of the message sent and of the other, and the payoff that is earned."""
    sender, messages, replies = problem.game.sender, problem.assessment.messages, problem.assessment.replies
    sizes = [
        temptation(rows[sent], rows[1 - sent], rows[sent][replies[sent]])
        for rows, sent in zip(sender, messages, strict=True)
    ]
    return [f"sender_{state}" for state in highest(range(len(sizes)), sizes.__getitem__)]


def worst_paid_state(problem: Candidate, options: Sequence[str]) -> list[str]:
    """Faults the first move in the state where it earns least."""
    return _most_tempted(problem, lambda sent, other, earned: -earned)


def better_row_on_average(problem: Candidate, options: Sequence[str]) -> list[str]:
    """Faults the first move in the state where the other move looks best on average over the replies."""
    return _most_tempted(problem, lambda sent, other, earned: sum(other) - sum(sent))


def better_row_at_best(problem: Candidate, options: Sequence[str]) -> list[str]:
    """Faults the first move in the state where the other move could gain most."""
    return _most_tempted(problem, lambda sent, other, earned: max(other) - earned)


def _replies_judged(problem: Candidate, options: Sequence[str], weights: Sequence[int]) -> list[str]:
    for message, reply in enumerate(problem.assessment.replies):
        by_reply = zip(*(rows[message] for rows in problem.game.receiver), strict=True)
        values = [sum(map(mul, weights, own)) for own in by_reply]
        if values[reply] < max(values):
            return ["receiver"]
    return [option for option in options if option != "receiver"]


def replies_unweighted(problem: Candidate, options: Sequence[str]) -> list[str]:
    """Faults the replies just when one is not best with the states weighted equally."""
    return _replies_judged(problem, options, [1] * len(problem.game.prior))


def replies_under_prior(problem: Candidate, options: Sequence[str]) -> list[str]:
    """Faults the replies just when one is not best under the prior."""
    return _replies_judged(problem, options, problem.game.prior)


def replies_in_likeliest_state(problem: Candidate, options: Sequence[str]) -> list[str]:
    """Faults the replies just when one is not best in the state with the highest prior."""
    prior = problem.game.prior
    return _replies_judged(problem, options, [chance == max(prior) for chance in prior])


FOR_ASSESSMENTS = (
    worst_paid_state,
    better_row_on_average,
    better_row_at_best,
    replies_unweighted,
    replies_under_prior,
    replies_in_likeliest_state,
)
