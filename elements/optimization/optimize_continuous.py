from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, RuleOfThumb, crossed, only, require

from ._objective import Form, Objective, peaked_at
from ._polynomials import derivative, written
from ._two_choices import RULES, TwoChoices, draw_two_choices, wrong_totals

# What each coefficient multiplies. Roots and logarithms are worked on the scale of √x.
_TERMS = {"polynomial": ("x³", "x²", "x", ""), "root": ("x", "√x", ""), "log": ("√x", " ln(x)", "")}


def _cubic(rng: Rng, low: int, high: int, peak: int, best: int) -> tuple[int, ...]:
    """One that is highest at `best`. Past its trough, a cubic regains its peak in half the distance between them."""
    troughs = []
    for end, points in (low, range(low + 1, peak - 1)), (high, range(peak + 2, high)):
        reach = 2 * abs(end - peak)
        if best == end:
            troughs += [point for point in points if 3 * abs(point - peak) < reach]
        elif best == peak:
            troughs += [point for point in points if 3 * abs(point - peak) > reach]
    require(troughs, "no cubic has this optimum")
    return peaked_at(peak, rng.choice(troughs))


def _terms(rng: Rng, family: str, points: tuple[int, ...], place: int) -> list[int]:
    """All coefficients but the constant, of a function that is highest at this place among the four points."""
    low, inner, outer, high = points
    stationary = inner if place % 2 else outer
    sign = -1 if points[place] == stationary else 1
    if family == "cubic":
        shape, scale = _cubic(rng, low, high, stationary, points[place]), rng.between(1, 2)
    elif family == "log":
        shape, scale = (2 * sign, -sign * stationary), rng.between(100, 400, 10)
    else:
        shape = sign, -2 * sign * stationary
        scale = rng.between(2, 9) if family == "quadratic" else rng.between(10, 95, 5)
    return [scale * coefficient for coefficient in shape]


def _two_ranges(rng: Rng, low: int, high: int) -> tuple[tuple[int, int], ...]:
    """A wrong point always gives a worse value, which would point to the key. Another range need not."""
    cut = rng.between(low + 1, high - 2)
    return rng.shuffled([(low, cut), (rng.between(cut + 1, (cut + high) // 2), high)])


@cache  # sympy takes tens of milliseconds to solve the model, and its solution microseconds to evaluate
def _root_and_log_model() -> tuple[Callable[..., Fraction], Callable[..., float]]:
    """For a√x - b ln(x): the stationary point given a and b, and the value given a, b and x."""
    import sympy

    a, b, x = sympy.symbols("a b x", positive=True)
    function = a * sympy.sqrt(x) - b * sympy.log(x)
    (stationary,) = sympy.solve(function.diff(x), x)
    return sympy.lambdify([a, b], stationary, "math"), sympy.lambdify([a, b, x], function, "math")


def _scores_by_sympy(problem: Objective) -> Mapping[int, float]:
    """The function's value at each x that could be the optimum."""
    import sympy

    low, high = problem.ranges[problem.period]
    if problem.form == "log":
        stationary, value = _root_and_log_model()
        a, b, constant = problem.coefficients
        points = low, stationary(Fraction(a), Fraction(-b)), high
        return {int(x): value(a, -b, x) + constant for x in points if low <= x <= high}
    power = 2 if problem.form == "root" else 1
    function = sympy.Poly.from_list(list(problem.coefficients), sympy.Symbol("u"), domain="ZZ")
    ends = [sympy.integer_nthroot(end, power)[0] for end in (low, high)]
    inside = [root for root in function.diff().ground_roots() if ends[0] < root < ends[1]]
    return {int(point**power): int(function.eval(point)) for point in ends + inside}


class OptimizeContinuous(AnswerElement[Objective | TwoChoices]):
    """Find where a smooth function is highest or lowest on an interval. Ends count too."""

    id = "1.2.b"
    title = "Optimize a Continuous Function"
    module = "1.2"
    prerequisites = ("add_sub", "mult_div", "micro_utility")
    types = {
        "maximize": "The highest payoff, or the choice that gives it.",
        "minimize": "The lowest cost, or the choice that gives it.",
        "maximize_two": "The sum of two separate choices, each of which gives the highest payoff.",
        "minimize_two": "The sum of two separate choices, each of which gives the lowest cost.",
    }
    # `inner` is the range of the smaller of the two interior options, on the working scale. With two choices, `start`
    # is that of the smaller of the stationary point and the better end, and `gap` that of the distance between them.
    levels = (
        Level(
            "A quadratic, which may curve either way.", family="quadratic", inner=(8, 40), start=(16, 60), gap=(3, 12)
        ),
        Level("A square root or a logarithm.", family="root", inner=(3, 6), start=(7, 10), gap=(2, 3)),
        Level(
            "A cubic with two stationary points, whose local optimum must be compared with the end points.",
            family="cubic",
            inner=(8, 18),
            start=(12, 24),
            gap=(4, 9),
        ),
    )
    mistakes = {
        "wrong_stationary_point": "Takes a stationary point that is not the optimum.",
        "wrong_end_point": "Takes an end of the interval that is not the optimum.",
        "factor_of_two": "Drops a factor of two from the first-order condition, or applies it twice.",
        "wrong_range": "Gives the optimal value over the other period's range.",
        "carry_slip": "Is out by one in a single column when evaluating the function.",
        **BOTH_MISTAKES,
    }

    def is_retired(self, type: str, level: int) -> bool:
        """With one choice, the stationary point and the better end are each right half of the time."""
        return type in ("maximize", "minimize")

    def draw(self, rng: Rng, brief: Brief) -> Objective | TwoChoices:
        if brief.type in ("maximize_two", "minimize_two"):
            return draw_two_choices(rng, brief)
        asks_value = brief.evenly((False, False, True))
        family = brief.sizes["family"]
        if family == "root" and brief.evenly((False, True)) and not asks_value:
            family = "log"
        # The four options come first, and then a function that makes any one of them the optimum.
        inner = rng.between(*brief.sizes["inner"])
        low = rng.between(inner // 2 + 1 if family in ("cubic", "log") else max(1, inner // 4), inner - 1)
        high = 2 * inner + rng.between(1, (inner + 1) // 2)
        place = brief.evenly((1, 2) if asks_value else range(4))
        maximize = brief.type == "maximize"
        terms = [term if maximize else -term for term in _terms(rng, family, (low, inner, 2 * inner, high), place)]
        form: Form = family if family in ("root", "log") else "polynomial"
        bare = Objective(maximize, form, (*terms, 0), ())
        # The constant keeps the payoff or cost positive throughout.
        least = min(map(bare.height, (low, high, *bare.stationary())))
        constant = rng.whole(brief.ranges["floor"]) - least // 10 * 10
        require(constant, "the formula would have a term of zero")
        spans = _two_ranges(rng, low, high) if asks_value else ((low, high),)
        ranges = tuple((bare.to_x(start), bare.to_x(end)) for start, end in spans)
        return Objective(maximize, form, (*terms, constant), ranges, rng.below(len(ranges)))

    def suits_story(self, problem: Objective | TwoChoices, brief: Brief) -> bool:
        objectives = problem.objectives() if isinstance(problem, TwoChoices) else [problem]
        return all(each.swing() <= float(brief.words["widest_swing"]) for each in objectives)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        return () if self.is_retired(type, level) else RULES

    def solve(self, problem: Objective | TwoChoices) -> int:
        """Compares the end points with the stationary points, which a closed formula gives."""
        if isinstance(problem, TwoChoices):
            return sum(map(self.solve, problem.objectives()))
        values = problem.candidates()
        best = (max if problem.maximize else min)(values.values())
        return best if len(problem.ranges) > 1 else only([x for x, value in values.items() if value == best])

    def check(self, problem: Objective | TwoChoices) -> int:
        """Has sympy differentiate the function, find the derivative's roots and evaluate the candidates."""
        if isinstance(problem, TwoChoices):
            pairs = zip(problem.functions, problem.ranges, strict=True)
            return sum(self.check(Objective(problem.maximize, problem.form, terms, (span,))) for terms, span in pairs)
        scores = _scores_by_sympy(problem)
        ranked = sorted(scores.values(), reverse=problem.maximize)
        return int(ranked[0]) if len(problem.ranges) > 1 else only(x for x in scores if scores[x] == ranked[0])

    def distractors(self, problem: Objective | TwoChoices, rng: Rng) -> Iterable[tuple[str, int]]:
        if isinstance(problem, TwoChoices):
            return wrong_totals(problem)
        key = self.solve(problem)
        if len(problem.ranges) > 1:
            values = key, self.solve(replace(problem, period=1 - problem.period))
            slip = rng.choice((-100, -10, 10, 100))
            return crossed("wrong_range", "carry_slip", lambda wrong, slipped: values[wrong] + slipped * slip, 0)
        low, high = problem.ends()
        points = problem.stationary()
        lure = points[0] if len(points) == 1 else (max if problem.maximize else min)(points, key=problem.height)
        slip = 2 * lure if 2 * lure < high else lure // 2
        roles = {slip: "factor_of_two", low: "wrong_end_point", high: "wrong_end_point"}
        roles |= {point: "wrong_stationary_point" for point in (lure, slip) if point in points}
        return [(role, problem.to_x(point)) for point, role in roles.items() if problem.to_x(point) != key]

    def view(self, problem: Objective | TwoChoices, part: int) -> Mapping[str, Any]:
        if isinstance(problem, TwoChoices):
            return {"formulas": [written(terms, _TERMS[problem.form]) for terms in problem.functions]}
        return {"formula": written(problem.coefficients, _TERMS[problem.form]), "asks_value": len(problem.ranges) > 1}

    def workings(self, problem: Objective | TwoChoices) -> Mapping[str, Any]:
        if isinstance(problem, TwoChoices):
            return {"choices": [(each, self.workings(each), self.solve(each)) for each in problem.objectives()]}
        stationary = [problem.to_x(point) for point in problem.stationary()]
        return {"polynomial_slope": written(derivative(problem.coefficients)), "stationary": stationary}
