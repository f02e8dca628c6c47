from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, require
from autosteer.scenarios.crossed_mistakes import BOTH_MISTAKES, crossed
from autosteer.wording.numbers import Rounded, money

_ENTRIES = {1: 2, 2: 4, 3: 7}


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
        "A balance and two entries, in whole dollars.",
        "Four entries, with cents.",
        "Seven entries, and an amount that does not count.",
    )
    mistakes = {
        "sign_flipped": "Adds an entry that should be subtracted, or the reverse.",
        "term_dropped": "Leaves out one of the entries.",
        "carry_slip": "Is out by one in a single column, through a carry or a borrow.",
        "irrelevant_figure_used": "Counts money that has not changed hands.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Ledger:
        def cents(low: int, high: int, step: int = 0) -> int:
            """An amount with no step, unlike a fee or a gift, runs to the cent above level 1."""
            return 100 * rng.between(low, high, step or 1) + (rng.below(100) if brief.level > 1 and not step else 0)

        receipts, payments = brief.words["receipts"], brief.words["payments"]
        items = [(True, label, item) for label, item in enumerate(receipts)]
        items += [(False, label, item) for label, item in enumerate(payments)]
        chosen = rng.sample(items, _ENTRIES[brief.level])
        entries = tuple([Entry(incoming, label, cents(*item[1:])) for incoming, label, item in chosen])
        pending = None
        if brief.level == 3:
            incoming = rng.coin()
            pending = Entry(incoming, 0, cents(*brief.words["due" if incoming else "owed"][1:]))
        balance = 100 * rng.whole(brief.ranges["balance"]) + (rng.below(100) if brief.level > 1 else 0)
        ledger = Ledger(brief.type == "running_total", balance, entries, pending)
        opening = ledger.known_cents if ledger.opening_known else self.solve(ledger)
        require(min(accumulate(map(Entry.change, entries), initial=opening)) > 0, "the balance is overdrawn")
        return ledger

    def solve(self, problem: Ledger) -> int:
        """Nets the entries, and adds the result to the opening balance or takes it from the closing one. In cents."""
        net = sum(map(Entry.change, problem.entries))
        return problem.known_cents + (net if problem.opening_known else -net)

    def check(self, problem: Ledger) -> int:
        """Balances the two sides of an account: opening plus receipts equals closing plus payments."""
        debits = [entry.cents for entry in problem.entries if entry.incoming]
        credits = [entry.cents for entry in problem.entries if not entry.incoming]
        (debits if problem.opening_known else credits).append(problem.known_cents)
        return abs(sum(debits) - sum(credits))

    def distractors(self, problem: Ledger, rng: Rng) -> Iterable[tuple[str, int]]:
        direction = 1 if problem.opening_known else -1
        change = direction * rng.choice(problem.entries).change()
        if rng.below(5) < 3:
            mistake, error = "sign_flipped", -2 * change
        elif problem.pending:
            mistake, error = "irrelevant_figure_used", direction * problem.pending.change()
        else:
            mistake, error = "term_dropped", -change
        key, slip = self.solve(problem), rng.choice((-10_000, -1_000, 1_000, 10_000))
        require(key > abs(error) + abs(slip), "an option could be negative")
        return crossed(mistake, "carry_slip", lambda misread, slipped: key + misread * error + slipped * slip, 0)

    def view(self, problem: Ledger, part: int) -> Mapping[str, Any]:
        whole = all(entry.cents % 100 == 0 for entry in problem.entries) and problem.known_cents % 100 == 0
        return {"dollars": lambda cents: money(cents // 100 if whole else Rounded(cents, 2))}
