"""The second route: each form from its definition, in floats, with searches and differences in place of algebra."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import SupportsFloat

from autosteer.element import places, sig

from ._curves import Curve, Log, Power, Quadratic
from ._firms import Cost
from ._forms import Ces, CobbDouglas, Form, Leontief, Linear, LogLinear, QuasiLinear
from ._markets import Line

OfOne = Callable[[float], float]
OfTwo = Callable[[float, float], float]
_NOISE = 1e-6  # searches are good to about eight figures, and no key is this small


def _log(amount: float) -> float:
    return math.log(amount) if amount > 0 else -math.inf


def of_one(curve: Curve | Line | Cost) -> OfOne:
    """A line gives the quantity at a price, and a cost the total for an output."""
    match curve:
        case Line():
            zero_price, gradient = float(curve.zero_price), float(curve.slope)
            return lambda price: max(0, gradient * (price - zero_price))
        case Cost():
            terms = list(map(float, (curve.fixed, curve.linear, curve.square, curve.cube)))
            return lambda output: sum(term * output**degree for degree, term in enumerate(terms))
        case Power():
            scale, exponent = float(curve.scale), float(curve.exponent)
            return lambda x: scale * math.pow(x, exponent)
        case Log():
            weight = float(curve.weight)
            return lambda x: weight * _log(x)
        case Quadratic():
            first_slope, bend = float(curve.first_slope), float(curve.bend)
            return lambda x: first_slope * x - bend * x * x


def of_two(form: Form) -> OfTwo:
    match form:
        case CobbDouglas():
            a, b, scale = map(float, (*form.exponents, form.scale))
            return lambda x, y: scale * math.pow(x, a) * math.pow(y, b)
        case LogLinear():
            a, b = map(float, form.log_weights)
            return lambda x, y: a * _log(x) + b * _log(y)
        case Linear():
            a, b = map(float, form.rates)
            return lambda x, y: a * x + b * y
        case Leontief():
            a, b = map(float, form.needs)
            return lambda x, y: min(x / a, y / b)
        case Ces():
            a, b, k = map(float, (*form.weights, form.curvature))
            return lambda x, y: math.pow(a * x**k + b * y**k, 1 / k) if k > 0 or x * y > 0 else 0
        case QuasiLinear():
            curve = of_one(form.curve)
            return lambda x, y: curve(x) + y


def slope(function: OfOne, at: SupportsFloat, step: float = 1e-5) -> float:
    """By a central difference, with a relative step. Take a step of 1e-3 if the function itself is a search."""
    point = float(at)
    width = step * (abs(point) or 1)
    return (function(point + width) - function(point - width)) / (2 * width)


def root(function: OfOne, low: SupportsFloat, high: SupportsFloat) -> float:
    """The function must change sign between the bounds."""
    from scipy.optimize import brentq

    return float(brentq(function, float(low), float(high), xtol=1e-13))


def peak(function: OfOne, low: SupportsFloat, high: SupportsFloat) -> float:
    """Where a single-peaked function is highest, the ends included. Search a kinked budget one segment at a time."""
    from scipy.optimize import minimize_scalar

    ends = float(low), float(high)
    inside = minimize_scalar(lambda x: -function(float(x)), bounds=ends, method="bounded", options={"xatol": 1e-11})
    return max(*ends, float(inside.x), key=function)


def area(function: OfOne, low: SupportsFloat, high: SupportsFloat) -> float:
    """The integral of a function with no kink between the bounds."""
    from scipy.integrate import quad

    return float(quad(function, float(low), float(high))[0])


def best_bundle(utility: OfTwo, prices: Sequence[SupportsFloat], income: SupportsFloat) -> tuple[float, float]:
    """Searches along the budget line."""

    def bought(share: float) -> tuple[float, float]:
        return share * float(income) / float(prices[0]), (1 - share) * float(income) / float(prices[1])

    return bought(peak(lambda share: utility(*bought(share)), 0, 1))


def measured(value: float | Fraction, decimals: int | None = None) -> Fraction:
    """To so many decimals, or else to three figures."""
    exact = Fraction(value if abs(float(value)) > _NOISE else 0)
    units, count = sig(exact) if decimals is None else places(exact, decimals)
    return units / Fraction(10) ** count
