from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate, product
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, highest, require

from .._siblings import other_steps, require_told_apart

TENTHS = 10
# From the days left, the stock and the state of demand to the places on the menu that may be chosen.
Policy = Callable[[int, int, int], Iterable[int]]


@dataclass(frozen=True)
class Season:
    days: int
    stock: int
    prices: tuple[int, ...]  # rising
    buyers: tuple[tuple[int, ...], ...]  # in a day, by state of demand, then price
    moves: tuple[tuple[int, ...], ...]  # by today's state, the chance of each tomorrow, in tenths
    start: int  # the first day's state
    salvage: int  # for each unit left at the end

    def revenue(self, policy: Policy) -> Fraction:
        """The most that can be expected within a policy. It counts in whole numbers, which gain a digit a day."""

        @cache
        def best(days: int, stock: int, state: int) -> int:
            if not days or not stock:
                return self.salvage * stock
            return max(charging(place, days, stock, state) for place in policy(days, stock, state))

        def charging(place: int, days: int, stock: int, state: int) -> int:
            sold = min(stock, self.buyers[state][place])
            return int(TENTHS**days) * sold * self.prices[place] + later(days - 1, stock - sold, state)

        @cache
        def later(days: int, stock: int, state: int) -> int:
            return sum(chance * best(days, stock, then) for then, chance in enumerate(self.moves[state]))

        return Fraction(best(self.days, self.stock, self.start), TENTHS**self.days)

    def opening_at(self, first: int) -> Fraction:
        return self.revenue(lambda days, *_: [first] if days == self.days else range(len(self.prices)))

    @cached_property
    def best_revenue(self) -> Fraction:
        return self.revenue(lambda *_: range(len(self.prices)))


def _buyers(rng: Rng, prices: Sequence[int], states: int) -> tuple[tuple[int, ...], ...]:
    """Each cut in price wins enough buyers that most prices are best at some shadow price of stock."""
    rows, at_top = list[tuple[int, ...]](), rng.between(1, 2)
    for state in range(states):
        gains = [rng.between(1, 2 + state) + cut // 2 for cut in range(len(prices) - 1)]
        row = tuple(accumulate(gains, initial=at_top))[::-1]
        require(not rows or all(map(int.__gt__, row, rows[-1])), "a stronger market has no more buyers")
        rows.append(row)
        at_top += rng.between(1, 3)
    return tuple(rows)


def _moves(rng: Rng, states: int) -> tuple[tuple[int, ...], ...]:
    """Demand is likelier to stay as it is than to move to any one other state."""
    rows = []
    for state in range(states):
        stay = rng.between(TENTHS // states + 1, TENTHS - states)
        others = rng.split(TENTHS - stay, states - 1, least=1)
        rows.append((*others[:state], stay, *others[state:]))
    return tuple(rows)


def best_price_for_today(problem: Season) -> Fraction:
    """Charges, each day, what brings in the most on that day."""

    def myopic(days: int, stock: int, state: int) -> list[int]:
        takings = [
            min(stock, buyers) * price for buyers, price in zip(problem.buyers[state], problem.prices, strict=True)
        ]
        return highest(range(len(takings)), takings.__getitem__)[-1:]

    return problem.revenue(myopic)


def one_price_throughout(problem: Season) -> Fraction:
    """Keeps to the best single price."""

    def always(place: int) -> Policy:
        return lambda *_: [place]

    return max(problem.revenue(always(place)) for place in range(len(problem.prices)))


def even_pace(problem: Season) -> Fraction:
    """Charges, each day, the price that comes nearest to selling an equal share of what is left."""

    def paced(days: int, stock: int, state: int) -> list[int]:
        misses = [abs(days * buyers - stock) for buyers in problem.buyers[state]]
        return [misses.index(min(misses))]

    return problem.revenue(paced)


class DynamicPricing(AnswerElement[Season]):
    """Sell a scarce stock over some days, from a menu of prices, while demand moves between states."""

    title = "Dynamic Pricing"
    module = "advanced/1.1"
    published = False
    prerequisites = ("maximize_expected_utility", "backward_induction")
    types = {"default": "The expected revenue of the best pricing policy."}
    level_growth = 3
    levels = (
        Level("Two days, three prices and two states of demand.", days=2, prices=3, states=2),
        Level("Three days.", days=3, prices=3, states=2),
        Level("Four days.", days=4, prices=3, states=2),
        Level("Five days and three states.", days=5, prices=3, states=3),
        Level("Four prices.", days=5, prices=4, states=3),
        Level("Eight days.", days=8, prices=4, states=3),
        Level("Nine days, five prices and four states.", days=9, prices=5, states=4),
        Level("Eleven days and six prices.", days=11, prices=6, states=4),
        Level("Seventeen days.", days=17, prices=6, states=4),
    )
    mistakes = {"leftovers_misvalued": "Plans with a slightly higher or lower price for what is left at the end."}

    def draw(self, rng: Rng, brief: Brief) -> Season:
        days, count, states = (brief.sizes[size] for size in ("days", "prices", "states"))
        gaps = [rng.whole(brief.ranges["price_gap"]) for _ in range(count - 1)]
        prices = tuple(accumulate(gaps, initial=rng.whole(brief.ranges["lowest_price"])))
        buyers = _buyers(rng, prices, states)
        # Enough for a middling price on an average day, so that the stock is scarce but may not sell out.
        typical = days * sum(map(sum, buyers)) // (states * count)
        stock, salvage = rng.between(9 * typical // 10, 11 * typical // 10), rng.between(prices[0] // 5, prices[0] // 2)
        return Season(days, stock, prices, buyers, _moves(rng, states), rng.below(states), salvage)

    def solve(self, problem: Season) -> Fraction:
        """Backward induction over the days left, the stock and the state of demand, from the start outward."""
        return problem.best_revenue

    def check(self, problem: Season) -> Fraction:
        """Tabulates, for every stock, what the remaining days can add to selling it all for salvage."""
        states, stocks = range(len(problem.moves)), range(problem.stock + 1)
        gain = dict.fromkeys(product(states, stocks), Fraction(0))
        for _ in range(problem.days):
            ahead = {
                (state, stock): sum(gain[then, stock] * problem.moves[state][then] for then in states) / Fraction(10)
                for state, stock in gain
            }
            gain = {
                (state, stock): max(
                    (price - problem.salvage) * min(stock, buyers) + ahead[state, max(stock - buyers, 0)]
                    for price, buyers in zip(problem.prices, problem.buyers[state], strict=True)
                )
                for state, stock in gain
            }
        return problem.salvage * problem.stock + gain[problem.start, problem.stock]

    def distractors(self, problem: Season, rng: Rng) -> list[tuple[str, Fraction]]:
        shortcuts = [best_price_for_today(problem)]
        require(shortcuts[0] < problem.best_revenue, "the stock is not scarce")
        if problem.days > 2:
            shortcuts.append(one_price_throughout(problem))
        if problem.days > 3:
            shortcuts.append(even_pace(problem))
        require(problem.best_revenue not in shortcuts, "a heuristic is best")
        others = [replace(problem, salvage=problem.salvage + step).best_revenue for step in other_steps(rng)]
        require(max(shortcuts) < min(others), "a heuristic is close enough to point to an option")
        require_told_apart([problem.best_revenue, *others], shortcuts, decimals=2)
        return [("leftovers_misvalued", revenue) for revenue in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Season]]:
        """Over very few days, the later ones are most of the solution."""
        return (best_price_for_today, one_price_throughout, even_pace)[:level]

    def workings(self, problem: Season) -> Mapping[str, Any]:
        return {"openings": [problem.opening_at(place) for place in range(len(problem.prices))]}
