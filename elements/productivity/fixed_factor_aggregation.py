from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._curves import Quadratic
from ..micro._forms import ONE
from ..micro._reals import settled, to_figures
from ..micro._rungs import Lure
from ._ratio_rungs import toward

_CLASSIC = "prices_left_out"


@dataclass(frozen=True)
class Group:
    firms: int
    price: Fraction  # of their output
    product: Quadratic  # of each firm

    @property
    def choke(self) -> Fraction:
        return self.price * self.product.first_slope

    @property
    def response(self) -> Fraction:
        """How much less the whole group takes for each dollar of rent."""
        return self.firms / (2 * self.product.bend * self.price)

    def each_takes(self, rent: Fraction) -> Fraction:
        return self.product.at_slope(rent / self.price)


@dataclass(frozen=True)
class Market:
    groups: tuple[Group, ...]
    holdings: tuple[Fraction, ...]  # of the owners
    asked: int | None  # the group whose firms' use is asked for, or else the rent is

    @property
    def average(self) -> Fraction:
        return Fraction(sum(self.holdings), sum(group.firms for group in self.groups))

    def rent_among(self, groups: Sequence[Group]) -> Fraction:
        unmet = sum(group.response * group.choke for group in groups) - sum(self.holdings)
        return Fraction(unmet, sum(group.response for group in groups))

    @cached_property
    def rent(self) -> Fraction:
        """Counting a negative demand, or leaving out a positive one, can only lower the rent."""
        keenest = sorted(self.groups, key=lambda group: -group.choke)
        return max(self.rent_among(keenest[: size + 1]) for size in range(len(keenest)))

    @cached_property
    def result(self) -> Fraction:
        return self.rent if self.asked is None else self.groups[self.asked].each_takes(self.rent)

    @cached_property
    def at_one_price(self) -> Fraction:
        """The result if marginal products were equal, as they would be if every group sold at the average price."""
        price = sum(group.price for group in self.groups) * ONE / len(self.groups)
        return replace(self, groups=tuple(replace(group, price=price) for group in self.groups)).result


def _group(rng: Rng, brief: Brief, rent: Fraction, is_active: bool) -> Group:
    price, amount = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["amount"])
    first = to_figures(rent / price * (rng.between(130, 280) if is_active else rng.between(60, 85)) / 100, 2)
    fall = first - rent / price if is_active else first / 2
    return Group(rng.between(4, 30), price, Quadratic(first, to_figures(fall / amount / 2, 2)))


def prices_averaged(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Equates the marginal products, and values them at the average price."""
    return nearest(options, problem.at_one_price)


def equal_split(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Gives every firm the same amount, and takes the rent from what the last unit is then worth to the first group."""
    amount, first = problem.average, problem.groups[0]
    return nearest(options, first.price * first.product.slope(amount) if problem.asked is None else amount)


def half_the_top_bid(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that the rent is half of the most that anyone would pay."""
    rent = max(group.choke for group in problem.groups) / 2
    return nearest(options, rent if problem.asked is None else problem.groups[problem.asked].each_takes(rent))


class FixedFactorAggregation(AnswerElement[Market]):
    """Find the rent that clears a fixed stock of a factor, and how the stock is divided among firms."""

    title = "Aggregation of Fixed Factor Supply"
    module = "steer_me/4.2"
    prerequisites = ("profit_maximization", "linear_system_eq")
    types = {"default": "The competitive rent, or the amount that one firm uses."}
    levels = (
        "The rent, from two groups' marginal products and output prices.",
        "One firm's use, from two groups' production functions.",
        "No formula: the rent with several owners and three groups, of which up to two are priced out.",
    )
    mistakes = {
        _CLASSIC: "Equates marginal products instead of their values, as if all sold at the average price.",
        "demand_misjudged": "Makes one group's demand a little too large or too small.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Market:
        rent, active = rng.fraction(brief.ranges["rent"]), [True, True]
        if brief.level == 3:
            priced_out = brief.evenly((0, 0, 1, 1, 2))
            active = list(rng.shuffled([place >= priced_out for place in range(3)]))
        groups = tuple(_group(rng, brief, rent, is_active) for is_active in active)
        require(len({group.price for group in groups}) == len(groups), "two groups sell at one price")
        stock = to_figures(sum(group.firms * group.each_takes(rent) for group in groups), 2)
        parts = rng.split(20, 3, 3) if brief.level == 3 else [20]
        holdings = tuple(to_figures(stock * part / 20, 2) for part in parts)
        problem = Market(groups, holdings, rng.below(2) if brief.level == 2 else None)
        require(problem.result > 0, "the firm is priced out")
        gaps = (abs(group.each_takes(problem.rent) / problem.average - 1) for group in groups)
        require(min(gaps) > 0.1, "an equal split is nearly right")
        return problem

    def solve(self, problem: Market) -> Fraction:
        """Adds the straight demand curves of the groups that rent, and sets the sum equal to the stock."""
        return settled(problem.result, 2)

    def check(self, problem: Market) -> Fraction:
        """Searches for the rent at which the firms' best amounts, each found by a search, use up the stock."""

        def best(group: Group, rent: float) -> float:
            output, price = _check.of_one(group.product), float(group.price)

            def gain(amount: float) -> float:
                return price * _check.slope(output, amount, 0.1) - rent

            return _check.root(gain, 0, 1e5) if gain(0) > 0 else 0

        stock = float(sum(problem.holdings))
        rent = _check.root(lambda at: sum(each.firms * best(each, at) for each in problem.groups) - stock, 0, 2e4)
        return _check.measured(rent if problem.asked is None else best(problem.groups[problem.asked], rent), 2)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Fraction]]:
        percent = 3 if problem.asked is None else 6
        require(abs(problem.at_one_price / problem.result - 1) * 25 < percent, "leaving out the prices is far off")
        return toward(problem.result, Lure(_CLASSIC, problem.at_one_price), "demand_misjudged", percent, rng, 2)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        return prices_averaged, equal_split, half_the_top_bid
