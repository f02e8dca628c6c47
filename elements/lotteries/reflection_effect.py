from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Any

from autosteer.element import AnswerElement, Brief, ConsistencyElement, Level, Rng, RuleOfThumb, a, money, only, percent

from ..probability._lotteries import Lottery, binary, sure
from ._agents import population, prospect_choice, strict_choices
from ._side_rules import SIDE_RULES, SIDES

GAINS, LOSSES = FRAMES = 0, 1


@dataclass(frozen=True)
class Framing:
    """Of `stake`, a risky plan saves `high` with a `chance` and otherwise `low`. A safe plan saves their mean."""

    stake: int
    high: int
    low: int
    chance: Fraction
    mirrored: bool  # whether the loss frame loses these same amounts, rather than the rest of the stake
    names: tuple[tuple[str, ...], ...]  # by frame, then side
    listed_first: tuple[int, ...]  # the side, by frame
    earlier: tuple[int, str] | None  # the frame already decided, and the side chosen in it

    def told(self, frame: int) -> list[int]:
        """The sure amount and the two risky ones, as saved or as lost."""
        amounts = [self.low + floor(self.chance * (self.high - self.low)), self.high, self.low]
        return amounts if frame == GAINS or self.mirrored else [self.stake - amount for amount in amounts]

    def lotteries(self, frame: int) -> list[Lottery]:
        """Over the amount finally kept."""
        safe, first, second = (x if frame == GAINS else self.stake - x for x in self.told(frame))
        return [sure(safe), binary(first, self.chance, second)]


def plan_list(
    names: Sequence[str], amounts: Sequence[int], chance: Fraction, plan: str, worth: str, verb: str
) -> list[str]:
    """List items for the safe plan and the risky one. Stories get a list, which a macro can't give."""
    certain, first, second = (money(amount) + worth if amount else "nothing" for amount in amounts)
    safe, risky = map(plan.format, names)
    return [
        f"- Under {safe}, it is certain that {certain} is {verb}.",
        f"- Under {risky}, there is {a(percent(chance))} chance that {first} is {verb}, "
        f"and {a(percent(1 - chance))} chance that {second} is {verb}.",
    ]


class ReflectionEffect(AnswerElement[Framing], ConsistencyElement[Framing]):
    """Keep one attitude to risk, whether outcomes are told as gains or as losses."""

    id = "2.5.c"
    title = "Avoidance of the Reflection Effect"
    module = "2.5"
    prerequisites = ("maximize_expected_utility",)
    rule = "reflection_same_side"
    types = {
        "two_part": "Choose between a safe and a risky plan, told as gains and as losses.",
        "stated_prior": "Given an expected-utility maximiser's choice in one frame, find the choice in the other.",
    }
    levels = (
        Level(
            "The frames have the same final outcomes, and the risky plan is all or nothing.",
            all_or_nothing=True,
            mirrored=False,
        ),
        Level("The risky plan saves part of the stake either way.", all_or_nothing=False, mirrored=False),
        Level(
            "The final outcomes differ, and only a fixed attitude to fair gambles links the choices.",
            all_or_nothing=False,
            mirrored=True,
        ),
    )
    mistakes = {"side_switched": "Takes the other side when gains become losses, or losses gains."}

    def grading(self, type: str) -> str:
        return "consistency" if type == "two_part" else "answer"

    def option_count(self, type: str, level: int) -> int:
        return 2

    def draw(self, rng: Rng, brief: Brief) -> Framing:
        stake, step = rng.whole(brief.ranges["stake"]), int(brief.ranges["stake"].step)
        low, short = (0, 0) if brief.sizes["all_or_nothing"] else rng.integers(1, stake // step // 5, 2)
        names = rng.sample(brief.words["names"], 4)
        return Framing(
            stake=stake,
            high=stake - step * short,
            low=step * low,
            chance=Fraction(rng.between(35, 65, 5), 100),
            mirrored=brief.sizes["mirrored"],
            names=(names[:2], names[2:]),
            listed_first=rng.integers(0, 1, 2),
            earlier=(brief.evenly(FRAMES), brief.evenly(SIDES)) if brief.type == "stated_prior" else None,
        )

    def view(self, problem: Framing, part: int) -> Mapping[str, Any]:
        frame = 1 - problem.earlier[0] if problem.earlier else part
        return {
            "frame": frame,
            "plan_list": plan_list,
            "name_of": [{"safe": safe, "risky": risky} for safe, risky in problem.names],
        }

    def solve(self, problem: Framing) -> str:
        """The side chosen earlier: the outcomes are the same, or both gambles are fair and curvature decides."""
        assert problem.earlier
        return problem.earlier[1]

    def check(self, problem: Framing) -> str:
        """Simulates expected-utility maximisers, and sees what those who make the stated choice pick next."""
        assert problem.earlier
        frame, side = problem.earlier
        return only({chosen[1 - frame] for chosen in self.rational_choices(problem) if chosen[frame] == side})

    def distractors(self, problem: Framing, rng: Rng) -> Iterator[tuple[str, str]]:
        yield "side_switched", "risky" if self.solve(problem) == "safe" else "safe"

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Framing]]:
        return SIDE_RULES

    def parts(self, problem: Framing) -> Sequence[Sequence[str]]:
        return SIDES, SIDES

    def allowed(self, problem: Framing) -> list[tuple[str, ...]]:
        """The same side both times: the final outcomes are identical, or Jensen's inequality decides both."""
        return [(side, side) for side in SIDES]

    def rational_choices(self, problem: Framing) -> Iterator[tuple[str, ...]]:
        """The strict choices of expected-utility maximisers whose curvature fits the text."""
        agents = population("concave", "convex") if problem.mirrored else population()
        for gains, losses in strict_choices(agents, [problem.lotteries(frame) for frame in FRAMES]):
            yield SIDES[gains], SIDES[losses]

    def biased_choices(self, problem: Framing) -> Iterator[tuple[str, ...]]:
        """The choices of an agent who follows prospect theory, and takes each frame's reference point."""
        references = (GAINS, 0), (LOSSES, problem.stake)
        yield tuple(SIDES[prospect_choice(problem.lotteries(frame), point)] for frame, point in references)
