"""Rankings as a line and as a table. The sentences around them are in `_ballots.yaml`."""

from collections.abc import Callable, Iterable, Sequence

from autosteer.element import cap, ordinal, table

from ._model import Ranking


def ordering(names: Sequence[str]) -> Callable[[Ranking], str]:
    """A function that writes a ranking on one line."""
    bare = [cap(name.removeprefix("the ")) for name in names]
    return lambda ranking: " > ".join([bare[candidate] for candidate in ranking])


def ranking_table(names: Sequence[str], heading: str, rows: Iterable[tuple[int | str, Ranking]]) -> str:
    """A row for each ranking, after its label: a person's name, or a number of voters."""
    places = [f"{ordinal(place + 1)} choice" for place in range(len(names))]
    return table([heading, *places], ([label, *[names[c] for c in ranking]] for label, ranking in rows))
