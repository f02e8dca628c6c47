"""Simulated choosers: exact expected-utility maximisers, and a biased one who follows prospect theory.

A finite population shows that a pattern of choices is rational, but can't prove that one isn't. It may also lack
the agent who takes a very lopsided side of a choice.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Literal

from ..probability._lotteries import Lottery, lottery

Shape = Literal["linear", "concave", "convex", "s_shaped"]

# The median estimates of Tversky and Kahneman (1992), "Advances in prospect theory".
SENSITIVITY = 0.88
LOSS_AVERSION = 2.25
GAIN_WEIGHTING = 0.61
LOSS_WEIGHTING = 0.69


@dataclass(frozen=True)
class Agent:
    """An expected-utility maximiser whose utility is strictly increasing over all amounts, losses included.

    Concave and convex utilities are strictly so throughout. An S-shaped one is convex below 0 and concave above.
    """

    shape: Shape
    utility: Callable[[int], Fraction]

    def choices(self, options: Sequence[Lottery]) -> tuple[int, ...]:
        """The positions of the best options: more than one only if the agent is exactly indifferent."""
        values = [sum(chance * self.utility(prize) for prize, chance in option) for option in options]
        best = max(values)
        return tuple(position for position, value in enumerate(values) if value == best)


def _concave(scale: int, power: int, amount: int) -> Fraction:
    """Two power functions that meet at 0 with one slope. A smaller scale or a higher power bends them more."""
    if amount >= 0:
        return 1 - Fraction(scale**power, (scale + amount) ** power)
    return 1 - Fraction((scale - amount) ** power, scale**power)


def _convex(scale: int, power: int, amount: int) -> Fraction:
    return -_concave(scale, power, -amount)


def _s_shaped(scale: int, amount: int) -> Fraction:
    return Fraction(amount if amount >= 0 else 2 * amount, scale + abs(amount))


# The scales span pocket money to fortunes, so that at any stakes some agents are extreme and some are mild.
_SCALES = (10, 1_000, 100_000, 10_000_000)
_BENDS = ((1, 32), *((scale, 2) for scale in _SCALES))

POPULATION = (
    Agent("linear", Fraction),
    *(Agent("concave", partial(_concave, scale, power)) for scale, power in _BENDS),
    *(Agent("convex", partial(_convex, scale, power)) for scale, power in _BENDS),
    *(Agent("s_shaped", partial(_s_shaped, scale)) for scale in _SCALES),
)


def population(*shapes: Shape) -> tuple[Agent, ...]:
    """The agents whose utility has one of these shapes, or all of them if none is given."""
    return tuple(agent for agent in POPULATION if not shapes or agent.shape in shapes)


def strict_choices(agents: Iterable[Agent], menus: Sequence[Sequence[Lottery]]) -> Iterator[tuple[int, ...]]:
    """For each agent who is never indifferent, the position of its choice from every menu."""
    for agent in agents:
        best = [agent.choices(menu) for menu in menus]
        if all(len(positions) == 1 for positions in best):
            yield tuple(positions[0] for positions in best)


def probability_weight(chance: Fraction, curvature: float) -> float:
    """The inverse-S weighting function, which overweights small chances and underweights large ones."""
    bent, rest = float(chance) ** curvature, float(1 - chance) ** curvature
    return float(bent / (bent + rest) ** (1 / curvature))


def prospect_value(gamble: Lottery, reference: int = 0) -> float:
    """A lottery's value under cumulative prospect theory, with prizes seen as changes from `reference`."""
    changes = lottery((prize - reference, chance) for prize, chance in gamble)
    gains = [(change, chance) for change, chance in reversed(changes) if change > 0]
    losses = [(-change, chance) for change, chance in changes if change < 0]
    return _rank_dependent(gains, GAIN_WEIGHTING) - LOSS_AVERSION * _rank_dependent(losses, LOSS_WEIGHTING)


def prospect_choice(options: Sequence[Lottery], reference: int = 0) -> int:
    """The position of the option that cumulative prospect theory picks: the first, if several tie."""
    return max(range(len(options)), key=lambda position: prospect_value(options[position], reference))


def _rank_dependent(largest_first: Sequence[tuple[int, Fraction]], curvature: float) -> float:
    value, larger = 0.0, Fraction(0)
    for size, chance in largest_first:
        weight = probability_weight(larger + chance, curvature) - probability_weight(larger, curvature)
        value += weight * size**SENSITIVITY
        larger += chance
    return value
