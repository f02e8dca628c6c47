"""Plain tables, which never cut a name short and so can be piped to `grep`."""

from collections.abc import Sequence

import click


def print_table(header: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    """Columns of whole numbers align right."""
    lines = [list(header), *([f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligns = [">" if rows and isinstance(rows[0][place], int) else "<" for place in range(len(header))]
    for place, line in enumerate(lines):
        cells = (f"{cell:{align}{width}}" for cell, align, width in zip(line, aligns, widths, strict=True))
        click.secho("  ".join(cells).rstrip(), bold=place == 0 or None)
