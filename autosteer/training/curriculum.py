"""Keeps each element at a level where the learner sometimes succeeds and sometimes fails."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from numbers import Real
from statistics import fmean
from typing import Any

from autosteer.engine.arguments import whole_number
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.question import Question
from autosteer.training.rewards import trl_reward
from autosteer.training.stream import Elements, stream


class Curriculum(Iterator[Question]):
    """A stream in which each element starts at its lowest level. `choices` are those of `stream`.

    After every `window` results at an element's level, it goes up one if their mean is above `band`, and down if below.
    """

    def __init__(
        self,
        elements: Elements = None,
        seed: int = 0,
        *,
        band: tuple[float, float] = (0.3, 0.7),
        window: int = 64,
        **choices: Any,
    ) -> None:
        if not (isinstance(band, Sequence) and len(band) == 2 and all(map(_is_share, band)) and band[0] < band[1]):
            raise AutosteerError(f"band must be (low, high), with 0 <= low < high <= 1, not {band!r}")
        self._band = band
        self._window = whole_number("window", window, least=1)
        questions = stream(elements, seed, **choices)
        self._mix, self._position = questions._mix, questions.position
        self._ladders = {plan.entry.name: sorted({lane.level for lane in plan.lanes}) for plan in self._mix.plans}
        self._levels = {name: ladder[0] for name, ladder in self._ladders.items()}
        self._results: dict[str, list[float]] = {name: [] for name in self._ladders}

    @property
    def levels(self) -> dict[str, int]:
        """Each element's present level."""
        return dict(self._levels)

    def __next__(self) -> Question:
        turn, place = self._mix.turn_at(self._position)
        plan = self._mix.plans[turn]
        lanes = [index for index, lane in enumerate(plan.lanes) if lane.level == self._levels[plan.entry.name]]
        lap, lane = divmod(place, len(lanes))
        question = self._mix.question(turn, lap * len(plan.lanes) + lanes[lane])
        self._position += 1
        return question

    def record(self, element: str, difficulty: int, reward: float) -> None:
        """A result that comes in after its element has left that level doesn't count."""
        if element not in self._levels:
            raise unknown("element of the curriculum", element, self._levels)
        if not _is_share(reward):
            raise AutosteerError(f"a reward must be a number from 0 to 1, not {reward!r}")
        if whole_number("difficulty", difficulty, least=1) != self._levels[element]:
            return
        results, ladder = self._results[element], self._ladders[element]
        results.append(float(reward))
        if len(results) >= self._window:
            rate, (low, high) = fmean(results), self._band
            rung = ladder.index(self._levels[element]) + (1 if rate > high else -1 if rate < low else 0)
            self._levels[element] = ladder[min(max(rung, 0), len(ladder) - 1)]
            results.clear()

    def trl_reward(self, completions: Sequence[Any], **columns: Any) -> list[float]:
        """As `training.trl_reward`, and records the results."""
        rewards = trl_reward(completions, **columns)
        if not {"element", "difficulty"} <= columns.keys():
            raise AutosteerError("a curriculum needs the columns `element` and `difficulty` of `training.dataset`")
        results = list(zip(columns["element"], columns["difficulty"], rewards, strict=True))
        if accelerate := sys.modules.get("accelerate"):
            # Each process has its own curriculum, and they must all keep to the same levels.
            results = accelerate.utils.gather_object(results)
        for result in results:
            self.record(*result)
        return rewards

    def state_dict(self) -> dict[str, Any]:
        """Plain data, fit for JSON."""
        results = {name: list(each) for name, each in self._results.items()}
        return {"position": self._position, "levels": self.levels, "results": results}

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Resumes a curriculum that was made with the same arguments."""
        try:
            position, levels = whole_number("position", state["position"]), dict(state["levels"])
            results = {name: list(state["results"][name]) for name in levels}
        except (KeyError, TypeError, ValueError):
            raise AutosteerError("that is not a curriculum's `state_dict()`") from None
        if levels.keys() != self._ladders.keys() or any(levels[name] not in self._ladders[name] for name in levels):
            raise AutosteerError("that state is of a curriculum with other elements or levels")
        if not all(_is_share(result) for each in results.values() for result in each):
            raise AutosteerError("that state has results that are not numbers from 0 to 1")
        self._position, self._levels, self._results = position, levels, results


def _is_share(value: Any) -> bool:
    return isinstance(value, Real) and not value < 0 and value <= 1
