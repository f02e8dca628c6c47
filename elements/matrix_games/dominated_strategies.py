from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from .._draws import by_chance
from . import _check as nashpy_route
from . import _dominated_rules as thumb
from ._draw import Stage, game_of, random_lines, reordered, scrambled, staged, top
from ._model import dominations, transposed
from ._shadows import LEADER, SHADOW, near_misses, shadowed
from ._text import Telling

CLOSE_TYPES = ("close_action", "close_pair")


@dataclass(frozen=True)
class Comparison:
    stage: Stage
    player: int
    with_dominator: bool  # whether the question also asks which action dominates

    @property
    def domination(self) -> tuple[int, ...]:
        """The dominated action and the one that dominates it, or nothing."""
        pairs = dominations(self.stage.game.payoffs(self.player))
        return only(pairs) if pairs else ()


@dataclass(frozen=True)
class CloseComparison(Comparison):
    claims: tuple[tuple[int, int], ...]  # on offer: an action, and one that beats it always or all but once


def lowest(values: Iterable[int]) -> int:
    return top(-value for value in values)


class DominatedStrategies(AnswerElement[Comparison | CloseComparison]):
    """Spot an action that another always beats. Strict, weak and mixed dominance all give the same answer."""

    id = "3.1.d"
    title = "Avoidance of Dominated Strategies"
    module = "3.1"
    prerequisites = ("dominant_strategies",)
    types = {
        "which_action": "Which of a player's actions, if any, is strictly dominated.",
        "by_which": "Which is, and by which other.",
        "close_action": "Which is, among actions that all trail another in nearly every case.",
        "close_pair": "Which of those is, and by which other.",
    }
    levels = (
        Level("Three actions to compare.", actions=3, replies=3, shadows=2),
        Level("Four actions.", actions=4, replies=4, shadows=3),
        Level(
            "Five actions. One that is a best response to no single action need not be dominated.",
            actions=5,
            replies=4,
            shadows=3,
        ),
    )
    mistakes = {
        "holds_worst_cell": "Picks the action with the player's lowest payoff.",
        "worst_on_average": "Picks the action with the lowest average payoff.",
        "opponents_payoffs": "Picks the action that does least for the opponent on average.",
        "incomplete_comparison": "Picks another action that is beaten only some of the time.",
        "dominance_missed": "Overlooks the dominated action.",
    }

    def option_count(self, type: str, level: int) -> int:
        sizes = self.levels[level - 1].sizes
        return int(
            sizes["shadows"] + 1 if type in CLOSE_TYPES else sizes["actions"] + 1 if type == "which_action" else 4
        )

    def is_retired(self, type: str, level: int) -> bool:
        # Only two of their actions look alike, and the poorer is the key unless there is none.
        return type not in CLOSE_TYPES

    def draw(self, rng: Rng, brief: Brief) -> Comparison:
        actions, replies = brief.sizes["actions"], brief.sizes["replies"]
        dominated = not by_chance(brief, brief.options)
        if brief.type in CLOSE_TYPES:
            return self._draw_close(rng, brief, dominated)
        # The action with the highest average can't be dominated, so the lowest is one of the rest.
        worst_cell_hits, average_hits = by_chance(brief, actions), by_chance(brief, actions - 1)
        lines = shadowed(rng, replies, dominated, worst_cell_hits, average_hits, actions > replies)
        require((lowest(map(sum, lines)) == SHADOW) == average_hits, "the lowest average would be a clue")
        own, player = scrambled(rng, lines), rng.below(2)
        game = game_of(player, own, random_lines(rng, replies, actions, 45))
        return Comparison(staged(rng, brief, game), player, brief.type == "by_which")

    def _draw_close(self, rng: Rng, brief: Brief, dominated: bool) -> CloseComparison:
        # The more cases there are, the less any one of them tells.
        actions, shadows, replies = brief.sizes["actions"], brief.sizes["shadows"], brief.sizes["replies"] + 1
        lines = near_misses(rng, shadows, replies, dominated, actions > shadows + 1)
        order, player = rng.shuffled(range(actions)), rng.below(2)
        own = reordered(lines, order, rng.shuffled(range(replies)))
        stage = staged(rng, brief, game_of(player, own, random_lines(rng, replies, actions, 50)))
        claims = sorted((order.index(SHADOW + place), order.index(LEADER)) for place in range(shadows))
        return CloseComparison(stage, player, brief.type == "close_pair", tuple(claims))

    def solve(self, problem: Comparison) -> tuple[int, ...]:
        """Compares every two of the player's actions, payoff by payoff."""
        return problem.domination if problem.with_dominator else problem.domination[:1]

    def check(self, problem: Comparison) -> tuple[int, ...]:
        """Cuts the player down to two actions at a time, and has Nashpy say whether one is never a best response."""
        pairs = nashpy_route.dominations(nashpy_route.own_matrix(problem.stage.game, problem.player))
        claims = [(worse, better) if problem.with_dominator else (worse,) for worse, better in pairs]
        return only(claims or [()])

    def distractors(self, problem: Comparison, rng: Rng) -> Iterator[tuple[str, tuple[int, ...]]]:
        key, game, player = self.solve(problem), problem.stage.game, problem.player
        own = game.payoffs(player)
        names = {
            lowest(map(sum, transposed(game.payoffs(1 - player)))): "opponents_payoffs",
            lowest(map(sum, own)): "worst_on_average",
            lowest(map(min, own)): "holds_worst_cell",
        }
        if key:
            yield "dominance_missed", ()
        if isinstance(problem, CloseComparison):
            for claim in problem.claims:
                if claim[:1] != key[:1]:
                    yield names.get(claim[0], "incomplete_comparison"), claim if problem.with_dominator else claim[:1]
            return
        size = len(own)
        accused = [action for action in range(size) if action not in key[:1]]
        for action in rng.sample(accused, 2 if key else 3) if problem.with_dominator else accused:
            claim = (action, (action + rng.between(1, size - 1)) % size)
            yield names.get(action, "incomplete_comparison"), claim if problem.with_dominator else (action,)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Comparison]]:
        if self.is_retired(type, level):
            return ()  # no choice among seeds could hold them
        rules: list[RuleOfThumb[Comparison]] = [
            thumb.holds_worst_cell,
            thumb.worst_on_average,
            thumb.lowest_peak,
            thumb.highest_peak,
            thumb.widest_gap,
            thumb.widest_average_gap,
            thumb.lookalike,
            thumb.first_case_only,
            thumb.last_case_only,
        ]
        # Below level 3, finding every best response is a whole solution.
        return [*rules, thumb.never_best] if level == 3 else rules

    def view(self, problem: Comparison, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Comparison) -> Mapping[str, Any]:
        return {"pair": problem.domination}
