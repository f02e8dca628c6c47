from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Rng, crossed, money, require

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


def _cents(rng: Rng, item: Sequence[Any], level: int) -> int:
    """An amount with no step, unlike a fee or a gift, runs to the cent above level 1."""
    if len(item) > 3:
        return 100 * rng.between(item[1], item[2], item[3])
    return 100 * rng.between(item[1], item[2]) + (rng.below(100) if level > 1 else 0)


def _in_dollars(cents: int) -> str:
    return money(cents // 100)


def _to_the_cent(cents: int) -> str:
    """No amount here is negative."""
    return f"{money(cents // 100)}.{str(cents % 100).zfill(2)}"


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
        level, receipts, payments = brief.level, brief.words["receipts"], brief.words["payments"]
        entries, net, lowest = [], 0, 0
        for place in rng.sample(range(len(receipts) + len(payments)), _ENTRIES[level]):
            incoming = place < len(receipts)
            label = place if incoming else place - len(receipts)
            cents = _cents(rng, (receipts if incoming else payments)[label], level)
            entries.append(Entry(incoming, label, cents))
            net += cents if incoming else -cents
            if net < lowest:
                lowest = net
        pending = None
        if level == 3:
            incoming = rng.coin()
            pending = Entry(incoming, 0, _cents(rng, brief.words["due" if incoming else "owed"], level))
        balance = 100 * rng.whole(brief.ranges["balance"]) + (rng.below(100) if level > 1 else 0)
        opening_known = brief.type == "running_total"
        require((balance if opening_known else balance - net) + lowest > 0, "the balance is overdrawn")
        return Ledger(opening_known, balance, tuple(entries), pending)

    def solve(self, problem: Ledger) -> int:
        """Nets the entries, and adds the result to the opening balance or takes it from the closing one. In cents."""
        total = problem.known_cents
        for entry in problem.entries:
            total += entry.cents if entry.incoming == problem.opening_known else -entry.cents
        return total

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
        has_cents = problem.known_cents % 100 or any(entry.cents % 100 for entry in problem.entries)
        return {"dollars": _to_the_cent if has_cents else _in_dollars}
