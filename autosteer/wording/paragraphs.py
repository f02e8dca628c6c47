"""Tidies the white space that rendering leaves."""

import re

_SPACES = re.compile("  +")


def single_spaced(text: str) -> str:
    return _SPACES.sub(" ", text) if "  " in text else text


def reflow(text: str) -> str:
    """Joins the lines of each paragraph, as Markdown does. Table rows and list items keep their own lines."""
    paragraphs: list[str] = []
    previous = "blank"
    for line in map(str.strip, text.split("\n")):
        kind = "blank" if not line else "row" if line[0] == "|" else "item" if line[:2] == "- " else "prose"
        if kind == "prose" and previous in ("prose", "item"):
            paragraphs[-1] += f" {line}"
            continue
        if kind == previous != "blank":
            paragraphs[-1] += f"\n{line}"
        elif kind != "blank":
            paragraphs.append(line)
        previous = kind
    return single_spaced("\n\n".join(paragraphs))
