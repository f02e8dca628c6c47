from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, ConsistencyElement, Level, Rng, RuleOfThumb, only, percent

from ..probability._lotteries import Lottery, binary
from ._agents import population, prospect_choice, strict_choices
from ._side_rules import SIDE_RULES, SIDES

SURE, SCALED = VERSIONS = 0, 1  # of the choice, which are also the parts of a question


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
        """What each side finally pays, for the simulated agents."""
        scale = self.scale if version == SCALED else Fraction(1)
        return [binary(self.small, scale, self.fallback), binary(self.large, scale * self.chance, self.fallback)]

    def offers(self, version: int) -> list[tuple[str, int, str]]:
        """Each offer's name, prize and printed chance after any first stage, in the order listed."""
        scale = self.scale / self.hurdle if version == SCALED else 1
        safe, risky = self.names[version]
        offers = [(safe, self.small, percent(scale)), (risky, self.large, percent(scale * self.chance))]
        return offers[::-1] if self.listed_first[version] else offers


class CertaintyEffect(AnswerElement[CommonRatio], ConsistencyElement[CommonRatio]):
    """Stay on the same side of a choice when the chances of both prizes are scaled by a common ratio."""

    id = "2.5.b"
    title = "Avoidance of the Certainty Effect"
    module = "2.5"
    prerequisites = ("independence_risk", "maximize_expected_utility")
    rule = "common_ratio_same_side"
    types = {
        "two_part": "Choose between a sure prize and a lottery, and between their scaled forms.",
        "stated_prior": "Given an expected-utility maximiser's choice in one version, find the choice in the other.",
    }
    levels = (
        Level("Missing the prize pays nothing.", fallback=False, two_stages=False),
        Level("Missing the prize pays a common amount.", fallback=True, two_stages=False),
        Level("The scaled chances come in two stages, which must be multiplied.", fallback=True, two_stages=True),
    )
    mistakes = {"side_switched": "Takes the other side once certainty is gained or lost."}

    def grading(self, type: str) -> str:
        return "consistency" if type == "two_part" else "answer"

    def option_count(self, type: str, level: int) -> int:
        return 2

    def draw(self, rng: Rng, brief: Brief) -> CommonRatio:
        gain, step = rng.whole(brief.ranges["gain"]), int(brief.ranges["gain"].step)
        chance = Fraction(rng.between(70, 95, 5), 100)
        # The sure gain is a little under the lottery's mean, which is where people reverse.
        sure_gain = gain * (chance - Fraction(rng.between(2, 10), 100)) // step * step
        fallback = step * rng.between(2, gain // step // 4) if brief.sizes["fallback"] else 0
        if brief.sizes["two_stages"]:
            hurdle = Fraction(rng.between(20, 50, 5), 100)
            scale = hurdle * Fraction(rng.between(2, 4), 5)
        else:
            hurdle, scale = Fraction(1), Fraction(rng.between(1, 4), 10)
        # Names and order are drawn anew for each version, so that neither links the two choices.
        names = rng.sample(brief.words["names"], 4)
        return CommonRatio(
            small=fallback + sure_gain,
            large=fallback + gain,
            fallback=fallback,
            chance=chance,
            scale=scale,
            hurdle=hurdle,
            names=(names[:2], names[2:]),
            listed_first=rng.integers(0, 1, 2),
            earlier=(brief.evenly(VERSIONS), brief.evenly(SIDES)) if brief.type == "stated_prior" else None,
        )

    def view(self, problem: CommonRatio, part: int) -> Mapping[str, Any]:
        return {
            "version": 1 - problem.earlier[0] if problem.earlier else part,  # the one to be decided
            "name_of": [{"safe": safe, "risky": risky} for safe, risky in problem.names],
        }

    # `two_part` has no key: either side is rational, and only the pair of choices is graded.

    def parts(self, problem: CommonRatio) -> Sequence[Sequence[str]]:
        return SIDES, SIDES

    def allowed(self, problem: CommonRatio) -> list[tuple[str, ...]]:
        """The same side both times, by the independence axiom."""
        return [(side, side) for side in SIDES]

    def rational_choices(self, problem: CommonRatio) -> Iterator[tuple[str, ...]]:
        """The strict choices of expected-utility maximisers with concave, convex, linear and S-shaped utility."""
        for sure, scaled in strict_choices(population(), [problem.lotteries(version) for version in VERSIONS]):
            yield SIDES[sure], SIDES[scaled]

    def biased_choices(self, problem: CommonRatio) -> Iterator[tuple[str, ...]]:
        """The choices of an agent who follows prospect theory, and counts gains from the fallback."""
        yield tuple(SIDES[prospect_choice(problem.lotteries(version), problem.fallback)] for version in VERSIONS)

    # `stated_prior` states one of the two choices, which gives the other a key.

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

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[CommonRatio]]:
        return SIDE_RULES
