"""Writes tables as CSV, Markdown or LaTeX. Whatever a cell holds stays text."""

import io
import re
from collections.abc import Callable, Sequence

from autosteer.evaluation.tables import Table
from autosteer.release.spreadsheets import write_csv

_COLUMNS = (
    *("table", "model", "form", "name", "versus", "score", "versus_score", "gap", "low", "high", "p_value"),
    *("beyond_noise", "chance", "normalized", "questions", "unparsed", "missing", "left_out", "flip_rate"),
    *("repeat_flip_rate", "prompt_hash", "ece", "brier", "input_tokens", "output_tokens", "level", "beyond"),
)
# An underscore within a word is no markup. The last three would make a link of an address.
_MARKDOWN_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|@|:(?=//)|(?<=www)\.")
_LATEX_WORDS = {"\\": "backslash", "~": "asciitilde", "^": "asciicircum", "<": "less", ">": "greater", "|": "bar"}
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"\\text{word}{{}}" for sign, word in (_LATEX_WORDS | {"`": "asciigrave"}).items()}
    # Opening a row, these would be read as part of the command before it.
    | {sign: f"{{{sign}}}" for sign in "[*"}
)
_ROWS_A_PAGE = 40


def as_csv(tables: Sequence[Table]) -> str:
    """One table with fixed columns, which any program can read. Its first column tells the parts apart."""
    blank, text = dict.fromkeys(_COLUMNS), io.StringIO()
    write_csv(text, _COLUMNS, (blank | record | {"table": table.name} for table in tables for record in table.records))
    return text.getvalue()


def as_markdown(tables: Sequence[Table]) -> str:
    return "\n".join(map(_markdown_table, tables))


def as_latex(tables: Sequence[Table]) -> str:
    return "\n".join(["% Needs \\usepackage{booktabs,longtable}.\n", *map(_latex_table, tables)])


FORMATS: dict[str, Callable[[Sequence[Table]], str]] = {"csv": as_csv, "markdown": as_markdown, "latex": as_latex}


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _markdown_table(table: Table) -> str:
    header, *rows = (
        [_MARKDOWN_SPECIAL.sub(r"\\\g<0>", _one_line(cell)) for cell in row] for row in (table.header, *table.rows)
    )
    rule = ["---" if place < table.labels else "---:" for place in range(len(header))]
    return f"{table.caption}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))


def _latex_text(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", _one_line(text).translate(_LATEX))


def _latex_row(row: Sequence[str], labels: int) -> str:
    cells = [_latex_text(cell) for cell in row]
    return " & ".join([*cells[:labels], *(cell.replace("-", "$-$") for cell in cells[labels:])]) + r" \\"


def _latex_table(table: Table) -> str:
    """One that is longer than a page can't float."""
    columns, caption = ("l" * table.labels).ljust(len(table.header), "r"), rf"\caption{{{_latex_text(table.caption)}}}"
    head = [r"\toprule", _latex_row(table.header, len(table.header)), r"\midrule"]
    body = [*(_latex_row(row, table.labels) for row in table.rows), r"\bottomrule"]
    if len(table.rows) > _ROWS_A_PAGE:
        opening = [rf"{{\small\begin{{longtable}}{{{columns}}}", rf"{caption} \\", *head, r"\endfirsthead"]
        lines = [*opening, *head, r"\endhead", *body, r"\end{longtable}}"]
    else:
        opening = [r"\begin{table}[htbp]", r"\centering\small", caption, rf"\begin{{tabular}}{{{columns}}}"]
        lines = [*opening, *head, *body, r"\end{tabular}", r"\end{table}"]
    return "\n".join(lines) + "\n"
