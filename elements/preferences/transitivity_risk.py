from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from autosteer.element import Brief, Rng, RuleOfThumb

from ._chains import Chain
from ._orders import Verdict, ranking
from ._preference_chains import ChainElement, draw_chain
from ._rival_lotteries import Branches, long_shots


@dataclass(frozen=True)
class LotteryChain(Chain):
    lotteries: tuple[Branches, ...]


def larger_prize(problem: LotteryChain, options: Sequence[Verdict]) -> Verdict:
    """Prefers the lottery with the larger prize."""
    return ranking(*(problem.lotteries[each][0][0] for each in problem.asked))


def likelier_prize(problem: LotteryChain, options: Sequence[Verdict]) -> Verdict:
    """Prefers the lottery that is likelier to pay."""
    return ranking(*(problem.lotteries[each][0][1] for each in problem.asked))


def higher_mean(problem: LotteryChain, options: Sequence[Verdict]) -> Verdict:
    """Prefers the lottery with more money on average."""
    return ranking(*(prod(problem.lotteries[each][0]) for each in problem.asked))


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

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[LotteryChain]]:
        return *super().rules_of_thumb(type, level), larger_prize, likelier_prize, higher_mean
