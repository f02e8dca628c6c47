from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from autosteer.element import Brief, PairwiseElement, Rng

from ._rival_lotteries import Branches, long_shots, nested_spreads
from ._shortlists import lottery_list


@dataclass(frozen=True)
class Prospects:
    names: tuple[str, ...]
    lotteries: tuple[Branches, ...]


class CompletenessRisk(PairwiseElement[Prospects]):
    """Rank every pair of lotteries, or be indifferent, even when neither dominates the other."""

    id = "2.3.a"
    title = "Completeness over Lotteries"
    module = "2.3"
    prerequisites = ("completeness",)
    types = {
        "default": "Each part lists all the lotteries and compares one pair: part 0 the first and second listed, "
        "part 1 the first and third, and so on through the pairs in order."
    }
    levels = (
        "Three lotteries that pay one prize or nothing.",
        "Four lotteries with two prizes each.",
        "Five or six lotteries with three prizes each.",
    )

    def draw(self, rng: Rng, brief: Brief) -> Prospects:
        count = rng.between(5, 6) if brief.level == 3 else brief.level + 2
        if brief.level == 1:
            lotteries = long_shots(rng, brief.ranges["mean"], count)
        else:
            lotteries = nested_spreads(rng, brief.ranges["mean"], count, with_middle=brief.level == 3)
        return Prospects(rng.sample(brief.words["names"], count), lotteries)

    def alternatives(self, problem: Prospects) -> Sequence[str]:
        return problem.names

    def view(self, problem: Prospects, part: int) -> dict[str, Any]:
        names = super().view(problem, part)
        names["lottery_list"] = lottery_list
        return names
