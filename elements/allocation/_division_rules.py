"""Rules of thumb for dividing goods."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import RuleOfThumb, nearest

from ._cutting import mark
from ._division import Allocation, Draft, Strip, bundle_values


def share_of_the_total(draft: Draft, options: Sequence[int]) -> list[int]:
    """Counts each of the holder's picks at the valuer's average for an item."""
    row = draft.values[draft.valuer]
    return nearest(options, sum(row) * draft.turns.count(draft.holder) / len(row))


def favorites_unopposed(draft: Draft, options: Sequence[int]) -> list[int]:
    """Gives the holder their favorite items, as if nobody else picked."""
    liked = sorted(range(len(draft.items)), key=draft.values[draft.holder].__getitem__, reverse=True)
    return nearest(options, sum(draft.values[draft.valuer][item] for item in liked[: draft.turns.count(draft.holder)]))


def one_ranking_for_all(draft: Draft, options: Sequence[int]) -> list[int]:
    """Lets everyone pick by the valuer's values."""
    ranked = zip(sorted(draft.values[draft.valuer], reverse=True), draft.turns, strict=True)
    return nearest(options, sum(value for value, person in ranked if person == draft.holder))


def own_bundle_looks_best(draft: Draft, options: Sequence[int]) -> list[int]:
    """Guesses in the upper half of the options for one's own bundle, and in the lower half for another's."""
    return sorted(options, reverse=draft.holder == draft.valuer)[:2]


def first_picker_does_best(draft: Draft, options: Sequence[int]) -> list[int]:
    """Guesses in the upper half of the options for the first picker's bundle, and otherwise in the lower half."""
    return sorted(options, reverse=draft.holder == draft.turns[0])[:2]


def _by_count(failures: int) -> str:
    return ("envy_free", "proportional", "neither")[min(failures, 2)]


def favorites_received(division: Allocation, options: Sequence[str]) -> str:
    """Marks the division down a class for each person who misses their favorite item."""
    return _by_count(sum(division.owners[row.index(max(row))] != person for person, row in enumerate(division.values)))


def items_to_the_keenest(division: Allocation, options: Sequence[str]) -> str:
    """Marks the division down a class for each third of the items that someone values more than their owner does."""
    columns = zip(zip(*division.values, strict=True), division.owners, strict=True)
    return _by_count(3 * sum(column[owner] < max(column) for column, owner in columns) // len(division.items))


def _own_shares(division: Allocation) -> list[float]:
    """As multiples of a fair share."""
    worth = bundle_values(division.values, division.owners)
    return [len(row) * row[person] / sum(row) for person, row in enumerate(worth)]


def average_share(division: Allocation, options: Sequence[str]) -> str:
    """Judges by how far people's own bundles exceed a fair share on average."""
    average = sum(_own_shares(division)) / len(division.values)
    return _by_count((average < 1.25) + (average < 1.15))


def smallest_share(division: Allocation, options: Sequence[str]) -> str:
    """Expects envy if and only if the smallest share is within a tenth of a fair one."""
    return "proportional" if min(_own_shares(division)) < 1.1 else "envy_free"


def _whole(strip: Strip) -> int:
    return strip.length * len(strip.values[0])


def equal_lengths(strip: Strip, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to an equal share of the length."""
    return nearest(options, _whole(strip) / len(strip.values))


def at_the_best_rate(strip: Strip, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the length that would give a fair share if it all lay in the person's favorite section."""
    row = strip.values[strip.asked]
    return nearest(options, strip.length * sum(row) / len(strip.values) / max(row))


def first_to_call(strip: Strip, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the length from the start that gives the person a fair share, ignoring the others."""
    row = strip.values[strip.asked]
    return nearest(options, strip.length * mark(row, Fraction(0), len(strip.values)))


def last_gets_most(strip: Strip, options: Sequence[Fraction]) -> list[Fraction]:
    """Gives the longest piece to whoever values the last section most, and one of the others to anyone else."""
    longest = max(options)
    if strip.values[strip.asked][-1] == max(row[-1] for row in strip.values):
        return [longest]
    return [option for option in options if option != longest]


def keen_starter_gets_least(strip: Strip, options: Sequence[Fraction]) -> list[Fraction]:
    """Ranks the pieces by length so that those who value the first half more get shorter ones."""
    early = [sum(row[: len(row) // 2]) for row in strip.values]
    keener = sum(value > early[strip.asked] for value in early)
    return [sorted(options)[keener * (len(options) - 1) // (len(early) - 1)]]


def chooser_gets_more(strip: Strip, options: Sequence[Fraction]) -> list[Fraction]:
    """Guesses among the longer pieces for the chooser, and among the shorter ones for the cutter."""
    return [option for option in options if (2 * option > _whole(strip)) == (strip.asked != strip.cutter)]


RULES: dict[str, Sequence[RuleOfThumb[Any]]] = {
    "taking_turns": (
        share_of_the_total,
        favorites_unopposed,
        one_ranking_for_all,
        own_bundle_looks_best,
        first_picker_does_best,
    ),
    "guarantee": (favorites_received, items_to_the_keenest, average_share, smallest_share),
    "cutting": (
        equal_lengths,
        at_the_best_rate,
        first_to_call,
        last_gets_most,
        keen_starter_gets_least,
        chooser_gets_more,
    ),
}
