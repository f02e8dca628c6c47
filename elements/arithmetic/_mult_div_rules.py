"""What a reader might pick instead of following the whole chain."""

from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import nearest

from ._chains import Chain, Link, follow


def starting_figure(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the starting figure."""
    return nearest(options, problem.starts[problem.asked])


def rate_rounded(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Rounds each ratio to a whole number."""
    links = (Link(round(link.hundredths, -2), link.forward) for link in problem.links)
    return nearest(options, follow(problem.starts[problem.asked], links))


def always_multiply(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Multiplies at every step."""
    return nearest(options, follow(problem.starts[problem.asked], (Link(x.hundredths, True) for x in problem.links)))


def always_divide(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Divides at every step."""
    return nearest(options, follow(problem.starts[problem.asked], (Link(x.hundredths, False) for x in problem.links)))


def first_step_only(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes only the first step mentioned."""
    return nearest(options, follow(problem.starts[problem.asked], [problem.links[problem.told[0]]]))


def last_step_only(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes only the last step."""
    return nearest(options, follow(problem.starts[problem.asked], problem.links[-1:]))


def largest_step_only(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes only the step that makes the most difference."""
    largest = max(problem.links, key=lambda link: abs(link.hundredths - 100))
    return nearest(options, follow(problem.starts[problem.asked], [largest]))


def changes_added(problem: Chain, options: Sequence[Fraction]) -> list[Fraction]:
    """Adds up the steps as percentage changes, and undoes a change by reversing its sign."""
    change = sum((link.hundredths - 100) * (1 if link.forward else -1) for link in problem.links)
    return nearest(options, Fraction(problem.starts[problem.asked] * (100 + change), 100))
