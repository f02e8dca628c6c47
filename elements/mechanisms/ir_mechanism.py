from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import product
from operator import mul
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ._model import SCALE, Grid, Stages, expectation, participation_gains, scaled_gains
from ._text import amounts, charge_table, with_chances

CLASSES = (*Stages._fields, "never")
Answer = int | str | tuple[int, int]


class Party(NamedTuple):
    values: tuple[int, ...]
    chances: tuple[int, ...]  # percentages
    outside: tuple[int, ...]  # one payoff for all values, or one for each
    charges: Grid  # by own value, then the other's

    def gains(self) -> list[list[int]]:
        gains = []
        for own, row in enumerate(self.charges):
            net = self.values[own] - self.outside[own % len(self.outside)]
            gains.append([net - charge for charge in row])
        return gains

    def fees(self, other: "Party") -> tuple[int, int, int]:
        """The most that it would pay at each stage, in whole dollars."""
        ex_post, interim, ex_ante = scaled_gains(self.gains(), self.chances, other.chances)
        return ex_post // SCALE, interim // SCALE, ex_ante // SCALE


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

    @cached_property
    def fees(self) -> tuple[tuple[int, int, int], ...]:
        first, second = self.parties
        return first.fees(second), second.fees(first)

    @cached_property
    def refusers(self) -> list[tuple[int, int]]:
        """Each participant and value at which joining loses on average."""
        short = []
        for who, party in enumerate(self.parties):
            chances = self.parties[1 - who].chances
            short += [(who, own) for own, row in enumerate(party.gains()) if sum(map(mul, row, chances)) < 0]
        return short


def fee_distractors(problem: Scheme, payer: int, stage: int, rng: Rng) -> list[tuple[str, int]]:
    """Crosses the participant with a second mistake."""
    own, other = problem.parties[payer], problem.parties[1 - payer]
    # Only the interim fee has another stage's on both sides. Elsewhere the stage alone would tell the key's rank.
    if stage == 1:
        names, misread = ("stages_confused", "wrong_participant_and_stage"), rng.choice((0, 2))
        ours, theirs = problem.fees[payer][misread], problem.fees[1 - payer][misread]
    else:
        names = "wrong_outside_option", "wrong_participant_and_option"
        ours = Party(own.values, own.chances, other.outside, own.charges).fees(other)[stage]
        theirs = Party(other.values, other.chances, own.outside, other.charges).fees(own)[stage]
    others_fee = problem.fees[1 - payer][stage]
    require(min(others_fee, ours, theirs) >= 1, "a fee is not positive")
    return [("wrong_participant", others_fee), (names[0], ours), (names[1], theirs)]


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
            gains = [rng.integers(-12 * unit, 12 * unit, size) for _ in range(size)]
            if brief.type == "who_refuses":
                shifts = []
                for own, row in enumerate(gains):
                    sign = -1 if wanted and who == focal and own == refuser else 1
                    mean = round(sum(map(mul, row, chances[1 - who])), -2) // 100
                    shifts.append(sign * rng.between(2, 5 * unit) - mean)
            elif brief.type == "classify":
                # A class lies between the shifts that bring two successive stages' gains to zero.
                stages = scaled_gains(gains, chances[who], chances[1 - who])
                downs, ups = [-gain // SCALE for gain in stages], [-(gain // SCALE) for gain in stages]
                kind = wanted if who == focal else rng.between(0, wanted)
                low, high = [*ups, ups[2] - 3 * unit][kind] + 1, [downs[0] + 3 * unit, *downs][kind] - 1
                require(low <= high, "two stages nearly tie")
                shifts = [rng.between(low, high)] * size
            else:
                shifts = [rng.between(24 * unit, 56 * unit)] * size
            parties.append(self._party(rng, brief, chances[who], gains, shifts))
        if brief.type == "highest_fee":
            return Scheme(tuple(parties), brief.type, rng.below(2), brief.evenly(range(3)))
        return Scheme(tuple(parties), brief.type)

    def _party(
        self, rng: Rng, brief: Brief, chances: tuple[int, ...], gains: list[tuple[int, ...]], shifts: list[int]
    ) -> Party:
        low, high, step = map(int, brief.ranges["value"])
        # Values lie far enough apart that the expected charge rises with the value.
        gap = 2 * low // 5
        gap += -gap % step
        starts = sorted(rng.sample(range(low, high - gap * (len(gains) - 1) + 1, step), len(gains)))
        outside = sorted(rng.sample(range(low // 10, low // 4), len(gains) if brief.level == 3 else 1))
        values, charges = [], []
        for own, row in enumerate(gains):
            values.append(starts[own] + gap * own)
            net = values[own] - outside[own % len(outside)] - shifts[own]
            charges.append(tuple([net - gain for gain in row]))
        return Party(tuple(values), chances, tuple(outside), tuple(charges))

    def solve(self, problem: Scheme) -> Answer:
        """Takes the gain over the outside option at its worst, at its worst row average, and on average."""
        if problem.payer is not None and problem.stage is not None:
            return problem.fees[problem.payer][problem.stage]
        if problem.asks == "who_refuses":
            return only(problem.refusers) if problem.refusers else "nobody"
        return CLASSES[sum([fee < 0 for fee in map(min, *problem.fees)])]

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
            yield from [("stages_confused", kind) for kind in CLASSES if kind != key]
        else:
            if key != "nobody":
                yield "refusal_overlooked", "nobody"
            willing = [case for case in product((0, 1), range(len(problem.parties[0].values))) if case != key]
            for who, value in rng.sample(willing, 2 + (key == "nobody")):
                values, _, outside, charges = problem.parties[who]
                loses_at_times = values[value] - max(charges[value]) < outside[value % len(outside)]
                yield "stages_confused" if loses_at_times else "willing_type", (who, value)

    def view(self, problem: Scheme, part: int) -> Mapping[str, Any]:
        first, second = problem.parties
        terms = partial(charge_table, (first.values, second.values), (first.charges, second.charges))
        return {"terms": terms, "amounts": amounts, "with_chances": with_chances}
