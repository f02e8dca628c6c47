from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import ceil, floor
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, require

from ..matrix_games._draw import Stage, game_of
from ..matrix_games._model import COLUMN, ROW
from ..matrix_games._text import Telling
from . import _trigger_check as second_route
from . import _trigger_rules as thumb
from ._dilemma import Dilemma, punishment_weight

COOPERATE, DEFECT = 0, 1
PLAYERS = (ROW, COLUMN)
GROUPS = ((), PLAYERS, (ROW,), (COLUMN,))
LENGTHS = (2, 3, 4, 5)  # the punishments on offer when the question asks for the shortest
LOWEST, HIGHEST = 250, 850  # the range of the threshold, in thousandths
LEAST_GAP = 22  # between two options, in thousandths
HEAD_START = 50  # of the classic mistake, when the one nearest to a value is chosen
CLASSIC = "wrong_punishment_payoff"

Stakes = tuple[int, int]  # the gain from one defection, and the loss in each period of punishment
Answer = Fraction | int | tuple[int, ...]


@dataclass(frozen=True)
class Plan:
    stage: Stage
    asks_who: bool  # would deviate; otherwise the question asks for the least discount factor or punishment
    discount: Fraction | None  # None if it is asked for
    periods: int | None  # of punishment; None if it lasts for ever or is asked for

    @property
    def dilemmas(self) -> list[Dilemma]:
        sides = map(self.stage.game.payoffs, PLAYERS)
        return [
            Dilemma(own[DEFECT][COOPERATE], own[COOPERATE][COOPERATE], own[DEFECT][DEFECT], own[COOPERATE][DEFECT])
            for own in sides
        ]


def with_stakes(rng: Rng, own: Stakes, other: Stakes) -> Dilemma:
    """Being cheated costs more than the other side gains by it, so cooperation has the highest total."""
    gain, loss = own
    require(gain > 0 and loss > 0, "the game is no dilemma")
    sucker = rng.between(1, 20)
    punishment = sucker + max(0, other[0] - loss) + rng.between(2, 16)
    return Dilemma(punishment + loss + gain, punishment + loss, punishment, sucker)


def with_threshold(rng: Rng, thousandths: int) -> Stakes:
    spread = rng.between(14, 48)
    gain = (spread * thousandths + 500) // 1000
    return gain, spread - gain


def near_the_margin(rng: Rng, weight: Fraction, tempted: bool) -> Stakes:
    """The gain is a little more, or a little less, than the discounted loss."""
    loss, margin = rng.between(8, 20), rng.between(1, 4)
    return ceil(loss * weight) + margin if tempted else floor(loss * weight) - margin, loss


def needing(rng: Rng, discount: Fraction, periods: int) -> Stakes:
    """Stakes for which this punishment is just long enough."""
    loss = rng.between(8, 18)
    too_short, enough = (loss * punishment_weight(discount, length) for length in (periods - 1, periods))
    low, high = ceil(too_short), floor(enough)
    require(low < high - 1, "the gain would be too near a tie")
    return rng.between(low + 1, high - 1), loss


def answer(problem: Plan, sides: Sequence[Dilemma]) -> Answer:
    discount = problem.discount
    if discount is None:
        return max(side.grim_threshold for side in sides)
    if problem.asks_who:
        return tuple(player for player in PLAYERS if sides[player].gains_by_defecting(discount, problem.periods))
    return max(side.shortest_deterrent(discount) for side in sides)


def false_thresholds(sides: Sequence[Dilemma]) -> list[tuple[str, int, int]]:
    """Mistaken formulas, each as a numerator and a denominator."""
    formulas = []
    most_tempted_first = sorted(dict.fromkeys(sides), key=lambda side: side.grim_threshold, reverse=True)
    for place, (temptation, reward, punishment, sucker) in enumerate(most_tempted_first):
        gain, loss = temptation - reward, reward - punishment
        formulas += [
            (CLASSIC, gain, temptation - sucker),
            (CLASSIC, gain, temptation),
            ("gain_over_loss", gain, loss),
            ("gain_over_loss", gain, reward - sucker),
            ("wrong_difference", loss, temptation - punishment),
            ("wrong_difference", reward - sucker, temptation - sucker),
            ("wrong_difference", temptation - punishment, temptation - sucker),
            ("wrong_difference", loss, reward - sucker),
            ("payoff_ratio", reward, temptation),
            ("payoff_ratio", punishment, reward),
            ("payoff_ratio", punishment, temptation),
        ]
        if place:
            formulas.append(("less_tempted_player", gain, temptation - punishment))
    return formulas


class Trigger(AnswerElement[Plan]):
    """Judge when the threat of punishment sustains cooperation in a repeated dilemma."""

    id = "3.4.c"
    title = "Trigger Strategies"
    module = "3.4"
    prerequisites = ("pure_nash", "enforceability")
    types = {
        "threshold": "The least discount factor, or at level 3 the shortest punishment, that sustains cooperation.",
        "who_deviates": "Who would break the plan at a given discount factor.",
    }
    levels = (
        Level("Equal players and grim trigger.", equal=True, grim=True),
        Level("Unequal players.", equal=False, grim=True),
        Level("A punishment of limited length.", equal=False, grim=False),
    )
    mistakes = {
        CLASSIC: "Takes the payoff of being cheated, or nothing at all, as the punishment.",
        "less_tempted_player": "Deters only the player who is less tempted.",
        "gain_over_loss": "Divides the gain by one period's loss.",
        "wrong_difference": "Puts another difference of payoffs in the place of the gain.",
        "payoff_ratio": "Divides one payoff by another.",
        "punishment_overrated": "Thinks that a punishment deters when it doesn't.",
        "punishment_underrated": "Thinks that a punishment fails to deter when it does deter.",
        "wrong_player": "Mixes up the two players' payoffs.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 2 if type == "who_deviates" and self.levels[level - 1].sizes["equal"] else 4

    def draw(self, rng: Rng, brief: Brief) -> Plan:
        equal, grim = brief.sizes["equal"], brief.sizes["grim"]
        discount, periods = None, None
        if brief.type == "who_deviates":
            tempted = brief.evenly(GROUPS[: brief.options])
            periods = None if grim else rng.between(2, 4)
            discount = Fraction(rng.between(8, 16) if grim else rng.between(12, 18, 2), 20)
            stakes = [near_the_margin(rng, punishment_weight(discount, periods), side in tempted) for side in PLAYERS]
        elif not grim:
            length, discount = brief.evenly(LENGTHS), Fraction(brief.evenly(range(15, 20)), 20)
            stakes = list(rng.shuffled([needing(rng, discount, k) for k in (length, length - rng.between(0, 1))]))
        else:
            target = brief.evenly(range(LOWEST, HIGHEST))
            stakes = [with_threshold(rng, target), with_threshold(rng, rng.between(target // 2, target - 50))]
            stakes = stakes if equal else list(rng.shuffled(stakes))
        first, second = stakes
        if equal:
            sides = [with_stakes(rng, first, first)] * 2
        else:
            require(first != second, "the players are equal")
            sides = [with_stakes(rng, first, second), with_stakes(rng, second, first)]
        rows, columns = [((d.reward, d.sucker), (d.temptation, d.punishment)) for d in sides]
        actions = (tuple(brief.words["actions"]),) * 2
        stage = Stage(game_of(ROW, rows, columns), actions, rng.below(2), rng.coin())
        return Plan(stage, brief.type == "who_deviates", discount, periods)

    def solve(self, problem: Plan) -> Answer:
        """Sets the gain from one defection against the discounted loss while it is punished."""
        return answer(problem, problem.dilemmas)

    def check(self, problem: Plan) -> Answer:
        """Nashpy finds the best deviation and the punishment, and sympy compares the two whole payoff streams."""
        game, discount = problem.stage.game, problem.discount
        if discount is None:
            return max(second_route.grim_threshold(game, side, COOPERATE) for side in PLAYERS)
        lengths: Sequence[int | None] = [problem.periods] if problem.asks_who else range(1, max(LENGTHS) + 1)
        gains = [second_route.defection_advantages(game, side, COOPERATE, discount, lengths) for side in PLAYERS]
        if problem.asks_who:
            return tuple(side for side in PLAYERS if gains[side][0] > 0)
        return 1 + [max(both) <= 0 for both in zip(*gains, strict=True)].index(True)

    def distractors(self, problem: Plan, rng: Rng) -> Iterator[tuple[str, Answer]]:
        key, sides = self.solve(problem), problem.dilemmas
        if not isinstance(key, (int, tuple)):
            yield from self._false_thresholds(key, sides, rng)
            return
        names: dict[Answer, str] = {}
        if isinstance(key, tuple):
            for group in GROUPS[:2] if sides[ROW] == sides[COLUMN] else GROUPS:
                misjudged = "punishment_overrated" if len(group) < len(key) else "punishment_underrated"
                names[group] = "wrong_player" if len(group) == len(key) else misjudged
        else:
            names = {length: "punishment_overrated" if length < key else "punishment_underrated" for length in LENGTHS}
        classic = answer(problem, [Dilemma(d.temptation, d.reward, d.sucker, d.sucker) for d in sides])
        yield from [(CLASSIC if value == classic else name, value) for value, name in names.items() if value != key]

    def _false_thresholds(self, key: Fraction, sides: Sequence[Dilemma], rng: Rng) -> Iterator[tuple[str, Fraction]]:
        """Draws three values as the key was drawn, and offers the mistake that comes nearest to each."""
        pool = [
            (1000 * top // bottom, name, top, bottom) for name, top, bottom in false_thresholds(sides) if top < bottom
        ]
        pool.sort()  # which settles ties
        taken = 1000 * key.numerator // key.denominator
        head_start = HEAD_START
        for target in rng.integers(LOWEST, HIGHEST, 3):
            pool = [entry for entry in pool if abs(entry[0] - taken) >= LEAST_GAP]
            require(pool, "too few mistakes differ")
            gaps = [abs(value - target) - (head_start if name == CLASSIC else 0) for value, name, _, _ in pool]
            taken, name, top, bottom = pool[gaps.index(min(gaps))]
            head_start = 0 if name == CLASSIC else head_start
            yield name, Fraction(top, bottom)

    def suits_story(self, problem: Plan, brief: Brief) -> bool:
        """A stated discount factor is no lower than the story's risk of a break-up can explain."""
        plausible = brief.ranges["discount"]
        return problem.discount is None or plausible.low <= problem.discount <= plausible.high

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Plan]]:
        sizes = self.levels[level - 1].sizes
        if type == "threshold" and sizes["grim"]:
            return thumb.one_half, thumb.cheated_forever, thumb.gain_over_reward, thumb.gain_over_loss
        if type == "threshold":
            return thumb.undiscounted_length, thumb.one_period_more, thumb.size_of_gain
        rules: list[RuleOfThumb[Plan]] = [thumb.one_period_of_loss, thumb.two_periods_of_loss, thumb.patience_alone]
        if not sizes["equal"]:
            rules += [thumb.larger_gain, thumb.smaller_loss]
        if not sizes["grim"]:
            rules += [thumb.undiscounted_loss, thumb.discounted_once]
        return rules

    def view(self, problem: Plan, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Plan) -> Mapping[str, Any]:
        sides, discount = list(enumerate(problem.dilemmas)), problem.discount
        if discount is None:
            return {"findings": [(side, d, d.grim_threshold) for side, d in sides]}
        if problem.asks_who:
            weight = punishment_weight(discount, problem.periods)
            return {"weight": weight, "findings": [(side, d, (d.reward - d.punishment) * weight) for side, d in sides]}
        findings = [(side, d, d.shortest_deterrent(discount)) for side, d in sides]
        lengths = range(1, max(need for *_, need in findings) + 1)
        return {"findings": findings, "weights": [(length, punishment_weight(discount, length)) for length in lengths]}
