"""Ballots and head-to-head counts as text."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any

from autosteer.wording.numbers import number
from autosteer.wording.phrases import cap, listing, ordinal, word
from autosteer.wording.tables import headed

Blocs = Sequence[tuple[int, Sequence[int]]]


@cache
def _places(size: int) -> tuple[str, ...]:
    return tuple([f"{ordinal(place + 1)} choice" for place in range(size)])


def ballot_view(names: Sequence[str], blocs: Blocs) -> dict[str, Any]:
    """Functions that an election's templates call, with the story's own nouns."""

    def order(ranking: Sequence[int]) -> str:
        return " > ".join([cap(names[candidate].removeprefix("the ")) for candidate in ranking])

    def ballot_table(heading: str, labels: Sequence[str | int]) -> str:
        cell = list(map(cap, names)).__getitem__
        lines = [
            f"| {cap(label) if isinstance(label, str) else number(label)} | {' | '.join(map(cell, ranking))} |"
            for label, (_, ranking) in zip(labels, blocs, strict=True)
        ]
        return headed((heading, *_places(len(names))), lines)

    def ballots(voters: str, kinds: str) -> str:
        counts = [count for count, _ in blocs]
        return (
            f"The {word(len(names))} {kinds} are {listing(names)}. "
            f"The table covers all {number(sum(counts))} {voters}. "
            f"Each row gives a ranking and how many {voters} share it." + ballot_table(f"number of {voters}", counts)
        )

    def contests() -> str:
        total = sum(count for count, _ in blocs)
        lines = []
        for a, b in combinations(range(len(names)), 2):
            votes = sum(count for count, ranking in blocs if ranking.index(a) < ranking.index(b))
            lines.append(f"- {cap(names[a])} against {names[b]}: {number(votes)} to {number(total - votes)}")
        return "\n\n" + "\n".join(lines) + "\n\n"

    return {"order": order, "ballot_table": ballot_table, "ballots": ballots, "contests": contests}
