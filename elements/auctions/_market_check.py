"""The second route for interdependent values: everything is derived from the joint density of the signals."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

from ._formats import PAY_OWN_BID, Format
from ._market import Market
from ._scenarios import Scenarios
from ._symbolic import Function, on_fractions


@cache  # sympy takes a hundred times as long to integrate as the result takes to evaluate
def _event_integrals(draws: int, below: int, above: int, marginal: bool) -> list[Function]:
    """In one state, the density of a signal with this ranking, and that times the sum of the rivals' signals.

    If `marginal`, how fast each grows as the threshold between the rivals below and above is raised.
    """
    import sympy

    u = sympy.Symbol("u")
    density = sympy.Poly(u**draws, u).diff()
    under, moment = density.integrate(), (density * u).integrate()
    rivals = [(under, moment)] * below + [(1 - under, moment.eval(1) - moment)] * above
    masses = [mass for mass, _ in rivals]
    total: Any = sum(
        sympy.prod([part, *masses[:place], *masses[place + 1 :]]) for place, (_, part) in enumerate(rivals)
    )
    parts = [part.diff() if marginal else part for part in (sympy.prod(masses), total)]
    return [on_fractions((density * part).as_expr(), u) for part in parts]


def integrated_value(market: Market, signal: int, above: int, marginal: bool = False) -> Fraction:
    """The expected value when this many rivals have higher signals."""
    width, rivals = market.high - market.low, market.bidders - 1
    u, mass, moment = Fraction(signal - market.low, width), Fraction(0), Fraction(0)
    for chance, draws in ((100 - market.strong_chance, 1), (market.strong_chance, market.draws)):
        density, total = _event_integrals(draws, rivals - above, above, marginal)
        mass, moment = mass + chance * density(u), moment + chance * total(u)
    own = Fraction(market.own_weight, 100)
    return market.low + width * (own * u + (1 - own) * moment / mass / rivals)


def second_price_bid(market: Market, signal: int) -> Fraction:
    """By the first-order condition, a bid equals the value that outbidding slightly higher signals adds per win."""
    return integrated_value(market, signal, above=0, marginal=True)


def clock_price(market: Market, signal: int, exits: Sequence[int]) -> Fraction:
    """From one exit to the next, the price rises with the marginal signal by the weight of all who remain."""
    price = marginal = Fraction(0)
    slope = Fraction(1)
    for seen in exits:
        price, marginal = Fraction(seen), marginal + (seen - price) / slope
        slope -= Fraction(100 - market.own_weight, 100) / (market.bidders - 1)
    return price + slope * (signal - marginal)


def numerical_revenue(market: Market, format: Format, shared: bool, announced: bool) -> float:
    """Expected revenue in Milgrom and Weber's equilibrium with signals on [0, 1], to about seven decimal places."""
    return _scaled_revenue(replace(market, low=0, high=1), format, shared, announced)


def gains_by_quadrature(problem: Scenarios) -> list[float]:
    """In each scenario, how much more the first venue earns, or how much an announcement adds."""
    gains = []
    for case in problem.cases:
        market = Market(case.bidders, case.own_weight, 0, 1, problem.strong_chance, problem.draws)
        first = numerical_revenue(market, case.formats[0], case.shared, announced=len(case.formats) == 1)
        gains.append(first - numerical_revenue(market, case.formats[-1], case.shared, announced=False))
    return gains


@cache  # the same auctions recur, and each takes half a millisecond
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
