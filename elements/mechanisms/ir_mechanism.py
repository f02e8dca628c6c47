from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import ceil, floor
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, money, only, require, table

from ._ir_rules import RULES
from ._model import expectation
from ._participation import CLASSES, Party, Scheme, Stages, participation_gains
from ._participation_draws import close_fee, close_refusal, draw_party, with_transfer

Answer = int | str | tuple[int, int]


def shift_into_class(rng: Rng, stages: Stages, kind: int, margin: int) -> int:
    """An addition to every gain that makes the party join at the stage `kind`, and refuse at the one before."""
    break_even = [-stages.ex_post + margin, *(-gain for gain in stages), -stages.ex_ante - margin]
    low, high = ceil(break_even[kind + 1]) + 1, floor(break_even[kind]) - 1
    require(low <= high, "two stages nearly tie")
    return rng.between(low, high)


def wrong_fees(rng: Rng, own: Party, other: Party, stage: int) -> list[tuple[str, int]]:
    """Crosses the participant with a second mistake."""
    # Only the interim fee has another stage's on both sides. Elsewhere the stage alone would tell the key's rank.
    if CLASSES[stage] == "interim":
        names, misread = ("stages_confused", "wrong_participant_and_stage"), rng.choice((0, 2))
        ours, theirs = own.highest_fee(other, misread), other.highest_fee(own, misread)
    else:
        names = "wrong_outside_option", "wrong_participant_and_option"
        ours = own._replace(outside=other.outside).highest_fee(other, stage)
        theirs = other._replace(outside=own.outside).highest_fee(own, stage)
    others_fee = other.highest_fee(own, stage)
    require(min(others_fee, ours, theirs) >= 1, "a fee is not positive")
    return [("wrong_participant", others_fee), (names[0], ours), (names[1], theirs)]


def fees_at_wrong_odds(own: Party, other: Party, stage: int) -> list[tuple[str, int]]:
    """Crosses the participant with whose probabilities go with whose values."""
    ours, theirs = own._replace(chances=other.chances), other._replace(chances=own.chances)
    return [
        ("wrong_participant", other.highest_fee(own, stage)),
        ("wrong_probabilities", ours.highest_fee(theirs, stage)),
        ("wrong_participant_and_probabilities", theirs.highest_fee(ours, stage)),
    ]


def charge_table(first: Party, second: Party, names: Sequence[str]) -> str:
    """Both parties' charges for each pair of values."""
    header = [f"{names[0]}'s value", *(f"{names[1]}'s value is {money(value)}" for value in second.values)]
    rows = []
    for own, value in enumerate(first.values):
        pairs = zip(first.charges[own], second.charges, strict=True)
        rows.append([money(value), *(f"({money(charge)}, {money(theirs[own])})" for charge, theirs in pairs)])
    return table(header, rows)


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
        "close_refusal": "Which participant would stay out, when every expected gain is small.",
        "close_fee": "The highest interim or ex ante fee, when both participants could pay about as much.",
        "with_transfer": "The stages at which a fixed transfer between the participants can keep both in.",
    }
    levels = (
        Level("Two values for each participant.", values=2, outside_options=1),
        Level("Three values for each.", values=3, outside_options=1),
        Level("Outside options that vary with the value.", values=3, outside_options=3),
    )
    mistakes = {
        "stages_confused": "Applies the test of a stage at which the participant knows more, or less.",
        "refusal_overlooked": "Misses the value at which joining falls short of the outside option.",
        "willing_type": "Picks a value at which joining is worthwhile on average.",
        "wrong_participant": "Answers for the other participant.",
        "wrong_participant_and_stage": "Answers for the other participant, at another stage.",
        "wrong_outside_option": "Subtracts the other participant's outside option.",
        "wrong_participant_and_option": "Takes the other participant's payoffs, less this one's outside option.",
        "wrong_probabilities": "Gives each participant's values the probabilities of the other's.",
        "wrong_participant_and_probabilities": "Answers for the other participant, with the probabilities exchanged.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Scheme:
        if brief.type == "close_refusal":
            return close_refusal(rng, brief)
        if brief.type == "close_fee":
            return close_fee(rng, brief)
        if brief.type == "with_transfer":
            return with_transfer(rng, brief)
        size, unit = brief.sizes["values"], int(brief.ranges["value"].low) // 100
        chances = [tuple(10 * tenths for tenths in rng.split(10, size, 2)) for _ in range(2)]
        focal, wanted, refuser = brief.evenly((0, 1)), brief.evenly(range(4)), brief.evenly(range(size))
        parties = []
        for who in (0, 1):
            gains = [rng.integers(-12 * unit, 12 * unit, size) for _ in range(size)]
            if brief.type == "who_refuses":
                shifts = []
                for own, row in enumerate(gains):
                    sign = -1 if wanted and who == focal and own == refuser else 1
                    shifts.append(sign * rng.between(2, 5 * unit) - round(expectation(row, chances[1 - who])))
            elif brief.type == "classify":
                stages = participation_gains(gains, chances[who], chances[1 - who])
                kind = wanted if who == focal else rng.between(0, wanted)
                shifts = [shift_into_class(rng, stages, kind, 3 * unit)] * size
            else:
                shifts = [rng.between(24 * unit, 56 * unit)] * size
            parties.append(draw_party(rng, brief, chances[who], gains, shifts))
        if brief.type == "highest_fee":
            return Scheme(tuple(parties), brief.type, rng.below(2), brief.evenly(range(3)))
        return Scheme(tuple(parties), brief.type)

    def solve(self, problem: Scheme) -> Answer:
        """Takes the gain over the outside option at its worst, at its worst row average, and on average."""
        if problem.payer is not None and problem.stage is not None:
            return floor(problem.stages(problem.payer)[problem.stage])
        if problem.asks == "who_refuses":
            refusers = [(who, own) for who in (0, 1) for own, gain in enumerate(problem.interim(who)) if gain < 0]
            return only(refusers) if refusers else "nobody"
        # Gains rise as knowledge falls, so the stages that fail come first.
        if problem.asks == "with_transfer":
            return CLASSES[sum(gain < 0 for gain in problem.pooled_stages())]
        return CLASSES[sum(min(gains) < 0 for gains in zip(problem.stages(0), problem.stages(1), strict=True))]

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

        def both_join(stage: int) -> bool:
            first, second = (min(affordable(who, stage).values()) for who in (0, 1))
            # The second party does best if the first hands over all that it can afford.
            transfer = first if problem.asks == "with_transfer" else 0
            return first - transfer >= 0 and second + transfer >= 0

        held = filter(both_join, range(3))
        return CLASSES[next(held, 3)]

    def distractors(self, problem: Scheme, rng: Rng) -> Iterator[tuple[str, Answer]]:
        if problem.payer is not None and problem.stage is not None:
            own, other = problem.parties[problem.payer], problem.parties[1 - problem.payer]
            # Another stage or outside option moves the fee further than a rough estimate errs, so these come seldom.
            if problem.asks == "close_fee" and rng.below(8):
                yield from fees_at_wrong_odds(own, other, problem.stage)
            else:
                yield from wrong_fees(rng, own, other, problem.stage)
            return
        key = self.solve(problem)
        if problem.asks in ("classify", "with_transfer"):
            yield from [("stages_confused", kind) for kind in CLASSES if kind != key]
        else:
            if key != "nobody":
                yield "refusal_overlooked", "nobody"
            willing = [case for case in product((0, 1), range(len(problem.parties[0].values))) if case != key]
            for who, value in rng.sample(willing, 2 + (key == "nobody")):
                loses_at_times = min(problem.parties[who].gains()[value]) < 0
                yield "stages_confused" if loses_at_times else "willing_type", (who, value)

    def is_retired(self, type: str, level: int) -> bool:
        # The class is always one party's own, so checking one party finds it five times in eight or more. In the
        # others a plain average finds the key too often for the choice among seeds to mend.
        return type in ("classify", "who_refuses", "highest_fee")

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Scheme]]:
        return () if self.is_retired(type, level) else RULES[type]

    def view(self, problem: Scheme, part: int) -> Mapping[str, Any]:
        first, second = problem.parties
        return {"terms": partial(charge_table, first, second)}
