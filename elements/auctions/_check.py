"""Second routes for auctions: equilibria and expectations derived from the model, with sympy or by quadrature."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache, reduce
from typing import Any

import numpy as np

from ._model import PAY_OWN_BID, Format, Market


def _on_fractions(expression: Any, symbol: Any) -> Callable[[Fraction], Fraction]:
    """A rational function that sympy derived, as an exact Python function."""
    import sympy

    top, bottom = (
        [Fraction(term.p, term.q) for term in sympy.Poly(part, symbol).all_coeffs()]
        for part in sympy.fraction(sympy.cancel(expression))
    )

    def polynomial(coefficients: list[Fraction], point: Fraction) -> Fraction:
        return reduce(lambda total, coefficient: total * point + coefficient, coefficients)

    return lambda point: polynomial(top, point) / polynomial(bottom, point)


@cache
def power_utility_model(bidders: int) -> dict[str, Callable[[Fraction], Fraction]]:
    """With values uniform on [0, 1]: the bid's slope and both revenues given the exponent, and the slope's inverse."""
    import sympy

    bid, value, slope, exponent = sympy.symbols("bid value slope exponent", positive=True)
    log_utility = (bidders - 1) * sympy.log(bid / slope) + exponent * sympy.log(value - bid)
    condition = sympy.together(sympy.diff(log_utility, bid).subs(bid, slope * value))
    (best,) = sympy.solve(condition, slope)
    (implied,) = sympy.solve(condition, exponent)
    highest = bidders * value ** (bidders - 1)
    second = bidders * (bidders - 1) * value ** (bidders - 2) * (1 - value)
    means = [sympy.Poly(value * density, value).integrate().eval(1) for density in (highest, second)]
    return {
        "slope": _on_fractions(best, exponent),
        "exponent": _on_fractions(implied, slope),
        "own_bid": _on_fractions(best * means[0], exponent),
        "rival_bid": _on_fractions(means[1], exponent),
    }


@cache
def _event_integrals(draws: int, below: int, tied: int, above: int) -> list[Callable[[Fraction], Fraction]]:
    """In one state, the density of a signal with this ranking, and that times the sum of the rivals' signals."""
    import sympy

    u = sympy.Symbol("u")
    density = sympy.Poly(u**draws, u).diff()
    under, moment = density.integrate(), (density * u).integrate()
    rivals = (
        [(under, moment)] * below + [(density, density * u)] * tied + [(1 - under, moment.eval(1) - moment)] * above
    )
    masses = [mass for mass, _ in rivals]
    total = sum(sympy.prod([part, *masses[:place], *masses[place + 1 :]]) for place, (_, part) in enumerate(rivals))
    return [_on_fractions((density * part).as_expr(), u) for part in (sympy.prod(masses), total)]


def integrated_value(market: Market, signal: int, tied: int, above: int) -> Fraction:
    """The expected value given a ranking of the signals, from their joint density."""
    width, rivals = market.high - market.low, market.bidders - 1
    u, mass, moment = Fraction(signal - market.low, width), Fraction(0), Fraction(0)
    for chance, draws in ((100 - market.strong_chance, 1), (market.strong_chance, market.draws)):
        density, total = _event_integrals(draws, rivals - tied - above, tied, above)
        mass, moment = mass + chance * density(u), moment + chance * total(u)
    own = Fraction(market.own_weight, 100)
    return market.low + width * (own * u + (1 - own) * moment / mass / rivals)


def numerical_revenue(market: Market, format: Format, shared: bool, announced: bool) -> float:
    """Expected revenue in Milgrom and Weber's equilibrium with signals on [0, 1], to about seven decimal places."""
    return _scaled_revenue(replace(market, low=0, high=1), format, shared, announced)


@lru_cache(maxsize=4096)
def _scaled_revenue(market: Market, format: Format, shared: bool, announced: bool) -> float:
    strong = market.strong_chance / 100
    x = np.exp(np.linspace(-8, 0, 2001))
    # Each state's probability, density, distribution function and partial mean.
    states: list[tuple[Any, ...]] = [
        (chance, k * x ** (k - 1), x**k, k / (k + 1) * x ** (k + 1))
        for chance, k in ((1 - strong, 1), (strong, market.draws))
    ]
    if not shared:
        states = [(1.0, *(sum(state[0] * state[part] for state in states) for part in (1, 2, 3)))]
    groups = [[state] for state in states] if announced else [states]
    return sum(_revenue(x, group, market.bidders, market.own_weight / 100, format) for group in groups)


def _revenue(x: Any, states: Any, n: int, own: float, format: Format) -> float:
    from scipy.integrate import cumulative_simpson

    def running(integrand: Any) -> Any:
        return cumulative_simpson(integrand * x, dx=float(np.log(x[1] / x[0])), initial=0)

    # By state: the value if the top two signals are x, the density of that tie, and that of the second-highest signal.
    at_tie = [own * x + (1 - own) * (x + (n - 2) * mean / cdf) / (n - 1) for _, _, cdf, mean in states]
    ties = [chance * pdf**2 * cdf ** (n - 2) for chance, pdf, cdf, _ in states]
    seconds = [chance * n * (n - 1) * pdf * cdf ** (n - 2) * (1 - cdf) for chance, pdf, cdf, _ in states]
    pivotal = np.average(at_tie, axis=0, weights=ties)
    if format not in PAY_OWN_BID:
        return float(running(np.sum(np.multiply(seconds, at_tie if format == "english" else pivotal), axis=0))[-1])
    winning = sum(chance * pdf * cdf ** (n - 1) for chance, pdf, cdf, _ in states)
    hazard = (n - 1) * sum(ties) / winning
    factor = np.exp(running(hazard))
    return float(running(n * winning * running(pivotal * hazard * factor) / factor)[-1])
