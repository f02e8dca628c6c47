from autosteer.element import Brief, Rng

from ._chains import Chain
from ._preference_chains import ChainElement, draw_chain


class Transitivity(ChainElement[Chain]):
    """Work out what stated preferences and indifferences imply about another pair, and what they leave open."""

    id = "2.1.b"
    title = "Transitivity"
    module = "2.1"
    prerequisites = ("completeness",)

    def draw(self, rng: Rng, brief: Brief) -> Chain:
        return draw_chain(rng, brief)
