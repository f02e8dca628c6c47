from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil, floor
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, only, require
from autosteer.solvers.mechanisms import Grid, Stages, expectation, participation_gains
from autosteer.wording.numbers import money
from autosteer.wording.schedules import with_chances

CLASSES = (*Stages._fields, "never")
Answer = int | str | tuple[int, int]


class Party(NamedTuple):
    values: tuple[int, ...]
    chances: tuple[int, ...]  # percentages
    outside: tuple[int, ...]  # one payoff for all values, or one for each
    charges: Grid  # by own value, then the other's

    def gains(self) -> list[list[int]]:
        outside = self.outside * (len(self.values) // len(self.outside))
        rows = zip(self.values, outside, self.charges, strict=True)
        return [[value - charge - out for charge in row] for value, out, row in rows]


@dataclass(frozen=True)
class Scheme:
    parties: tuple[Party, ...]
    asks: str  # the question's type
    payer: int | None = None
    stage: int | None = None  # an index of `Stages`

    def stages(self, who: int) -> Stages:
        own, other = self.parties[who], self.parties[1 - who]
        return participation_gains(own.gains(), own.chances, other.chances)

    def interim(self, who: int) -> list[Fraction]:
        return [expectation(row, self.parties[1 - who].chances) for row in self.parties[who].gains()]


def fee_distractors(problem: Scheme, payer: int, stage: int, rng: Rng) -> list[tuple[str, int]]:
    """Crosses the participant with a second mistake."""
    # Only the interim fee has another stage's on both sides. Elsewhere the stage alone would tell the key's rank.
    if stage == 1:
        names, misread, misread_stage = ("stages_confused", "wrong_participant_and_stage"), problem, rng.choice((0, 2))
    else:
        first, second = problem.parties
        swapped = first._replace(outside=second.outside), second._replace(outside=first.outside)
        names = "wrong_outside_option", "wrong_participant_and_option"
        misread, misread_stage = Scheme(swapped, problem.asks), stage
    fees = [problem.stages(1 - payer)[stage], *(misread.stages(who)[misread_stage] for who in (payer, 1 - payer))]
    dollars = list(map(floor, fees))
    require(min(dollars) >= 1, "a fee is not positive")
    return list(zip(("wrong_participant", *names), dollars, strict=True))


class IndividualRationality(AnswerElement[Scheme]):
    """Judge whether participants do as well in a mechanism as outside it, given what they know when they decide."""

    id = "4.3.c"
    title = "Individual Rationality"
    module = "4.3"
    prerequisites = ("compute_expectations",)
    types = {
        "classify": "The strongest of ex post, interim and ex ante individual rationality that holds.",
        "who_refuses": "Which participant, knowing its own value, would stay out.",
        "highest_fee": "The highest fee that keeps a participant in, at a stated stage.",
    }
    levels = ("Two values for each participant.", "Three values for each.", "Outside options that vary with the value.")
    mistakes = {
        "stages_confused": "Applies the test of a stage at which the participant knows more, or less.",
        "refusal_overlooked": "Misses the value at which joining falls short of the outside option.",
        "willing_type": "Picks a value at which joining is worthwhile on average.",
        "wrong_participant": "Answers for the other participant.",
        "wrong_participant_and_stage": "Answers for the other participant, at another stage.",
        "wrong_outside_option": "Subtracts the other participant's outside option.",
        "wrong_participant_and_option": "Takes the other participant's payoffs, less this one's outside option.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Scheme:
        size, unit = min(brief.level + 1, 3), int(brief.ranges["value"].low) // 100
        chances = [tuple([10 * tenths for tenths in rng.split(10, size, 2)]) for _ in range(2)]
        focal, wanted, refuser = brief.evenly((0, 1)), brief.evenly(range(4)), brief.evenly(range(size))
        parties = []
        for who in (0, 1):
            gains = [list(rng.integers(-12 * unit, 12 * unit, size)) for _ in range(size)]
            if brief.type == "who_refuses":
                signs = [-1 if wanted and (who, own) == (focal, refuser) else 1 for own in range(size)]
                means = [round(expectation(row, chances[1 - who])) for row in gains]
                shifts = [sign * rng.between(2, 5 * unit) - mean for sign, mean in zip(signs, means, strict=True)]
            elif brief.type == "classify":
                # A class lies between the shifts that bring two successive stages' gains to zero.
                stages = participation_gains(gains, chances[who], chances[1 - who])
                downs, ups = [-ceil(gain) for gain in stages], [-floor(gain) for gain in stages]
                kind = wanted if who == focal else rng.between(0, wanted)
                low, high = [*ups, ups[2] - 3 * unit][kind] + 1, [downs[0] + 3 * unit, *downs][kind] - 1
                require(low <= high, "two stages nearly tie")
                shifts = [rng.between(low, high)] * size
            else:
                shifts = [rng.between(24 * unit, 56 * unit)] * size
            shifted = [[gain + shift for gain in row] for row, shift in zip(gains, shifts, strict=True)]
            parties.append(self._party(rng, brief, chances[who], shifted))
        if brief.type == "highest_fee":
            return Scheme(tuple(parties), brief.type, rng.below(2), brief.evenly(range(3)))
        return Scheme(tuple(parties), brief.type)

    def _party(self, rng: Rng, brief: Brief, chances: tuple[int, ...], gains: list[list[int]]) -> Party:
        low, high, step = map(int, brief.ranges["value"])
        # Values lie far enough apart that the expected charge rises with the value.
        gap = 2 * low // 5
        gap += -gap % step
        starts = sorted(rng.sample(range(low, high - gap * (len(gains) - 1) + 1, step), len(gains)))
        values = [start + gap * place for place, start in enumerate(starts)]
        outside = sorted(rng.sample(range(low // 10, low // 4), len(gains) if brief.level == 3 else 1))
        rows = zip(values, outside * (len(values) // len(outside)), gains, strict=True)
        charges = tuple([tuple([value - out - gain for gain in row]) for value, out, row in rows])
        return Party(tuple(values), chances, tuple(outside), charges)

    def solve(self, problem: Scheme) -> Answer:
        """Takes the gain over the outside option at its worst, at its worst row average, and on average."""
        if problem.payer is not None and problem.stage is not None:
            return floor(problem.stages(problem.payer)[problem.stage])
        if problem.asks == "who_refuses":
            short = [
                (who, own) for who in (0, 1) for own, gain in enumerate(problem.interim(who)) if gain.numerator < 0
            ]
            return only(short) if short else "nobody"
        return CLASSES[max([sum([gain.numerator < 0 for gain in problem.stages(who)]) for who in (0, 1)])]

    def check(self, problem: Scheme) -> Answer:
        """Groups the states by what a participant knows, and compares joining with staying out in each group."""

        def affordable(who: int, stage: int) -> dict[tuple[int, ...], int]:
            party, other = problem.parties[who], problem.parties[1 - who]
            groups: dict[tuple[int, ...], list[int]] = {}
            for own, theirs in product(range(len(party.values)), repeat=2):
                lead = party.values[own] - party.charges[own][theirs] - party.outside[own % len(party.outside)]
                copies = party.chances[own] * other.chances[theirs] // 100
                groups.setdefault((own, theirs)[: 2 - stage], []).extend([lead] * copies)
            return {known: sum(leads) // len(leads) for known, leads in groups.items()}

        if problem.payer is not None and problem.stage is not None:
            return min(affordable(problem.payer, problem.stage).values())
        if problem.asks == "who_refuses":
            out = [(who, known[0]) for who in (0, 1) for known, fee in affordable(who, 1).items() if fee < 0]
            return only(out) if out else "nobody"
        held = (stage for stage in range(3) if all(min(affordable(who, stage).values()) >= 0 for who in (0, 1)))
        return CLASSES[next(held, 3)]

    def distractors(self, problem: Scheme, rng: Rng) -> Iterator[tuple[str, Answer]]:
        if problem.payer is not None and problem.stage is not None:
            yield from fee_distractors(problem, problem.payer, problem.stage, rng)
            return
        key = self.solve(problem)
        if problem.asks == "classify":
            yield from (("stages_confused", kind) for kind in CLASSES if kind != key)
        else:
            if key != "nobody":
                yield "refusal_overlooked", "nobody"
            willing = [case for case in product((0, 1), range(len(problem.parties[0].values))) if case != key]
            for who, value in rng.sample(willing, 2 + (key == "nobody")):
                loses_at_times = min(problem.parties[who].gains()[value]) < 0
                yield "stages_confused" if loses_at_times else "willing_type", (who, value)

    def view(self, problem: Scheme, part: int) -> Mapping[str, Any]:
        first, second = problem.parties
        rows = zip(first.values, first.charges, zip(*second.charges, strict=True), strict=True)
        cells = [
            [money(value), *map("({}, {})".format, map(money, own), map(money, other))] for value, own, other in rows
        ]
        return {"rows": cells, "with_chances": with_chances}
