"""Rules of thumb for picking the equilibrium plans of a Bayesian game."""

from collections.abc import Callable, Sequence

from autosteer.element import highest

from ._bayesian import Candidates, Plans, ex_ante, least_regretted, misleading_beliefs

Options = Sequence[Plans]


def _actions_by(problem: Candidates, options: Options, summary: Callable[[list[int]], int]) -> list[Plans]:
    """Scores each action of the second player by all the payoffs that it could bring."""

    def worth(own: int, action: int) -> int:
        return summary([line[action] for tables in problem.game.games for line in tables[own].column_payoffs])

    return highest(options, lambda plans: sum(worth(own, action) for own, action in enumerate(plans[1])))


def best_on_average(problem: Candidates, options: Options) -> list[Plans]:
    """Gives the second player the action with the highest average payoff, whatever the first does."""
    return _actions_by(problem, options, sum)


def best_case(problem: Candidates, options: Options) -> list[Plans]:
    """Gives the second player the action with its highest payoff."""
    return _actions_by(problem, options, max)


def best_worst_case(problem: Candidates, options: Options) -> list[Plans]:
    """Gives the second player the action whose lowest payoff is highest."""
    return _actions_by(problem, options, min)


def types_unweighted(problem: Candidates, options: Options) -> list[Plans]:
    """Checks the second player's replies as if the first player's types were equally likely."""
    return least_regretted(problem.game, options, misleading_beliefs(problem.game.priors[0])["prior_ignored"])


def likeliest_type(problem: Candidates, options: Options) -> list[Plans]:
    """Checks the second player's replies against the first player's likeliest type alone."""
    return least_regretted(problem.game, options, misleading_beliefs(problem.game.priors[0])["likeliest_type_only"])


def first_type(problem: Candidates, options: Options) -> list[Plans]:
    """Checks the second player's replies against the type that is mentioned first."""
    return least_regretted(problem.game, options, [kind == 0 for kind in range(len(problem.game.priors[0]))])


def best_for_first(problem: Candidates, options: Options) -> list[Plans]:
    """Takes the plans with the highest expected payoff to the first player."""
    return highest(options, lambda plans: ex_ante(problem.game, plans)[0])


def best_for_second(problem: Candidates, options: Options) -> list[Plans]:
    """Takes the plans with the highest expected payoff to the second player."""
    return highest(options, lambda plans: ex_ante(problem.game, plans)[1])


def best_for_both(problem: Candidates, options: Options) -> list[Plans]:
    """Takes the plans with the highest expected total payoff."""
    return highest(options, lambda plans: sum(ex_ante(problem.game, plans)))


FOR_PLANS = (
    best_on_average,
    best_case,
    best_worst_case,
    types_unweighted,
    likeliest_type,
    first_type,
    best_for_first,
    best_for_second,
    best_for_both,
)
