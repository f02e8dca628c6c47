"""Derived inputs, made as round as a source would give them."""

from fractions import Fraction

from autosteer.element import Exact, sig


def to_figures(value: Exact, figures: int) -> Fraction:
    units, decimals = sig(value, figures)
    return units / Fraction(10) ** decimals
