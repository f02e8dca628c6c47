"""Rules of thumb for the belief and the reply at an information set."""

from collections.abc import Sequence
from operator import mul
from statistics import fmean

from autosteer.element import highest, lowest

from ._information_sets import Answer, InformationSet, Problem, WholeGame

Options = Sequence[Answer]


def _nearest_belief(options: Options, estimate: float) -> list[Answer]:
    return lowest(options, lambda option: abs(float(option[0]) - estimate))


def _news(problem: InformationSet) -> float:
    """How much likelier the move is in the state asked about than in the average state."""
    return (problem.mixing[problem.asked] - fmean(problem.mixing)) / 100


def prior_unchanged(problem: Problem, options: Options) -> list[Answer]:
    """Takes the belief nearest to the prior."""
    return _nearest_belief(options, problem.prior[problem.asked] / 100)


def side_of_prior(problem: InformationSet, options: Options) -> list[Answer]:
    """Guesses among the beliefs on the side of the prior that the move points to, or keeps it if there is no news."""
    news, prior = _news(problem), problem.prior[problem.asked]
    if not news:
        return prior_unchanged(problem, options)
    return [option for option in options if (100 * option[0] - prior) * news > 0]


def prior_nudged(problem: InformationSet, options: Options) -> list[Answer]:
    """Takes the first belief past the prior, on the side that the move points to."""
    return prior_unchanged(problem, side_of_prior(problem, options))


def prior_plus_news(problem: InformationSet, options: Options) -> list[Answer]:
    """Adds to the prior the amount by which the move's chance in that state exceeds its average chance."""
    return _nearest_belief(options, problem.prior[problem.asked] / 100 + _news(problem))


def chance_of_move(problem: InformationSet, options: Options) -> list[Answer]:
    """Takes the belief nearest to the chance of the move in the state asked about."""
    return _nearest_belief(options, problem.mixing[problem.asked] / 100)


def prior_dropped(problem: InformationSet, options: Options) -> list[Answer]:
    """Updates as if the states were equally likely."""
    return _nearest_belief(options, problem.mixing[problem.asked] / sum(problem.mixing))


def _replies_under(problem: Problem, options: Options, weights: Sequence[int]) -> list[Answer]:
    values = [sum(map(mul, weights, own)) for own in zip(*problem.payoffs, strict=True)]
    return [option for option in options if option[1] in highest((0, 1), values.__getitem__)]


def reply_to_prior(problem: Problem, options: Options) -> list[Answer]:
    """Guesses among the options with the reply that is best under the prior."""
    return _replies_under(problem, options, problem.prior)


def reply_unweighted(problem: Problem, options: Options) -> list[Answer]:
    """Guesses among the options with the reply whose payoffs have the larger sum."""
    return _replies_under(problem, options, [1] * len(problem.prior))


def reply_to_asked_state(problem: Problem, options: Options) -> list[Answer]:
    """Guesses among the options with the reply that is best in the state asked about."""
    return _replies_under(problem, options, [state == problem.asked for state in range(len(problem.prior))])


def reply_to_likeliest_state(problem: Problem, options: Options) -> list[Answer]:
    """Guesses among the options with the reply that is best in the state with the highest prior."""
    return _replies_under(problem, options, [chance == max(problem.prior) for chance in problem.prior])


def reply_to_likeliest_mover(problem: InformationSet, options: Options) -> list[Answer]:
    """Guesses among the options with the reply that is best in the state that makes the move most often."""
    return _replies_under(problem, options, [chance == max(problem.mixing) for chance in problem.mixing])


def reply_best_for_sender(problem: WholeGame, options: Options) -> list[Answer]:
    """Guesses among the options with the reply that pays the first mover more in total."""
    better = highest((0, 1), lambda reply: sum(row[reply] for row in problem.sender))
    return [option for option in options if option[1] in better]


FOR_BELIEFS = prior_unchanged, side_of_prior, prior_nudged, prior_plus_news, chance_of_move, prior_dropped
FOR_REPLIES = reply_to_prior, reply_unweighted, reply_to_asked_state, reply_to_likeliest_state
