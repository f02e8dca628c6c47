"""Rules of thumb for predicting play in a tree or in talks."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from autosteer.element import highest, nearest

from ._bargaining import Talks, splits
from ._model import History, mover
from ._problems import Bargain, GameInTurns, Opening
from ._shortsighted import Summary, move_by, path_by, payoffs_below

Options = Sequence[Any]


def _best(problem: GameInTurns, options: Options, score: Callable[[History, tuple[int, int]], float]) -> list[Any]:
    """Scores the ending that each option stands for."""
    tree = problem.tree
    endings = [ending for ending in range(len(tree.payoffs)) if problem.value(ending) in options]
    return list(map(problem.value, highest(endings, lambda at: score(tree.endings[at], tree.payoffs[at]))))


def _closest_to(problem: GameInTurns, options: Options, summary: Summary) -> list[Any]:
    guess = path_by(summary, problem.tree)
    return _best(problem, options, lambda path, _: sum(path[:turn] == guess[:turn] for turn in range(len(guess) + 1)))


def best_for_first(problem: GameInTurns, options: Options) -> list[Any]:
    """Takes the ending on offer that pays the first mover most."""
    return _best(problem, options, lambda _, pair: pair[0])


def best_for_second(problem: GameInTurns, options: Options) -> list[Any]:
    """Takes the ending on offer that pays the second mover most."""
    return _best(problem, options, lambda _, pair: pair[1])


def best_for_both(problem: GameInTurns, options: Options) -> list[Any]:
    """Takes the ending on offer with the largest total payoff."""
    return _best(problem, options, lambda _, pair: sum(pair))


def ends_in_best_reply(problem: GameInTurns, options: Options) -> list[Any]:
    """Strikes out each ending whose last mover could have ended the game with more, and guesses among the rest."""
    payoffs = dict(zip(problem.tree.endings, problem.tree.payoffs, strict=True))

    def stands(path: History, pair: tuple[int, int]) -> bool:
        point, player = path[:-1], mover(path[:-1])
        others = (payoffs.get((*point, action), pair) for action in problem.tree.stages[len(point)])
        return all(other[player] <= pair[player] for other in others)

    return _best(problem, options, stands)


def path_of_averages(problem: GameInTurns, options: Options) -> list[Any]:
    """Follows, as far as the options allow, the moves whose endings are best for the mover on average."""
    return _closest_to(problem, options, fmean)


def path_of_hopes(problem: GameInTurns, options: Options) -> list[Any]:
    """Follows, as far as the options allow, the moves toward the mover's best ending."""
    return _closest_to(problem, options, max)


def path_of_caution(problem: GameInTurns, options: Options) -> list[Any]:
    """Follows, as far as the options allow, the moves whose worst ending is best for the mover."""
    return _closest_to(problem, options, min)


def best_average(problem: Opening, options: Options) -> int:
    """Takes the first move whose endings pay the first mover most on average."""
    return move_by(fmean, problem.tree, ())


def best_case(problem: Opening, options: Options) -> int:
    """Takes the first move that could lead to the first mover's best ending."""
    return move_by(max, problem.tree, ())


def best_worst_case(problem: Opening, options: Options) -> int:
    """Takes the first move whose worst ending pays the first mover most."""
    return move_by(min, problem.tree, ())


def best_average_for_second(problem: Opening, options: Options) -> list[int]:
    """Takes the first move whose endings pay the second mover most on average."""
    return highest(options, lambda action: fmean(payoffs_below(problem.tree, (action,), 1)))


def toward_largest_total(problem: Opening, options: Options) -> list[int]:
    """Takes the first move that could lead to the largest total payoff."""
    endings = zip(problem.tree.endings, problem.tree.payoffs, strict=True)
    return [path[0] for path, _ in highest(endings, lambda ending: sum(ending[1]))]


def toward_seconds_favorite(problem: Opening, options: Options) -> list[int]:
    """Takes the first move that could lead to the second mover's best ending."""
    return highest(options, lambda action: max(payoffs_below(problem.tree, (action,), 1)))


def even_split(problem: Bargain, options: Options) -> list[int]:
    """Takes the option nearest to half of the first sum."""
    return nearest(options, problem.talks.sums[0] / 2)


def surplus_halved(problem: Bargain, options: Options) -> list[int]:
    """Gives each side its fallback and half of the rest of the first sum."""
    talks = problem.talks
    return nearest(options, talks.fallbacks[problem.asked] + (talks.sums[0] - sum(talks.fallbacks)) / 2)


def first_round_only(problem: Bargain, options: Options) -> list[int]:
    """Treats the first offer as an ultimatum."""
    return nearest(options, splits(Talks(problem.talks.sums[:1], problem.talks.fallbacks))[0][problem.asked])


def last_round_only(problem: Bargain, options: Options) -> list[int]:
    """Takes the option nearest to what the last round would give."""
    return nearest(options, splits(problem.talks)[-1][problem.asked])


def fallbacks_ignored(problem: Bargain, options: Options) -> list[int]:
    """Works back as if a breakdown left both sides with nothing."""
    return nearest(options, splits(Talks(problem.talks.sums, (0, 0)))[0][problem.asked])


def better_fallback_wins(problem: Bargain, options: Options) -> list[int]:
    """Guesses among the options that give more than half to the side with the better fallback."""
    talks = problem.talks
    wins = talks.fallbacks[problem.asked] == max(talks.fallbacks)
    return [option for option in options if (2 * option > talks.sums[0]) == wins]


FOR_ENDINGS = (
    best_for_first,
    best_for_second,
    best_for_both,
    ends_in_best_reply,
    path_of_averages,
    path_of_hopes,
    path_of_caution,
)
FOR_OPENINGS = (
    best_average,
    best_case,
    best_worst_case,
    best_average_for_second,
    toward_largest_total,
    toward_seconds_favorite,
)
FOR_TALKS = even_split, surplus_halved, first_round_only, fallbacks_ignored, better_fallback_wins
