from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import cost, mrs
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._exchange import Exchange, unlike_shares
from ._exchange_check import tangency
from ._plan import Plan


def one_for_one(problem: Plan, options: Sequence[Exact]) -> list[Exact]:
    """Takes the price to be one."""
    return nearest(options, problem.answer_at(1))


def scarcity_only(problem: Plan, options: Sequence[Exact]) -> list[Exact]:
    """Takes the price to be the ratio of the totals."""
    return nearest(options, problem.answer_at(Fraction(*reversed(problem.economy.totals))))


def rate_at_the_endowment(problem: Plan, options: Sequence[Exact]) -> list[Exact]:
    """Takes the price to be the first person's marginal rate of substitution before trade."""
    return nearest(options, problem.answer_at(mrs(problem.economy.tastes(0), problem.owned)))


def old_prices(problem: Plan, options: Sequence[Exact]) -> list[Exact]:
    """Takes the price to be the one that clears the market without a transfer."""
    return nearest(options, problem.answer_at(problem.economy.clearing_price(problem.owned)))


class WelfareTheorem2(AnswerElement[Plan]):
    """Find the price and the lump-sum transfer that make a chosen efficient allocation a competitive equilibrium."""

    title = "Second Welfare Theorem"
    module = "steer_me/5.1"
    prerequisites = ("welfare_theorem_1", "deriving_demand")
    types = {"default": "The supporting price, or the signed transfer, in units of the second good."}
    levels = (
        "The price that supports the efficient allocation with a given amount of one good.",
        "The transfer that leads to that allocation.",
        "No formula: constant budget shares, and a goal for the division of wealth at the new prices.",
    )
    mistakes = {
        "old_prices_used": "Uses the price that would clear the market without a transfer.",
        "miscalculated": "Slips in solving for the price or the transfer.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Plan:
        sign = brief.evenly((-1, 1))
        own_x, own_y, other_x, other_y = (rng.whole(brief.ranges["amount"]) for _ in range(4))
        economy = Exchange(unlike_shares(rng), (own_x + other_x, own_y + other_y))
        percent, step = rng.between(25, 75, 5), int(brief.ranges["amount"].step)
        target = percent if brief.level == 3 else economy.totals[0] * percent // (100 * step) * step
        plan = Plan(economy, (own_x, own_y), "wealth" if brief.level == 3 else "amount", target, brief.level == 1)
        require(Fraction(2, 5) < plan.price < Fraction(5, 2), "the goods are not of like worth")
        if sign * plan.transfer_at(plan.price) < 0:  # the same plan, seen from the other side
            whole = 100 if brief.level == 3 else economy.totals[0]
            other = Exchange((economy.shares[1], economy.shares[0]), economy.totals)
            plan = Plan(other, (other_x, other_y), plan.goal, whole - target, plan.asks_price)
        transfer, held = abs(plan.transfer_at(plan.price)), plan.owned[1]
        require(economy.totals[1] < 20 * transfer, "the transfer is slight")
        require(3 * transfer < 2 * (held if sign < 0 else economy.totals[1] - held), "the payer is left too little")
        return plan

    def solve(self, problem: Plan) -> Fraction:
        """The common rate of substitution at the target, and the target's value less the endowment's."""
        return settled(problem.answer_at(problem.price), problem.decimals)

    def check(self, problem: Plan) -> Fraction:
        """Searches for the tangency; or tries transfers, clearing the market after each, until the goal is met."""
        (x, y), (all_x, all_y) = problem.owned, problem.economy.totals
        if problem.goal == "amount":
            held, rate = tangency(problem.economy, problem.target)
            paid = rate * (problem.target - x) + held - y
            return _check.measured(rate, 2) if problem.asks_price else _check.measured(paid, 1)
        own, other = map(float, problem.economy.shares)

        def percent_after(transfer: float) -> float:
            def wealths(price: float) -> tuple[float, float]:
                return price * x + y + transfer, price * (all_x - x) + all_y - y - transfer

            price = _check.root(lambda p: own * wealths(p)[0] + other * wealths(p)[1] - p * all_x, 0, 1000)
            return 100 * wealths(price)[0] / sum(wealths(price))

        return _check.measured(_check.root(lambda paid: percent_after(paid) - problem.target, -y, all_y - y), 1)

    def distractors(self, problem: Plan, rng: Rng) -> list[tuple[str, Fraction]]:
        """The old price's answer shows which side the key is on, so it is often left out."""
        old = problem.answer_at(problem.economy.clearing_price(problem.owned))
        lure = Lure("old_prices_used", old) if rng.below(5) else None
        return Ladder("miscalculated", (2, 14), problem.decimals).around(problem.answer_at(problem.price), lure, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Plan]]:
        return one_for_one, scarcity_only, rate_at_the_endowment, old_prices

    def workings(self, problem: Plan) -> Mapping[str, Any]:
        prices = problem.price, 1
        return {"needed": cost(prices, problem.bundle), "endowed": cost(prices, problem.owned)}
