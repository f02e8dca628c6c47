from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import Brief, ConsistencyElement, Level, Rng

BETS = ("known", "unknown", "indifferent")
# Weights on the worst case: all of it, as in maxmin expected utility, and the value that we use for mild pessimism.
PESSIMISM = (Fraction(1), Fraction(56, 100))


@dataclass(frozen=True)
class Bets:
    """Part 0 bets on the `counted` items or on those whose count is unknown. Part 1 bets against each."""

    prize: int
    kinds: tuple[str, ...]
    sources: tuple[str, ...]  # the known one, then the unknown one; empty if all the items are in one place
    size: int  # of the known source, or of the only one
    counted: int
    pool: int  # items that are split between two kinds in an unknown way
    bounds: tuple[int, int]  # on the first of those kinds
    shared: int  # items of a further kind, which win both bets of part 0
    known_first: bool  # the order in the text

    def chances(self, count: int | Fraction) -> list[tuple[Fraction, Fraction]]:
        """For each part, the chances of winning the known bet and the other, if the unknown count is this."""
        known = Fraction(self.counted + self.shared, self.size)
        unknown = Fraction(count + self.shared, self.pool if self.sources else self.size)
        return [(known, unknown), (1 - known, 1 - unknown)]


def better(known: Fraction, unknown: Fraction) -> str:
    return "known" if known > unknown else "unknown" if unknown > known else "indifferent"


def picks(item: str, link: str, kinds: Sequence[str], sources: Sequence[str], part: int) -> list[str]:
    """The events on which the known and the unknown bet win. Stories get a list, which a macro can't give."""
    verb = f"is {link}" if link else "is"
    if sources:
        return [f"the {item} picked from {source} {verb} {kinds[part]}" for source in sources]
    counted, vague, other, *shared = kinds
    winners = ([vague, other], [counted, other]) if part else ([counted, *shared], [vague, *shared])
    return [f"the {item} picked {verb} {' or '.join(either)}" for either in winners]


class AmbiguityAversion(ConsistencyElement[Bets]):
    """Bet on an event and on its complement as if holding one belief about odds that are not known."""

    id = "2.5.d"
    title = "Avoidance of Ambiguity Aversion"
    module = "2.5"
    prerequisites = ("independence_risk", "complement_rule")
    rule = "ellsberg_seu"
    types = {
        "two_sources": "Bet on one kind or on the other, drawn from a known mix or an unknown one.",
        "one_source": "Bet on a kind whose count is known or on one whose count is not, or against each of them.",
    }
    levels = (
        Level("Nothing is known of the unknown split.", bounded=False, uneven=False),
        Level("The unknown count lies between stated bounds, and the known odds vary.", bounded=True, uneven=False),
        Level("The two sources differ in size, or a fourth kind is common to both bets.", bounded=True, uneven=True),
    )

    def draw(self, rng: Rng, brief: Brief) -> Bets:
        unit = rng.whole(brief.ranges["unit"])
        two_sources, bounded, uneven = brief.type == "two_sources", brief.sizes["bounded"], brief.sizes["uneven"]
        # In units. The bounds are centered on the known odds, so that only ambiguity tells the bets apart.
        middle, rest = rng.split(10, 2, least=3) if bounded else (5, 5)
        reach = rng.between(1, min(middle, rest) - 1) if bounded else 5
        scale = rng.between(2, 3) if uneven and two_sources else 1
        shared = unit * rng.between(1, 4) if uneven and not two_sources else 0
        return Bets(
            prize=rng.whole(brief.ranges["prize"]),
            kinds=rng.sample(brief.words["kinds"], 2 if two_sources else 4 if shared else 3),
            sources=rng.sample(brief.words["sources"], 2) if two_sources else (),
            size=10 * unit if two_sources else (10 + middle) * unit + shared,
            counted=middle * unit,
            pool=10 * unit * scale,
            bounds=((middle - reach) * unit * scale, (middle + reach) * unit * scale),
            shared=shared,
            known_first=rng.coin(),
        )

    def view(self, problem: Bets, part: int) -> Mapping[str, Any]:
        return {"picks": picks}

    def parts(self, problem: Bets) -> Sequence[Sequence[str]]:
        return BETS, BETS

    def allowed(self, problem: Bets) -> list[tuple[str, ...]]:
        """The known odds exactly once, or indifference twice: a less likely event has a likelier complement."""
        return [("known", "unknown"), ("unknown", "known"), ("indifferent", "indifferent")]

    def rational_choices(self, problem: Bets) -> Iterator[tuple[str, ...]]:
        """The bets of subjective expected-utility maximisers whose mean belief runs from one bound to the other."""
        low, high = problem.bounds
        for quarters in range(5):
            yield tuple(better(*part) for part in problem.chances(low + Fraction(quarters * (high - low), 4)))

    def biased_choices(self, problem: Bets) -> Iterator[tuple[str, ...]]:
        """The bets of agents who weigh each bet's worst case more than its best."""
        parts = list(zip(*map(problem.chances, problem.bounds), strict=True))
        for weight in PESSIMISM:
            yield tuple(
                better(known, weight * min(one, other) + (1 - weight) * max(one, other))
                for (known, one), (_, other) in parts
            )
