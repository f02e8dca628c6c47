from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, require

from .._siblings import other_steps, require_told_apart
from ._minimax import Mix, equalizer, equilibrium

ATTACKER, DEFENDER = 0, 1
_LEAST_CHANCE = Fraction(1, 50)
_FIRST_LEVEL_WITH_UNUSED_ACTIONS = 3

Actions = Sequence[Sequence[int]]  # some of the attacker's, and as many of the defender's


@dataclass(frozen=True)
class Game:
    """The attacker picks a row and the defender a column. What one gains, the other loses."""

    unit: int  # in which stakes and the fine are counted
    stakes: tuple[int, ...]  # what each row gains if it succeeds
    fine: int | None  # what any row loses if it fails, where the story has such a loss
    successes: tuple[tuple[int, ...], ...]  # chances, in tenths

    @property
    def loss(self) -> int:
        return self.fine or 0

    @cached_property
    def payoffs(self) -> list[list[int]]:
        """The attacker's, in tenths of a unit. Adding the fine to all makes them positive and changes no choice."""
        rows = zip(self.stakes, self.successes, strict=True)
        return [[(stake + self.loss) * tenths for tenths in row] for stake, row in rows]

    @cached_property
    def mixes(self) -> tuple[Mix, Mix]:
        return equilibrium(self.payoffs)

    @cached_property
    def supports(self) -> Actions:
        return [[action for action, chance in enumerate(mix) if chance] for mix in self.mixes]

    @property
    def value(self) -> Fraction:
        earned = zip(self.payoffs[self.supports[ATTACKER][0]], self.mixes[DEFENDER], strict=True)
        return (Fraction(sum(payoff * chance for payoff, chance in earned), 10) - self.loss) * self.unit


@dataclass(frozen=True)
class Contest:
    game: Game
    player: int
    action: int  # of that player, whose probability is asked

    def equalizing_chance(self, stakes: tuple[int, ...], actions: Actions) -> Fraction:
        """The asked action's weight, in the mix of these actions that leaves the opponent indifferent among these."""
        payoffs = replace(self.game, stakes=stakes).payoffs
        part = [[payoffs[row][column] for column in actions[DEFENDER]] for row in actions[ATTACKER]]
        mix = equalizer(list(zip(*part, strict=True)) if self.player == ATTACKER else part)
        return mix[actions[self.player].index(self.action)]


def make_oneself_indifferent(problem: Contest) -> Fraction:
    """Solves the player's own indifference conditions, which give the opponent's mix, and plays that."""
    game, opponent = problem.game, 1 - problem.player
    place = game.supports[problem.player].index(problem.action)
    return game.mixes[opponent][game.supports[opponent][place]]


def mix_over_every_action(problem: Contest) -> Fraction:
    """Makes the opponent indifferent among all actions, used or not, keeping the result within 0 and 1."""
    every = range(len(problem.game.stakes))
    return min(max(problem.equalizing_chance(problem.game.stakes, (every, every)), Fraction(0)), Fraction(1))


def mix_evenly(problem: Contest) -> Fraction:
    """Gives every action the same probability."""
    return Fraction(1, len(problem.game.stakes))


def ignore_the_stakes(problem: Contest) -> Fraction:
    """Makes the opponent indifferent in the chance of success alone, as if all stakes were equal."""
    return problem.equalizing_chance((1,) * len(problem.game.stakes), problem.game.supports)


def _heuristics(has_unused_actions: bool) -> Sequence[Heuristic[Contest]]:
    return make_oneself_indifferent, mix_evenly, mix_over_every_action if has_unused_actions else ignore_the_stakes


class MixedEquilibrium(AnswerElement[Contest]):
    """Find an action's probability in the only equilibrium of an inspection, penalty or bidding game."""

    title = "Mixed Equilibrium"
    module = "advanced/2.1"
    published = False
    prerequisites = ("pure_nash", "compute_expectations")
    types = {"default": "The probability of a named action in the mixed equilibrium of a constant-sum game."}
    level_growth = 3
    levels = (
        Level("Two actions each.", actions=2, least_support=2),
        Level("Three actions each, all of them used.", actions=3, least_support=3),
        Level("Five actions each, of which three or four are used.", actions=5, least_support=3),
        Level("Seven actions each, of which four or more are used.", actions=7, least_support=4),
        Level("Ten actions each, of which five or more are used.", actions=10, least_support=5),
        Level("Fourteen actions each, of which eight or more are used.", actions=14, least_support=8),
        Level("Twenty actions each, of which 11 or more are used.", actions=20, least_support=11),
        Level("Twenty-eight actions each, of which 15 or more are used.", actions=28, least_support=15),
        Level("Forty actions each, of which 21 or more are used.", actions=40, least_support=21),
    )
    mistakes = {"stake_misread": "Solves the indifference conditions with one stake slightly too high or too low."}

    def draw(self, rng: Rng, brief: Brief) -> Contest:
        """Larger stakes are harder to win, so that all rows are close rivals."""
        count, fine = brief.sizes["actions"], rng.whole(brief.ranges["fine"])
        stakes = tuple(rng.whole(brief.ranges["stake"]) for _ in range(count))
        least = min(stakes) + fine
        successes = tuple(
            tuple(percent * least // (stake + fine) // 10 for percent in rng.integers(20, 99, count))
            for stake in stakes
        )
        game = Game(rng.whole(brief.ranges["unit"]), stakes, fine or None, successes)
        player = brief.evenly((ATTACKER, DEFENDER))
        support, mix = game.supports[player], game.mixes[player]
        require(len(support) >= brief.sizes["least_support"], "too few actions are used")
        require(len(support) < count or brief.level < _FIRST_LEVEL_WITH_UNUSED_ACTIONS, "every action is used")
        require(game.value > 0, "the attacker would rather stay out")
        return Contest(game, player, rng.choice([action for action in support if mix[action] >= _LEAST_CHANCE]))

    def solve(self, problem: Contest) -> Fraction:
        """The simplex method in whole numbers, whose last tableau proves that the equilibrium is unique."""
        return problem.game.mixes[problem.player][problem.action]

    def check(self, problem: Contest) -> Fraction:
        """A floating-point program proposes the supports. Exact indifference and strict losses elsewhere prove them."""
        from scipy.optimize import linprog
        from sympy import Matrix, ones, zeros

        game = problem.game
        count = len(game.stakes)
        gains = [
            [stake * tenths - (game.fine or 0) * (10 - tenths) for tenths in row]
            for stake, row in zip(game.stakes, game.successes, strict=True)
        ]
        rough = linprog(
            [0] * count + [1],
            A_ub=[[*row, -1] for row in gains],
            b_ub=[0] * count,
            A_eq=[[1] * count + [0]],
            b_eq=[1],
            bounds=[(0, None)] * count + [(None, None)],
        )
        rows, columns = (
            [action for action in range(count) if abs(mix[action]) > 1e-10]
            for mix in (rough.ineqlin.marginals, rough.x)
        )
        chances, size = [], len(rows)
        for own, other, losses in (rows, columns, -Matrix(gains).T), (columns, rows, Matrix(gains)):
            conditions = Matrix.vstack(losses[other, own].row_join(-ones(size, 1)), ones(1, size).row_join(zeros(1, 1)))
            *mix, conceded = conditions.inv()[:, -1]
            as_good = [reply for reply, loss in enumerate(losses[:, own] * Matrix(mix)) if loss >= conceded]
            require(min(mix) > 0 and as_good == other, "the supports are not those of a unique equilibrium")
            chances.append(dict(zip(own, mix, strict=True)))
        key = chances[problem.player][problem.action]
        return Fraction(key.p, key.q)

    def distractors(self, problem: Contest, rng: Rng) -> list[tuple[str, Fraction]]:
        game = problem.game
        row = problem.action if problem.player == ATTACKER else rng.choice(game.supports[ATTACKER])
        others = []
        for step in other_steps(rng):
            stakes = tuple(stake + step * (at == row) for at, stake in enumerate(game.stakes))
            others.append(problem.equalizing_chance(stakes, game.supports))
        siblings = [self.solve(problem), *others]
        require(all(_LEAST_CHANCE <= each <= 1 - _LEAST_CHANCE for each in siblings), "an option is extreme")
        heuristics = _heuristics(len(game.supports[ATTACKER]) < len(game.stakes))
        shortcuts = [100 * heuristic(problem) for heuristic in heuristics]
        require_told_apart([100 * each for each in siblings], shortcuts, decimals=2)
        return [("stake_misread", each) for each in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Contest]]:
        return _heuristics(level >= _FIRST_LEVEL_WITH_UNUSED_ACTIONS)

    def view(self, problem: Contest, part: int) -> Mapping[str, Any]:
        game = problem.game
        return {"unit": game.unit, "stakes": game.stakes, "fine": game.fine, "successes": game.successes}

    def workings(self, problem: Contest) -> Mapping[str, Any]:
        game = problem.game
        return {"mixes": game.mixes, "supports": game.supports, "value": game.value}
