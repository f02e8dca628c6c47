"""The second route for surveys: the least expected loss against a newsvendor who knows demand."""

from fractions import Fraction
from itertools import accumulate, combinations, product

from ._surveys import Inquiry, Venture

Results = frozenset[tuple[int, bool]]  # each survey bought, and whether it was favorable


def _likelihoods(venture: Venture, results: Results) -> list[int]:
    """Of the results together with each level of demand, with a factor of 100 for the prior and for each survey."""
    weights = list(venture.chances)
    for survey, is_favorable in results:
        rates = zip(weights, venture.surveys[survey].favorable, strict=True)
        weights = [weight * (rate if is_favorable else 100 - rate) for weight, rate in rates]
    return weights


def _mismatch_loss(venture: Venture, weights: list[int]) -> int:
    """What unsold units and missed sales cost, when the quantity is the critical fractile of demand."""
    margin, total = venture.price - venture.cost, sum(weights)
    covered = zip(venture.demands, accumulate(weights), strict=True)
    units = next(demand for demand, weight in covered if weight * venture.price >= total * margin)
    return sum(
        weight * max(venture.cost * (units - demand), margin * (demand - units))
        for demand, weight in zip(venture.demands, weights, strict=True)
    )


def informed_profit_less_loss(problem: Inquiry) -> Fraction:
    """Fills in the least loss after all results, from the largest sets of surveys down to the first survey alone."""
    venture, first = problem.venture, problem.first
    others = [survey for survey in range(len(venture.surveys)) if survey != first]
    losses: dict[Results, int] = {}
    for extra in reversed(range(venture.limit)):
        later, losses = losses, {}
        scale = 100 ** (venture.limit - 1 - extra)
        for bought, signs in product(combinations(others, extra), product((True, False), repeat=extra + 1)):
            results = frozenset(zip((first, *bought), signs, strict=True))
            weights = _likelihoods(venture, results)
            choices = [scale * _mismatch_loss(venture, weights)]
            for survey in others:
                if later and survey not in bought:
                    onward = later[results | {(survey, True)}] + later[results | {(survey, False)}]
                    choices.append(onward + scale * sum(weights) * venture.surveys[survey].fee)
            losses[results] = min(choices)
    sales = Fraction(sum(chance * demand for chance, demand in zip(venture.chances, venture.demands, strict=True)), 100)
    loss = Fraction(sum(losses.values()), 100 ** (venture.limit + 1)) + venture.surveys[first].fee
    return (venture.price - venture.cost) * sales - loss
