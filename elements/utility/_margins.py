"""The three kinds of utility whose slope `marginal_utility` asks for, and how each is drawn."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng, require

from ..micro import _draw
from ..micro._curves import Log, Power
from ..micro._forms import Ces, CobbDouglas, mrs
from ..micro._reals import power
from ..micro._text import times

_HALF = Fraction(1, 2)
_WIDEST = Fraction(7, 5)
_RECIPES = ((1, 2), (2, 3), (3, 4), (3, 5), (4, 5))


@dataclass(frozen=True)
class OneGood:
    """The curve applies to what there is above a minimum, so marginal utility can lie on either side of the average."""

    curve: Power | Log
    minimum: int
    bundle: tuple[int]
    asked = 0

    @property
    def utility(self) -> Fraction:
        return self.curve.value(self.bundle[0] - self.minimum)

    def slope(self, good: int) -> Fraction:
        return self.curve.slope(self.bundle[0] - self.minimum)

    def formula(self, name: str) -> str:
        excess = f"{name} - {self.minimum}"
        return self.curve.formula(excess if isinstance(self.curve, Log) else f"({excess})")


@dataclass(frozen=True)
class TwoGoods:
    scale: int
    form: CobbDouglas | Ces
    minimums: tuple[int, int]
    bundle: tuple[int, int]
    asked: int

    @property
    def excess(self) -> tuple[int, int]:
        return self.bundle[0] - self.minimums[0], self.bundle[1] - self.minimums[1]

    @property
    def utility(self) -> Fraction:
        return self.scale * self.form.value(self.excess)

    def slope(self, good: int) -> Fraction:
        return self.scale * self.form.slopes(self.excess)[good]

    def formula(self, names: list[str]) -> str:
        excess = [f"({name} - {least})" if least else name for name, least in zip(names, self.minimums, strict=True)]
        return times(self.scale, self.form.formula(excess))


@dataclass(frozen=True)
class Mixing:
    """Utility is proportional to the square root of what is left of a mix once some is set aside."""

    parts: tuple[int, int]
    set_aside: int
    benchmark: int  # an amount left, whose utility is `score`
    score: int
    bundle: tuple[int, int]
    asked: int

    def enough_for(self, good: int) -> Fraction:
        return Fraction(self.bundle[good] * sum(self.parts), self.parts[good])

    @property
    def limit(self) -> int:
        return min((0, 1), key=self.enough_for)

    @property
    def curve(self) -> Power:
        return Power(self.score / power(self.benchmark, _HALF), _HALF)

    @property
    def utility(self) -> Fraction:
        return self.curve.value(self.enough_for(self.limit) - self.set_aside)

    def slope(self, good: int) -> Fraction:
        """If this good is the one that runs out."""
        return self.curve.slope(self.enough_for(good) - self.set_aside) * sum(self.parts) / self.parts[good]


Stock = OneGood | TwoGoods | Mixing


def _require_near_average(problem: Stock, is_above: bool) -> None:
    ratio = problem.slope(problem.asked) * problem.bundle[problem.asked] / problem.utility
    require(
        1 < (ratio if is_above else 1 / ratio) < _WIDEST, "marginal utility is not just to this side of the average"
    )


def one_good(rng: Rng, brief: Brief) -> OneGood:
    is_log, is_above = brief.evenly((True, False, False)), brief.evenly((True, False))
    amount, scale = rng.whole(brief.ranges["amount"]), Fraction(rng.between(120, 900), 10)
    curve = Log(scale) if is_log else Power(Fraction(round(scale)), Fraction(rng.between(6, 15), 20))
    problem = OneGood(curve, rng.between(2, amount * 3 // 4), (amount,))
    require(problem.slope(0) * 20 % 1 != 0, "the key is rounder than the other options")
    _require_near_average(problem, is_above)
    return problem


def two_goods(rng: Rng, brief: Brief) -> TwoGoods:
    asked, is_ces, scale = brief.evenly((0, 1)), brief.evenly((True, False)), rng.between(6, 40)
    if is_ces:
        weight = Fraction(rng.choice((5, 6, 7, 8, 12, 13, 14, 15)), 20)
        form = Ces((weight, 1 - weight), rng.choice(_draw.CURVATURES))
        bundle = rng.whole(brief.ranges["amount"]), rng.whole(brief.ranges["amount"])
        require(1 / _WIDEST < mrs(form, bundle) < _WIDEST, "one good is plainly worth more")
        return TwoGoods(scale, form, (0, 0), bundle, asked)
    # Each average and each marginal utility is total utility over one of these four numbers, which are drawn alike.
    typical = rng.whole(brief.ranges["amount"])
    x, y, for_x, for_y = rng.sample(range(typical * 3 // 4, typical * 5 // 4 + 1), 4)
    a, b = _draw.unlike(rng, 5, 12, Fraction(1, 20))
    minimums = round(x - a * for_x), round(y - b * for_y)
    require(min(minimums) > 0, "a good has no minimum")
    return TwoGoods(scale, CobbDouglas((a, b)), minimums, (x, y), asked)


def mixing(rng: Rng, brief: Brief) -> Mixing:
    """The good asked about is in surplus one time in four, as zero is one of four options."""
    asked, is_above = brief.evenly((0, 1)), brief.evenly((True, False))
    limit = brief.evenly((asked, asked, asked, 1 - asked))
    first, second = rng.shuffled(rng.choice(_RECIPES))
    made = rng.whole(brief.ranges["amount"]) * 3 // 2
    x, y = (
        round(Fraction(made * part * (100 if good == limit else rng.between(108, 125)), 100 * (first + second)))
        for good, part in enumerate((first, second))
    )
    benchmark, score = 5 * rng.between(made // 10 + 1, made // 5 + 1), rng.between(50, 100, 5)
    problem = Mixing((first, second), rng.between(made // 4, made * 2 // 3), benchmark, score, (x, y), asked)
    require(problem.enough_for(limit) < problem.enough_for(1 - limit), "rounding moved the limit")
    require(problem.enough_for(limit) >= problem.set_aside + 2, "next to nothing is left")
    _require_near_average(problem, is_above)
    return problem
