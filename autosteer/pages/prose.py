"""A question's text as HTML, with its formulas typeset and its game trees drawn as trees."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

_STEP = " → "
_BRACKETED = r"\(((?:[^()]|\([^()]*\))*)\)"
_EXPONENT = re.compile(rf"(?<=[\w)\]])\^(?:{_BRACKETED}|(-?\d+(?:\.\d+)?|[A-Za-z]))")
_SUBSCRIPT = re.compile(r"(?<=\b[A-Za-z])_(\w)\b")
_SYMBOLS = {" * ": " · ", "sqrt(": "√(", "&lt;=": "≤", "&gt;=": "≥", "<sup>-": "<sup>−"}

# Questions use only paragraphs, lists and tables. Anything else, HTML included, stays text.
_MARKDOWN = MarkdownIt("zero").enable(["list", "table"])
_MARKDOWN.add_render_rule("text", lambda _, tokens, place, *__: str(typeset(tokens[place].content)))


@dataclass
class Node:
    """A point in a game, with the moves that can follow it or, at an end, the payoffs."""

    moves: dict[str, "Node"] = field(default_factory=dict)
    payoffs: Sequence[str] = ()


@dataclass
class Table:
    header: list[str]
    rows: list[list[str]]

    @property
    def tree(self) -> Node | None:
        """If the first column lists every way that a game can go."""
        paths = [row[0].split(_STEP) for row in self.rows]
        if len(self.header) < 2 or all(len(path) == 1 for path in paths) or len(set(map(tuple, paths))) < len(paths):
            return None
        root = Node()
        for path, row in zip(paths, self.rows, strict=True):
            node = root
            for move in path:
                node = node.moves.setdefault(move, Node())
            node.payoffs = row[1:]
        return root


def typeset(text: str) -> Markup:
    html = _EXPONENT.sub(lambda found: f"<sup>{found[1] or found[2] or ''}</sup>", str(escape(text)))
    html = _SUBSCRIPT.sub(r"<sub>\1</sub>", html)
    for plain, symbol in _SYMBOLS.items():
        html = html.replace(plain, symbol)
    return Markup(html)


def blocks(text: str) -> list[Markup | Table]:
    """Paragraphs and lists are HTML already. Tables are left to the template."""
    return [
        _table(node)
        if node.type == "table"
        else Markup(_MARKDOWN.renderer.render(node.to_tokens(), _MARKDOWN.options, {}))
        for node in SyntaxTreeNode(_MARKDOWN.parse(text)).children
    ]


def _table(node: SyntaxTreeNode) -> Table:
    header, *rows = ([cell.children[0].content for cell in row.children] for row in node.walk() if row.type == "tr")
    return Table(header, rows)
