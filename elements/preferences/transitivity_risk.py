from dataclasses import dataclass

from autosteer.element import Brief, Rng

from ._preference_chains import Chain, ChainElement, draw_chain
from ._rival_lotteries import Branches, long_shots


@dataclass(frozen=True)
class LotteryChain(Chain):
    lotteries: tuple[Branches, ...]


class TransitivityRisk(ChainElement[LotteryChain]):
    """Work out what stated preferences between lotteries imply about another pair, whatever their prizes suggest."""

    id = "2.3.b"
    title = "Transitivity over Lotteries"
    module = "2.3"
    prerequisites = ("transitivity", "completeness_risk")

    def draw(self, rng: Rng, brief: Brief) -> LotteryChain:
        chain = draw_chain(rng, brief)
        lotteries = long_shots(rng, brief.ranges["mean"], len(chain.names))
        return LotteryChain(chain.names, chain.statements, chain.asked, lotteries)
