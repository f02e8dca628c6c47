"""Play that judges a move by the endings below it, without working out which of them will be reached."""

from collections.abc import Callable, Sequence

from ._model import History, Profile, Tree, mover

Summary = Callable[[Sequence[int]], float]  # of a player's payoffs, such as their mean


def payoffs_below(tree: Tree, history: History, player: int) -> list[int]:
    depth = len(history)
    return [pair[player] for path, pair in zip(tree.endings, tree.payoffs, strict=True) if path[:depth] == history]


def move_by(summary: Summary, tree: Tree, point: History) -> int:
    return max(tree.stages[len(point)], key=lambda action: summary(payoffs_below(tree, (*point, action), mover(point))))


def path_by(summary: Summary, tree: Tree) -> History:
    path = History()
    while path in tree.points:
        path += (move_by(summary, tree, path),)
    return path


def profile_by(summary: Summary, tree: Tree) -> Profile:
    return tuple(move_by(summary, tree, point) for point in tree.points)
