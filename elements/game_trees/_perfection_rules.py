"""Rules of thumb for finding or judging a subgame-perfect profile, and for judging a threat."""

from collections.abc import Callable, Sequence
from operator import eq
from statistics import fmean, median

from autosteer.element import highest, lowest

from ._model import Profile, ending_of
from ._problems import Proposal, Search, Threat, Warnings
from ._shortsighted import Summary, move_by, payoffs_below, profile_by

Verdict = tuple[bool, bool]  # whether a threat is credible, and whether it would deter


def _most_like(problem: Search, options: Sequence[Profile], summary: Summary) -> list[Profile]:
    guess = profile_by(summary, problem.tree)
    return highest(options, lambda profile: sum(map(eq, profile, guess)))


def _best_outcome(problem: Search, options: Sequence[Profile], size: Callable[[tuple[int, int]], int]) -> list[Profile]:
    tree = problem.tree
    return highest(options, lambda profile: size(tree.payoffs[ending_of(tree.stages, profile)]))


def branch_averages(problem: Search, options: Sequence[Profile]) -> list[Profile]:
    """Has each mover take the branch whose endings are best on average."""
    return _most_like(problem, options, fmean)


def branch_best_cases(problem: Search, options: Sequence[Profile]) -> list[Profile]:
    """Has each mover take the branch with its best ending."""
    return _most_like(problem, options, max)


def branch_worst_cases(problem: Search, options: Sequence[Profile]) -> list[Profile]:
    """Has each mover take the branch whose worst ending is best."""
    return _most_like(problem, options, min)


def outcome_best_for_first(problem: Search, options: Sequence[Profile]) -> list[Profile]:
    """Takes the profile that pays the first mover most."""
    return _best_outcome(problem, options, lambda pair: pair[0])


def outcome_best_for_second(problem: Search, options: Sequence[Profile]) -> list[Profile]:
    """Takes the profile that pays the second mover most."""
    return _best_outcome(problem, options, lambda pair: pair[1])


def outcome_best_for_both(problem: Search, options: Sequence[Profile]) -> list[Profile]:
    """Takes the profile with the largest total payoff."""
    return _best_outcome(problem, options, sum)


def _passing(passes: bool) -> list[str]:
    return ["perfect", "only_nash"] if passes else ["not_nash"]


def agrees_with_averages(problem: Proposal, options: Sequence[str]) -> list[str]:
    """Calls a profile subgame perfect just when every move takes the branch that is best on average."""
    return ["perfect"] if problem.profile == profile_by(fmean, problem.tree) else ["only_nash", "not_nash"]


def opening_by_average(problem: Proposal, options: Sequence[str]) -> list[str]:
    """Calls a profile an equilibrium just when its first move takes the branch that is best on average."""
    return _passing(problem.profile[0] == move_by(fmean, problem.tree, ()))


def good_for_both(problem: Proposal, options: Sequence[str]) -> list[str]:
    """Calls a profile an equilibrium just when it pays each player at least its median payoff."""
    tree = problem.tree
    earned = tree.payoffs[ending_of(tree.stages, problem.profile)]
    return _passing(all(earned[player] >= median(payoffs_below(tree, (), player)) for player in (0, 1)))


def last_moves_only(problem: Proposal, options: Sequence[str]) -> list[str]:
    """Calls a profile subgame perfect just when the moves of the last turn are optimal."""
    tree = problem.tree
    last = (move for move in zip(tree.points, problem.profile, strict=True) if len(move[0]) == len(tree.stages) - 1)
    holds = all(action == move_by(max, tree, point) for point, action in last)
    return ["perfect"] if holds else ["only_nash", "not_nash"]


def _seems_credible(problem: Threat, summary: Summary) -> bool:
    return move_by(summary, problem.tree, (problem.opening,)) == problem.reply


def _seems_to_deter(problem: Threat, summary: Summary) -> bool:
    tree = problem.tree
    others = [summary(payoffs_below(tree, (action,), 0)) for action in tree.stages[0] if action != problem.opening]
    return summary(payoffs_below(tree, (problem.opening, problem.reply), 0)) < max(others)


def threat_by_averages(problem: Threat, options: Sequence[Verdict]) -> Verdict:
    """Answers both questions by comparing the branches' average payoffs."""
    return _seems_credible(problem, fmean), _seems_to_deter(problem, fmean)


def threat_by_best_cases(problem: Threat, options: Sequence[Verdict]) -> Verdict:
    """Answers both questions by comparing the branches' best payoffs."""
    return _seems_credible(problem, max), _seems_to_deter(problem, max)


def threat_by_worst_cases(problem: Threat, options: Sequence[Verdict]) -> Verdict:
    """Answers both questions by comparing the branches' worst payoffs."""
    return _seems_credible(problem, min), _seems_to_deter(problem, min)


def threat_by_size(problem: Threat, options: Sequence[Verdict]) -> Verdict:
    """Calls a threat credible if it pays its maker above average, and a deterrent if it pays its target below."""
    tree, carried_out = problem.tree, (problem.opening, problem.reply)
    target, maker = (fmean(payoffs_below(tree, carried_out, at)) - fmean(payoffs_below(tree, (), at)) for at in (0, 1))
    return maker > 0, target < 0


def _after_threat(problem: Warnings, opening: int, player: int) -> list[int]:
    return payoffs_below(problem.tree, (opening, problem.replies[opening]), player)


def costliest_threat(problem: Warnings, options: Sequence[int | str]) -> list[int]:
    """Doubts the threat whose endings pay its maker least on average."""
    return lowest(range(len(problem.replies)), lambda opening: fmean(_after_threat(problem, opening, 1)))


def harshest_threat(problem: Warnings, options: Sequence[int | str]) -> list[int]:
    """Doubts the threat whose endings pay its target least on average."""
    return lowest(range(len(problem.replies)), lambda opening: fmean(_after_threat(problem, opening, 0)))


def richest_alternative(problem: Warnings, options: Sequence[int | str]) -> list[int]:
    """Doubts the threat that passes up its maker's largest payoff."""
    passed_up = [max(payoffs_below(problem.tree, (at, 1 - reply), 1)) for at, reply in enumerate(problem.replies)]
    return highest(range(len(passed_up)), passed_up.__getitem__)


def _largest_shortfall(problem: Warnings, summary: Summary) -> int | str:
    shortfalls = [
        summary(payoffs_below(problem.tree, (opening, 1 - reply), 1)) - summary(_after_threat(problem, opening, 1))
        for opening, reply in enumerate(problem.replies)
    ]
    return shortfalls.index(max(shortfalls)) if max(shortfalls) > 0 else "none"


def bluff_by_averages(problem: Warnings, options: Sequence[int | str]) -> int | str:
    """Doubts the threat that falls furthest short of the other reply in average payoff, if any does."""
    return _largest_shortfall(problem, fmean)


def bluff_by_best_cases(problem: Warnings, options: Sequence[int | str]) -> int | str:
    """Doubts the threat that falls furthest short of the other reply in best payoff, if any does."""
    return _largest_shortfall(problem, max)


def bluff_by_worst_cases(problem: Warnings, options: Sequence[int | str]) -> int | str:
    """Doubts the threat that falls furthest short of the other reply in worst payoff, if any does."""
    return _largest_shortfall(problem, min)


FOR_WARNINGS = costliest_threat, harshest_threat, richest_alternative
FOR_DEEP_WARNINGS = bluff_by_averages, bluff_by_best_cases, bluff_by_worst_cases
FOR_SEARCHES = (
    branch_averages,
    branch_best_cases,
    branch_worst_cases,
    outcome_best_for_first,
    outcome_best_for_second,
    outcome_best_for_both,
)
FOR_PROPOSALS = agrees_with_averages, opening_by_average, good_for_both, last_moves_only
FOR_THREATS = threat_by_averages, threat_by_best_cases, threat_by_worst_cases, threat_by_size
