from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, money, require, table

from ._budget_rules import RULES
from ._budgets import ClarkeVote, Ledger, clarke, clarke_taxes
from ._model import expectation

CLASSES = ("exact", "no_deficit", "no_expected_deficit", "expected_deficit")
CONFUSIONS = {
    frozenset({"exact", "no_deficit"}): "weak_taken_for_strong",
    frozenset({"no_deficit", "no_expected_deficit"}): "average_taken_for_always",
}


def draw_vote(rng: Rng, size: int, stake: int, step: int, breaks_even: bool) -> ClarkeVote:
    # Close totals make several participants pivotal.
    totals = rng.integers(size * stake, size * stake + stake // 3 - 1, size - 1)
    require(totals.count(max(totals)) == 1, "the vote ties")
    columns = [[step * value for value in rng.split(total, size, stake // 5)] for total in totals]
    values = tuple(zip(*columns, strict=True))
    taxes = clarke_taxes(values)
    revenue = sum(taxes)
    require(max(taxes) < revenue, "fewer than two pay")
    require(2 * revenue > step * stake, "a cost near the taxes would be too small for the story")
    steps = revenue // step
    balance = 0 if breaks_even else rng.between(1, 4 * steps // 5) * rng.choice((1, -1))
    return ClarkeVote(values, step * (steps - balance))


def draw_ledger(rng: Rng, size: int, stake: int, step: int, wanted: str) -> Ledger:
    signs = {"exact": [], "no_deficit": [1] * rng.between(1, 2)}.get(wanted, [1, -1])
    balances = rng.shuffled([sign * rng.between(1, stake // 4) for sign in signs] + [0] * (size - len(signs)))
    chances = tuple(5 * share for share in rng.split(20, size, 2))
    if (expectation(balances, chances) < 0) != (wanted == "expected_deficit"):
        balances = tuple(-balance for balance in balances)
    costs, payments = [], []
    for balance in balances:
        cost, rebate = rng.between(stake, size * stake), rng.between(stake // 5, stake)
        row = [*rng.split(cost + balance + rebate, size - 1, stake // 8), -rebate]
        costs.append(step * cost)
        payments.append(rng.shuffled([step * amount for amount in row]))
    return Ledger(chances, tuple(costs), tuple(payments))


def ledger_table(ledger: Ledger, people: Sequence[str]) -> str:
    rows = []
    for case, payments in enumerate(ledger.payments):
        flows = [f"pays {money(paid)}" if paid > 0 else f"receives {money(-paid)}" for paid in payments]
        rows.append([str(case + 1), f"{ledger.chances[case]}%", money(ledger.costs[case]), *flows])
    return table(["case", "probability", "cost", *people], rows)


def vote_table(vote: ClarkeVote, member: str, choices: Sequence[str], people: Sequence[str]) -> str:
    """What each alternative is worth to each person. Spare `choices` go unused."""
    rows = [[people[voter], *map(money, row)] for voter, row in enumerate(vote.values)]
    return table([member, *choices[: len(vote.values[0])]], rows)


class BudgetBalance(AnswerElement[Ledger | ClarkeVote]):
    """Work out whether what a mechanism collects matches what it pays out."""

    id = "4.3.d"
    title = "Budget Balanced"
    module = "4.3"
    prerequisites = ("add_sub", "compute_expectations")
    types = {
        "classify": "Whether the budget balances exactly, and if not, whether it falls short at times or on average.",
        "clarke_surplus": "The surplus or deficit that a Clarke tax leaves after a stated cost.",
    }
    levels = (
        Level("Three participants, with three cases or two alternatives.", participants=3),
        Level("Four participants, with four cases or three alternatives.", participants=4),
        Level("Five participants, with five cases or four alternatives.", participants=5),
    )
    mistakes = {
        "weak_taken_for_strong": "Confuses never paying out more than is collected with breaking exactly even.",
        "average_taken_for_always": "Confuses having no deficit on average with having none in any case.",
        "balance_miscounted": "Gets the sign of one case's balance, or of the average, wrong.",
        "sign_flipped": "Takes a surplus for a deficit, or the reverse.",
        "tax_miscounted": "Leaves out one participant's tax, or counts it twice.",
        "tax_miscounted_and_sign_flipped": "Miscounts a tax, and flips the sign.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 5 if type == "clarke_surplus" else 4

    def draw(self, rng: Rng, brief: Brief) -> Ledger | ClarkeVote:
        size, span = brief.sizes["participants"], brief.ranges["stake"]
        step, stake = int(span.step), rng.whole(span) // int(span.step)
        if brief.type == "clarke_surplus":
            return draw_vote(rng, size, stake, step, brief.evenly(range(brief.options)) == 0)
        return draw_ledger(rng, size, stake, step, brief.evenly(CLASSES))

    def solve(self, problem: Ledger | ClarkeVote) -> str | int:
        """Takes receipts less payouts and cost. A Clarke tax is the others' best total less their total as chosen."""
        if isinstance(problem, ClarkeVote):
            return sum(clarke_taxes(problem.values)) - problem.cost
        balances = problem.balances
        if min(balances) >= 0:
            return "no_deficit" if any(balances) else "exact"
        average = expectation(balances, problem.chances)
        require(abs(average) >= 1, "the average is nearly zero")
        return "no_expected_deficit" if average > 0 else "expected_deficit"

    def check(self, problem: Ledger | ClarkeVote) -> str | int:
        """Keeps separate accounts of money in and out, and reruns the vote without each participant."""
        if isinstance(problem, ClarkeVote):
            rows = problem.values
            chosen = max(range(len(rows[0])), key=lambda choice: sum(row[choice] for row in rows))
            reruns = sum(max(map(sum, zip(*rows[:who], *rows[who + 1 :], strict=True))) for who in range(len(rows)))
            return reruns - (len(rows) - 1) * sum(row[chosen] for row in rows) - problem.cost
        income = [sum(max(paid, 0) for paid in row) for row in problem.payments]
        spent = [
            cost + sum(max(-paid, 0) for paid in row) for cost, row in zip(problem.costs, problem.payments, strict=True)
        ]
        cases = list(zip(problem.chances, income, spent, strict=True))
        if all(got >= out for _, got, out in cases):
            return "exact" if income == spent else "no_deficit"
        covered = sum(chance * got for chance, got, _ in cases) >= sum(chance * out for chance, _, out in cases)
        return "no_expected_deficit" if covered else "expected_deficit"

    def distractors(self, problem: Ledger | ClarkeVote, rng: Rng) -> Iterator[tuple[str, str | int]]:
        key = self.solve(problem)
        if isinstance(problem, Ledger):
            for other in CLASSES:
                if other != key:
                    yield CONFUSIONS.get(frozenset({str(key), other}), "balance_miscounted"), other
            return
        taxes, balance = clarke_taxes(problem.values), int(key)
        # A slip must be a balance that could itself have been drawn.
        slips = [balance + sign * tax for tax in taxes if tax for sign in (1, -1)]
        slips = [slip for slip in slips if slip != -balance and 0 < 5 * abs(slip) <= 4 * sum(taxes)]
        require(slips, "every slip is zero or out of range")
        if not balance:
            sizes = sorted({abs(slip) for slip in slips})
            require(len(sizes) > 1, "too few slips differ")
            yield from (("tax_miscounted", sign * size) for size in rng.sample(sizes, 2) for sign in (1, -1))
            return
        slip = rng.choice(slips)
        yield "weak_taken_for_strong", 0
        yield "sign_flipped", -balance
        yield "tax_miscounted", slip
        yield "tax_miscounted_and_sign_flipped", -slip

    def suits_story(self, problem: Ledger | ClarkeVote, brief: Brief) -> bool:
        """The project costs at least a third of the smallest stake, or it would not be worth a vote."""
        return isinstance(problem, Ledger) or 3 * problem.cost >= brief.ranges["stake"].low

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Ledger | ClarkeVote]]:
        return RULES[type]

    def view(self, problem: Ledger | ClarkeVote, part: int) -> Mapping[str, Any]:
        if isinstance(problem, ClarkeVote):
            return {"terms": partial(vote_table, problem)}
        return {"terms": partial(ledger_table, problem)}

    def workings(self, problem: Ledger | ClarkeVote) -> Mapping[str, Any]:
        if isinstance(problem, Ledger):
            return {"average": expectation(problem.balances, problem.chances)}
        chosen, pivots = clarke(problem.values)
        return {"chosen": chosen, "pivots": pivots, "totals": list(map(sum, zip(*problem.values, strict=True)))}
