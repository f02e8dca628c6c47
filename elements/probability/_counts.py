"""Items to be drawn at random: a lot of several kinds, and a survey of traits that overlap."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb, factorial, prod


@dataclass(frozen=True)
class Lot:
    counts: tuple[int, ...]  # of each kind
    draws: int
    replaced: bool
    wanted: tuple[tuple[int, int], ...]  # a kind, and exactly how many of it must be drawn

    def parts(self) -> list[tuple[int, int]]:
        """How many there are and how many are drawn, for each wanted kind and then for all the others together."""
        parts = [(self.counts[kind], number) for kind, number in self.wanted]
        others = sum(self.counts) - sum(count for count, _ in parts)
        rest = self.draws - sum(number for _, number in parts)
        return [*parts, (others, rest)] if rest else parts

    def orders(self) -> int:
        """The multinomial coefficient."""
        return factorial(self.draws) // prod(factorial(number) for _, number in self.parts())

    def chance(self) -> Fraction:
        total, parts = sum(self.counts), self.parts()
        if self.replaced:
            return Fraction(self.orders() * prod(count**number for count, number in parts), total**self.draws)
        return Fraction(prod(comb(count, number) for count, number in parts), comb(total, self.draws))


@dataclass(frozen=True)
class Survey:
    total: int
    counts: tuple[tuple[tuple[int, ...], int], ...]  # some traits, and how many items have them
    inclusive: bool  # whether a count takes in the items that have further traits too
    some: bool  # whether the event is having at least one trait, or having none

    def covered(self) -> int:
        """How many items have at least one trait."""
        return sum(-count if self.inclusive and len(traits) == 2 else count for traits, count in self.counts)

    def singles(self) -> int:
        return sum(count for traits, count in self.counts if len(traits) == 1)

    def chance(self, covered: int) -> Fraction:
        return Fraction(covered if self.some else self.total - covered, self.total)
