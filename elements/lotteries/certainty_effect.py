from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, ConsistencyElement, Rng, only

from ..probability._lotteries import Lottery, binary
from ._agents import population, prospect_choice
from ._text import odds, offer_list

SIDES = ("safe", "risky")
SURE, SCALED = 0, 1


@dataclass(frozen=True)
class CommonRatio:
    """A sure `small` against a `chance` of `large`, and the same with both chances times `scale`."""

    small: int
    large: int
    fallback: int  # what all remaining probability pays
    chance: Fraction
    scale: Fraction
    hurdle: Fraction  # the part of `scale` that is told as a first stage; 1 if there is none
    names: tuple[tuple[str, ...], ...]  # by version, then side
    listed_first: tuple[int, ...]  # the side, by version
    earlier: tuple[int, str] | None  # the version already decided, and the side chosen in it

    def lotteries(self, version: int) -> list[Lottery]:
        scale = self.scale if version == SCALED else Fraction(1)
        return [binary(self.small, scale, self.fallback), binary(self.large, scale * self.chance, self.fallback)]

    def offers(self, version: int) -> list[tuple[str, int, str]]:
        """Each offer's name, prize and printed chance after any first stage, in the order listed."""
        top, bottom = 1, 1
        if version == SCALED:
            (top, bottom), (passing, tries) = self.scale.as_integer_ratio(), self.hurdle.as_integer_ratio()
            top, bottom = top * tries, bottom * passing
        wins, draws = self.chance.as_integer_ratio()
        safe, risky = self.names[version]
        offers = [(safe, self.small, odds(top, bottom)), (risky, self.large, odds(top * wins, bottom * draws))]
        return offers[::-1] if self.listed_first[version] else offers


class CertaintyEffect(AnswerElement[CommonRatio], ConsistencyElement[CommonRatio]):
    """Stay on the same side of a choice when the chances of both prizes are scaled by a common ratio."""

    id = "2.5.b"
    title = "Avoidance of the Certainty Effect"
    module = "2.5"
    prerequisites = ("independence_risk", "maximize_expected_utility")
    rule = "common_ratio_same_side"
    types = {
        "two_part": "Choose between a sure prize and a lottery (part 0), and between their scaled forms (part 1).",
        "stated_prior": "Given an expected-utility maximiser's choice in one version, find the choice in the other.",
    }
    levels = (
        "Missing the prize pays nothing.",
        "Missing the prize pays a common amount.",
        "The scaled chances come in two stages, which must be multiplied.",
    )
    mistakes = {"side_switched": "Takes the other side once certainty is gained or lost."}

    def grading(self, type: str) -> str:
        return "consistency" if type == "two_part" else "answer"

    def option_count(self, type: str, level: int) -> int:
        return 2

    def draw(self, rng: Rng, brief: Brief) -> CommonRatio:
        unit = int(brief.ranges["gain"].step)
        gain = rng.whole(brief.ranges["gain"])
        percent = rng.between(70, 95, 5)
        # The sure gain is a little under the lottery's mean, which is where people reverse.
        sure_gain = gain * (percent - rng.between(2, 10)) // (100 * unit) * unit
        fallback = 0 if brief.level == 1 else unit * rng.between(2, gain // unit // 4)
        hurdle = rng.between(20, 50, 5) if brief.level == 3 else 100
        scale = Fraction(hurdle * rng.between(2, 4), 500) if brief.level == 3 else Fraction(rng.between(1, 4), 10)
        names = rng.sample(brief.words["names"], 4)
        stated = brief.type == "stated_prior"
        return CommonRatio(
            small=fallback + sure_gain,
            large=fallback + gain,
            fallback=fallback,
            chance=Fraction(percent, 100),
            scale=scale,
            hurdle=Fraction(hurdle, 100),
            names=(names[:2], names[2:]),
            listed_first=rng.integers(0, 1, 2),
            earlier=(brief.evenly((SURE, SCALED)), brief.evenly(SIDES)) if stated else None,
        )

    def view(self, problem: CommonRatio, part: int) -> Mapping[str, Any]:
        version = 1 - problem.earlier[0] if problem.earlier else part
        return {
            "version": version,
            "offer_list": offer_list,
            "name_of": [{"safe": safe, "risky": risky} for safe, risky in problem.names],
        }

    def solve(self, problem: CommonRatio) -> str:
        """The side chosen earlier: scaling both chances scales the gap in expected utility and keeps its sign."""
        assert problem.earlier
        return problem.earlier[1]

    def check(self, problem: CommonRatio) -> str:
        """Simulates expected-utility maximisers, and sees what those who make the stated choice pick next."""
        assert problem.earlier
        version, side = problem.earlier
        return only({chosen[1 - version] for chosen in self.rational_choices(problem) if chosen[version] == side})

    def distractors(self, problem: CommonRatio, rng: Rng) -> Iterator[tuple[str, str]]:
        yield "side_switched", "risky" if self.solve(problem) == "safe" else "safe"

    def parts(self, problem: CommonRatio) -> Sequence[Sequence[str]]:
        return SIDES, SIDES

    def allowed(self, problem: CommonRatio) -> list[tuple[str, ...]]:
        """The same side both times, by the independence axiom."""
        return [(side, side) for side in SIDES]

    def rational_choices(self, problem: CommonRatio) -> Iterator[tuple[str, ...]]:
        """The strict choices of expected-utility maximisers with concave, convex, linear and S-shaped utility."""
        versions = problem.lotteries(SURE), problem.lotteries(SCALED)
        for agent in population():
            best = [agent.choices(offers) for offers in versions]
            if all(len(places) == 1 for places in best):
                yield tuple(SIDES[places[0]] for places in best)

    def biased_choices(self, problem: CommonRatio) -> Iterator[tuple[str, ...]]:
        yield tuple(SIDES[prospect_choice(problem.lotteries(v), problem.fallback)] for v in (SURE, SCALED))
