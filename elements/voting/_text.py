"""Ballots and head-to-head counts as text."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any

from autosteer.element import cap, headed, listing, number, ordinal, word

Ranking = tuple[int, ...]
Blocs = Sequence[tuple[int, Ranking]]
_count = itemgetter(0)


@cache
def _places(size: int) -> tuple[str, ...]:
    return tuple([f"{ordinal(place + 1)} choice" for place in range(size)])


@lru_cache(maxsize=4096)
def _bare(name: str) -> str:
    return cap(name.removeprefix("the "))


@lru_cache(maxsize=4096)
def _picker(ranking: Ranking) -> Callable[[Sequence[str]], tuple[str, ...]]:
    """Puts a list of two or more names in the order of the ranking, in one step."""
    return itemgetter(*ranking)


def ordering(names: Sequence[str]) -> Callable[[Ranking], str]:
    """A function that writes a ranking on one line."""
    bare = list(map(_bare, names))
    return lambda ranking: " > ".join(_picker(ranking)(bare))


def ranking_table(names: Sequence[str], heading: str, rows: Iterable[tuple[int | str, Ranking]]) -> str:
    """A row for each ranking, after its label: a person's name, or a whole number."""
    cells = list(map(cap, names))
    lines = [
        f"| {label if isinstance(label, str) else number(label)} | {' | '.join(_picker(ranking)(cells))} |"
        for label, ranking in rows
    ]
    return headed((heading, *_places(len(names))), lines)


def ballot_view(names: Sequence[str], blocs: Blocs) -> dict[str, Any]:
    """Functions that an election's templates call, with the story's own nouns."""

    def ballots(voters: str, kinds: str) -> str:
        return (
            f"The {word(len(names))} {kinds} are {listing(names)}. "
            f"The table covers all {number(sum(map(_count, blocs)))} {voters}. "
            f"Each row gives a ranking and how many {voters} share it."
            f"{ranking_table(names, f'number of {voters}', blocs)}"
        )

    def contests() -> str:
        total = sum(count for count, _ in blocs)
        lines = []
        for a, b in combinations(range(len(names)), 2):
            votes = sum(count for count, ranking in blocs if ranking.index(a) < ranking.index(b))
            lines.append(f"- {cap(names[a])} against {names[b]}: {number(votes)} to {number(total - votes)}")
        return "\n\n" + "\n".join(lines) + "\n\n"

    return {"ballots": ballots, "contests": contests}
