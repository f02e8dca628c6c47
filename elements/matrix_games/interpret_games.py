from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from statistics import fmean
from typing import Any

import numpy as np

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, highest, lowest, nearest

from ._draw import cut
from ._text import Telling


@dataclass(frozen=True)
class Reading:
    actions: tuple[tuple[str, ...], ...]  # by player
    cells: tuple[tuple[int, ...], ...]  # everyone's payoffs; the last player's action changes fastest
    seat: int  # of the story's decision maker
    in_prose: bool
    player: int  # whose payoff is asked for
    profile: tuple[int, ...]
    switch: tuple[int, int] | None  # a player and their new action

    def outcome(self, *profile: int) -> tuple[int, ...]:
        place = 0
        for names, action in zip(self.actions, profile, strict=True):
            place = place * len(names) + action
        return self.cells[place]

    def switched(self) -> list[int]:
        profile = list(self.profile)
        if self.switch:
            profile[self.switch[0]] = self.switch[1]
        return profile

    def read(self, player: int, swapped: bool = False) -> int:
        """What the question asks, for this player. `swapped` exchanges the actions of the first two."""

        def payoff(first: int, second: int, *third: int) -> int:
            return (self.outcome(second, first, *third) if swapped else self.outcome(first, second, *third))[player]

        return payoff(*self.switched()) - payoff(*self.profile) if self.switch else payoff(*self.profile)


def largest(problem: Reading, options: Sequence[int]) -> int:
    """Takes the largest option."""
    return max(options)


def players_average(problem: Reading, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to the player's average payoff."""
    return nearest(options, fmean(cell[problem.player] for cell in problem.cells))


def first_mentioned(problem: Reading, options: Sequence[int]) -> list[int]:
    """Takes the option that comes first among the payoffs."""
    return lowest(options, list(chain(*problem.cells)).index)


def smallest_change(problem: Reading, options: Sequence[int]) -> list[int]:
    """Takes the change nearest to zero."""
    return nearest(options, 0)


def mover_gains(problem: Reading, options: Sequence[int]) -> list[int]:
    """Supposes that a switch helps the player who makes it and hurts the others."""
    assert problem.switch
    is_mover = problem.switch[0] == problem.player
    return highest(options, lambda change: (change > 0) == is_mover)


class InterpretGames(AnswerElement[Reading]):
    """Read payoffs from the description of a simultaneous game, in a table or in prose."""

    id = "3.1.a"
    title = "Interpret Games"
    module = "3.1"
    types = {
        "payoff": "One player's payoff in one outcome.",
        "change": "How a player's payoff changes when somebody switches action.",
    }
    levels = (
        Level("Two players with two actions each.", players=2, actions_in_table=2, actions_in_prose=2),
        Level("Three or four actions each.", players=2, actions_in_table=4, actions_in_prose=3),
        Level("A third player.", players=3, actions_in_table=3, actions_in_prose=2),
    )
    mistakes = {
        "other_players_payoff": "Reads another player's payoff.",
        "row_and_column_swapped": "Swaps the actions of the first two players.",
        "swapped_and_other_player": "Swaps those actions, and reads another player's payoff.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Reading:
        players, in_prose = brief.sizes["players"], brief.evenly((False, True))
        size = brief.sizes["actions_in_prose" if in_prose else "actions_in_table"]
        names = rng.sample(brief.words["actions"], size)
        cells = cut(rng.integers(10, 69, players * size**players), players)
        profile = rng.integers(0, size - 1, players)
        switch = None
        if brief.type == "change":
            mover = rng.below(players)
            switch = mover, (profile[mover] + rng.between(1, size - 1)) % size
        else:
            profile = (*rng.sample(range(size), 2), *profile[2:])  # or swapping the actions would change nothing
        return Reading((names,) * players, cells, rng.below(players), in_prose, rng.below(players), profile, switch)

    def solve(self, problem: Reading) -> int:
        """Looks the outcome up by its place in the list of cells."""
        return problem.read(problem.player)

    def check(self, problem: Reading) -> int:
        """Has NumPy fold the player's payoffs into an array with an axis for each player, and indexes that."""
        payoffs = np.array(problem.cells)[:, problem.player].reshape([len(names) for names in problem.actions])
        if problem.switch is None:
            return int(payoffs[problem.profile])
        mover, action = problem.switch
        # With the mover's axis last, the others' actions pick out the payoffs that the mover chooses between.
        others = problem.profile[:mover] + problem.profile[mover + 1 :]
        choices = np.moveaxis(payoffs, mover, -1)[others]
        return int(choices[action] - choices[problem.profile[mover]])

    def distractors(self, problem: Reading, rng: Rng) -> Iterator[tuple[str, int]]:
        # A grid: whose payoff is read, crossed with which way round the actions are taken.
        other = rng.choice([player for player in range(len(problem.actions)) if player != problem.player])
        yield "other_players_payoff", problem.read(other)
        yield "row_and_column_swapped", problem.read(problem.player, swapped=True)
        yield "swapped_and_other_player", problem.read(other, swapped=True)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Reading]]:
        if type == "payoff":
            return largest, players_average, first_mentioned
        return largest, smallest_change, mover_gains

    def view(self, problem: Reading, part: int) -> Mapping[str, Any]:
        mover = problem.switch[0] if problem.switch else None
        return {"tell": partial(Telling, problem), "mover": mover, "switched": problem.switched()}
