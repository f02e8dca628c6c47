"""Markdown tables."""

from collections.abc import Iterable, Sequence

from autosteer.wording.numbers import Exact, Printable, number
from autosteer.wording.phrases import cap

Matrix = Sequence[Sequence[Exact]]


def _line(cells: Iterable[str | Printable]) -> str:
    return f"| {' | '.join([cap(cell) if isinstance(cell, str) else number(cell) for cell in cells])} |"


def table(header: Sequence[str], rows: Iterable[Iterable[str | Printable]]) -> str:
    """A table that stands as a paragraph of its own. Every cell starts with a capital."""
    lines = [_line(header), "|" + " --- |" * len(header), *map(_line, rows)]
    return "\n\n" + "\n".join(lines) + "\n\n"


def payoff_table(corner: str, rows: Sequence[str], columns: Sequence[str], first: Matrix, second: Matrix) -> str:
    """A two-player game, with a cell `(first, second)` for each pair of actions."""
    cells = (
        [f"({number(one)}, {number(other)})" for one, other in zip(ones, others, strict=True)]
        for ones, others in zip(first, second, strict=True)
    )
    return table([corner, *columns], ([row, *payoffs] for row, payoffs in zip(rows, cells, strict=True)))
