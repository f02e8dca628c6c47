"""Holds a rule of thumb to the score of a guess."""

from autosteer.element import Brief


def by_chance(brief: Brief, options: int) -> bool:
    """True for one question in `options`: how often a rule of thumb may hit the key."""
    return brief.evenly(range(options)) == 0
