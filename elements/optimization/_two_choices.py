"""Two separate choices, each with its own function and range, and the sum of the two best quantities.

One optimum is at a stationary point or at the better end, so always trying one of those would be right half of the
time. With two, each of the four ways to combine them is on offer, and is right one time in four.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from autosteer.element import Brief, Rng, crossed, nearest, require

from ._objective import Form, Objective, peaked_at

_LEAST_LEAD = 2  # of one end over the other, in dollars, which outweighs the rounding of logarithms


@dataclass(frozen=True)
class TwoChoices:
    maximize: bool
    form: Form
    functions: tuple[tuple[int, ...], ...]  # the coefficients of each
    ranges: tuple[tuple[int, int], ...]

    def objectives(self) -> list[Objective]:
        pairs = zip(self.functions, self.ranges, strict=True)
        return [Objective(self.maximize, self.form, terms, (limits,)) for terms, limits in pairs]


def draw_two_choices(rng: Rng, brief: Brief) -> TwoChoices:
    family = brief.sizes["family"]
    if family == "root" and brief.evenly((False, True)):
        family = "log"
    first, second = _objective(rng, brief, family), _objective(rng, brief, family)
    return TwoChoices(
        first.maximize, first.form, (first.coefficients, second.coefficients), first.ranges + second.ranges
    )


def _objective(rng: Rng, brief: Brief, family: str) -> Objective:
    """The stationary point and the better end come first, and then a function that makes either one the optimum."""
    start, gap = rng.between(*brief.sizes["start"]), rng.between(*brief.sizes["gap"])
    stationary, end = rng.shuffled((start, start + gap))
    form: Form = "root" if family == "root" else "log" if family == "log" else "polynomial"
    gain = Objective(True, form, (*_terms(rng, family, stationary, end, is_inside=rng.coin()), 0), ())
    away = 1 if end < stationary else -1
    beyond = [stationary + away * distance for distance in range(1, gap + 4)]
    worse = [point for point in beyond if point > 0 and gain.height(point) <= gain.height(end) - _LEAST_LEAD]
    require(worse, "no other end is worse")
    low, high = sorted((end, rng.choice(worse)))
    maximize = brief.type == "maximize_two"
    terms = [term if maximize else -term for term in gain.coefficients[:-1]]
    bare = Objective(maximize, form, (*terms, 0), ((gain.to_x(low), gain.to_x(high)),))
    # The constant keeps the highest value under twice the lowest, so that no story favors one shape.
    least, most = min(bare.candidates().values()), max(bare.candidates().values())
    constant = rng.whole(brief.ranges["floor"]) + (most - 2 * least) // 10 * 10
    require(constant, "the formula would have a term of zero")
    return replace(bare, coefficients=(*terms, constant))


def _terms(rng: Rng, family: str, stationary: int, end: int, is_inside: bool) -> list[int]:
    """All coefficients but the constant, of a function that is higher at the stationary point or else at the end."""
    sign, gap = -1 if is_inside else 1, abs(end - stationary)
    if family == "cubic":
        # Past its trough, a cubic regains its peak in half the distance between them.
        distance = rng.choice([each for each in range(2, gap) if sign * (2 * gap - 3 * each) > 0])
        shape, scale = peaked_at(stationary, stationary + (distance if end > stationary else -distance)), 1
    elif family == "log":
        shape, scale = (2 * sign, -sign * stationary), rng.between(100, 400, 10)
    else:
        shape = sign, -2 * sign * stationary
        scale = rng.between(2, 9) if family == "quadratic" else rng.between(10, 95, 5)
    return [scale * coefficient for coefficient in shape]


def _best_of(objective: Objective, points: Sequence[int]) -> int:
    return (max if objective.maximize else min)(points, key=objective.height)


def _stationary(objective: Objective) -> int:
    return _best_of(objective, objective.stationary())


def _better_end(objective: Objective) -> int:
    return _best_of(objective, objective.ends())


def wrong_totals(problem: TwoChoices) -> list[tuple[str, int]]:
    """In either choice or both, the stationary point is taken for the better end, or the reverse."""
    mistakes, quantities = [], []
    for objective in problem.objectives():
        inside, end = _stationary(objective), _better_end(objective)
        is_inside = _best_of(objective, (inside, end)) == inside
        mistakes.append("wrong_end_point" if is_inside else "wrong_stationary_point")
        quantities.append([objective.to_x(point) for point in ((inside, end) if is_inside else (end, inside))])
    return crossed(mistakes[0], mistakes[1], lambda one, other: quantities[0][one] + quantities[1][other], 0)


def _nearest_total(problem: TwoChoices, options: Sequence[int], point: Callable[[Objective], int]) -> list[int]:
    return nearest(options, sum(objective.to_x(point(objective)) for objective in problem.objectives()))


def stationary_points(problem: TwoChoices, options: Sequence[int]) -> list[int]:
    """Goes to the stationary point, or the better of two, and never looks at the ends."""
    return _nearest_total(problem, options, _stationary)


def better_ends(problem: TwoChoices, options: Sequence[int]) -> list[int]:
    """Goes to the better end of each range, and never looks inside it."""
    return _nearest_total(problem, options, _better_end)


def lower_limits(problem: TwoChoices, options: Sequence[int]) -> list[int]:
    """Goes to the lower end of each range."""
    return _nearest_total(problem, options, lambda each: each.ends()[0])


def upper_limits(problem: TwoChoices, options: Sequence[int]) -> list[int]:
    """Goes to the upper end of each range."""
    return _nearest_total(problem, options, lambda each: each.ends()[1])


def middles_of_ranges(problem: TwoChoices, options: Sequence[int]) -> list[int]:
    """Goes to the middle of each range."""
    return nearest(options, sum(map(sum, problem.ranges)) / 2)


def leading_terms(problem: TwoChoices, options: Sequence[int]) -> list[int]:
    """Goes to the end of each range that the fastest-growing term favors."""
    return _nearest_total(problem, options, lambda each: each.ends()[(each.coefficients[0] > 0) == each.maximize])


RULES = stationary_points, better_ends, lower_limits, upper_limits, middles_of_ranges, leading_terms
