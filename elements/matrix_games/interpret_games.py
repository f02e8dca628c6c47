from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from operator import sub
from typing import Any

import numpy as np

from autosteer.element import AnswerElement, Brief, Rng

from ._text import Telling

# By level: the number of players, and of actions in a table and in prose.
SIZES = {1: (2, 2, 2), 2: (2, 4, 3), 3: (3, 3, 2)}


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
        size = len(self.actions[0])
        place = profile[0] * size + profile[1]
        return self.cells[place * size + profile[2] if len(profile) == 3 else place]

    def switched(self) -> list[int]:
        profile = list(self.profile)
        if self.switch:
            profile[self.switch[0]] = self.switch[1]
        return profile

    def read(self, swapped: bool = False) -> tuple[int, ...]:
        """What the question asks, for every player. `swapped` exchanges the actions of the first two."""
        before = self.profile
        payoffs = self.outcome(before[1], before[0], *before[2:]) if swapped else self.outcome(*before)
        if not self.switch:
            return payoffs
        after = self.switched()
        if swapped:
            after[0], after[1] = after[1], after[0]
        return tuple(map(sub, self.outcome(*after), payoffs))


class InterpretGames(AnswerElement[Reading]):
    """Read payoffs from the description of a simultaneous game, in a table or in prose."""

    id = "3.1.a"
    title = "Interpret Games"
    module = "3.1"
    types = {
        "payoff": "One player's payoff in one outcome.",
        "change": "How a player's payoff changes when somebody switches action.",
    }
    levels = ("Two players with two actions each.", "Three or four actions each.", "A third player.")
    mistakes = {
        "other_players_payoff": "Reads another player's payoff.",
        "row_and_column_swapped": "Swaps the actions of the first two players.",
        "swapped_and_other_player": "Swaps those actions, and reads another player's payoff.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Reading:
        players, in_table, in_text = SIZES[brief.level]
        in_prose = brief.evenly((False, True))
        size = in_text if in_prose else in_table
        names = rng.sample(brief.words["actions"], size)
        payoffs = rng.integers(10, 69, players * size**players)
        cells = tuple(zip(*[iter(payoffs)] * players, strict=True))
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
        return problem.read()[problem.player]

    def check(self, problem: Reading) -> int:
        """Has NumPy fold the player's payoffs into an array with an axis for each player, and indexes that."""
        payoffs = np.array(problem.cells)[:, problem.player].reshape([len(names) for names in problem.actions])
        if problem.switch is None:
            return int(payoffs[problem.profile])
        mover, action = problem.switch
        open_to_mover = payoffs[(*problem.profile[:mover], slice(None), *problem.profile[mover + 1 :])]
        return int(open_to_mover[action] - open_to_mover[problem.profile[mover]])

    def distractors(self, problem: Reading, rng: Rng) -> Iterator[tuple[str, int]]:
        # A grid: whose payoff is read, crossed with which way round the actions are taken.
        other = rng.below(len(problem.actions) - 1)
        other += other >= problem.player
        swapped = problem.read(swapped=True)
        yield "other_players_payoff", problem.read()[other]
        yield "row_and_column_swapped", swapped[problem.player]
        yield "swapped_and_other_player", swapped[other]

    def view(self, problem: Reading, part: int) -> Mapping[str, Any]:
        mover = problem.switch[0] if problem.switch else None
        return {"tell": partial(Telling, problem), "mover": mover, "switched": problem.switched()}
