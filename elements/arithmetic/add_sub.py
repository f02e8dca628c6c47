from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Level,
    Rng,
    Rounded,
    RuleOfThumb,
    crossed,
    money,
    nearest,
    require,
)


class Entry(NamedTuple):
    incoming: bool
    label: int  # among the story's receipts, or among its payments
    cents: int

    def change(self) -> int:
        return self.cents if self.incoming else -self.cents


@dataclass(frozen=True)
class Ledger:
    opening_known: bool  # otherwise the closing balance is given and the opening one asked for
    known_cents: int
    entries: tuple[Entry, ...]
    pending: Entry | None  # mentioned, but not yet paid or received

    def direction(self) -> int:
        """1 if the question runs forward in time, and -1 if it runs back."""
        return 1 if self.opening_known else -1


def _in_cents(rng: Rng, brief: Brief, dollars: int) -> int:
    return 100 * dollars + (rng.below(100) if brief.sizes["cents"] else 0)


def _amount(rng: Rng, brief: Brief, item: Sequence[Any]) -> int:
    """An item with a step, such as a fee or a gift, is a round sum at every level."""
    _, low, high, *step = item
    return 100 * rng.between(low, high, step[0]) if step else _in_cents(rng, brief, rng.between(low, high))


def _entries(rng: Rng, brief: Brief) -> tuple[Entry, ...]:
    items = [(True, label, item) for label, item in enumerate(brief.words["receipts"])]
    items += [(False, label, item) for label, item in enumerate(brief.words["payments"])]
    chosen = rng.sample(items, brief.sizes["entries"])
    return tuple(Entry(incoming, label, _amount(rng, brief, item)) for incoming, label, item in chosen)


def _pending(rng: Rng, brief: Brief) -> Entry:
    incoming = rng.coin()
    return Entry(incoming, 0, _amount(rng, brief, brief.words["due" if incoming else "owed"]))


def _balance_after(problem: Ledger, entries: Iterable[Entry]) -> int:
    return problem.known_cents + problem.direction() * sum(entry.change() for entry in entries)


def stated_balance(problem: Ledger, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to the balance that is given."""
    return nearest(options, problem.known_cents)


def largest_entry_only(problem: Ledger, options: Sequence[int]) -> list[int]:
    """Counts only the largest entry."""
    return nearest(options, _balance_after(problem, [max(problem.entries, key=lambda entry: entry.cents)]))


def first_entry_only(problem: Ledger, options: Sequence[int]) -> list[int]:
    """Counts only the first entry."""
    return nearest(options, _balance_after(problem, problem.entries[:1]))


def last_entry_only(problem: Ledger, options: Sequence[int]) -> list[int]:
    """Counts only the last entry."""
    return nearest(options, _balance_after(problem, problem.entries[-1:]))


def everything_added(problem: Ledger, options: Sequence[int]) -> list[int]:
    """Adds every entry to the balance, whichever way the money went."""
    return nearest(options, problem.known_cents + sum(entry.cents for entry in problem.entries))


def side_of_balance(problem: Ledger, options: Sequence[int]) -> list[int]:
    """Guesses among the options on the side of the given balance that most of the entries point to."""
    lean = problem.direction() * sum(1 if entry.incoming else -1 for entry in problem.entries)
    return [option for option in options if lean * (option - problem.known_cents) > 0]


class AddSub(AnswerElement[Ledger]):
    """Follow a balance through receipts and payments."""

    id = "1.1.a"
    title = "Addition and Subtraction"
    module = "1.1"
    types = {
        "running_total": "The closing balance, given the opening one.",
        "missing_amount": "The opening balance, given the closing one.",
    }
    levels = (
        Level("A balance and two entries, in whole dollars.", entries=2, cents=False, pending=False),
        Level("Four entries, with cents.", entries=4, cents=True, pending=False),
        Level("Seven entries, and an amount that does not count.", entries=7, cents=True, pending=True),
    )
    mistakes = {
        "sign_flipped": "Adds an entry that should be subtracted, or the reverse.",
        "term_dropped": "Leaves out one of the entries.",
        "carry_slip": "Is out by one in a single column, through a carry or a borrow.",
        "irrelevant_figure_used": "Counts money that has not changed hands.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Ledger:
        entries = _entries(rng, brief)
        pending = _pending(rng, brief) if brief.sizes["pending"] else None
        known = _in_cents(rng, brief, rng.whole(brief.ranges["balance"]))
        opening_known = brief.type == "running_total"
        changes = [entry.change() for entry in entries]
        opening = known if opening_known else known - sum(changes)
        require(min(accumulate(changes, initial=opening)) > 0, "the balance is overdrawn")
        return Ledger(opening_known, known, entries, pending)

    def solve(self, problem: Ledger) -> int:
        """Nets the entries, and adds the result to the opening balance or takes it from the closing one. In cents."""
        return problem.known_cents + problem.direction() * sum(entry.change() for entry in problem.entries)

    def check(self, problem: Ledger) -> int:
        """Balances the two sides of an account: opening plus receipts equals closing plus payments."""
        debits = [entry.cents for entry in problem.entries if entry.incoming]
        credits = [entry.cents for entry in problem.entries if not entry.incoming]
        (debits if problem.opening_known else credits).append(problem.known_cents)
        return abs(sum(debits) - sum(credits))

    def distractors(self, problem: Ledger, rng: Rng) -> Iterable[tuple[str, int]]:
        change = problem.direction() * rng.choice(problem.entries).change()
        if rng.below(5) < 3:
            mistake, error = "sign_flipped", -2 * change
        elif problem.pending:
            mistake, error = "irrelevant_figure_used", problem.direction() * problem.pending.change()
        else:
            mistake, error = "term_dropped", -change
        key, slip = self.solve(problem), rng.choice((-10_000, -1_000, 1_000, 10_000))
        require(key > abs(error) + abs(slip), "an option could be negative")
        return crossed(mistake, "carry_slip", lambda misread, slipped: key + misread * error + slipped * slip, 0)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Ledger]]:
        return stated_balance, largest_entry_only, first_entry_only, last_entry_only, everything_added, side_of_balance

    def view(self, problem: Ledger, part: int) -> Mapping[str, Any]:
        has_cents = problem.known_cents % 100 or any(entry.cents % 100 for entry in problem.entries)
        return {"dollars": lambda cents: money(Rounded(cents, 2) if has_cents else cents // 100)}
