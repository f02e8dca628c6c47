"""How often the 95% intervals of a reach hold the true one: python benchmarks/reach_coverage.py"""

from itertools import product

import numpy as np
from scipy.special import expit

from autosteer.evaluation.answer_key import Traits
from autosteer.evaluation.breakdown import Tally
from autosteer.evaluation.reach import Reach, mean_reach, reach

STORIES, LEVELS, PER_STORY_AND_LEVEL = 8, range(1, 10), 3
_BLANK = Traits._make([""] * len(Traits._fields))


def simulated(
    rng: np.random.Generator, level: float, slope: float, spread: float, chance: float, slips: float
) -> Reach:
    """A default build's 24 questions a level. Stories' own reaches differ by a standard deviation of `spread`."""
    tallies = []
    for (story, own), asked in product(enumerate(rng.normal(level, spread, STORIES)), LEVELS):
        # A model that slips and a model that is lucky leave the crossing where it is, but bend the curve.
        solved = slips + (1 - 2 * slips) * expit(slope * (own - asked))
        right = int(rng.binomial(PER_STORY_AND_LEVEL, chance + (1 - chance) * solved))
        traits = _BLANK._replace(level=str(asked), story=str(story))
        tallies.append(Tally(traits, PER_STORY_AND_LEVEL, right, chance * PER_STORY_AND_LEVEL))
    return reach(tallies) or {}


def holds(found: Reach | None, level: float) -> bool:
    return found is not None and bool(found["interval"][0] <= np.clip(level, 1, 9) <= found["interval"][1])


def main(trials: int = 250, elements: int = 12) -> None:
    rng = np.random.default_rng(0)
    print("slope  spread  chance  slips  an element  width  the mean")
    cases = ((1.5, 0, 0, 0), (0.7, 0, 0, 0), (4, 0, 0, 0), (1.5, 0.7, 0, 0), (1.5, 0.7, 0.25, 0), (1.5, 0.3, 0, 0.05))
    for case in cases:
        levels = rng.uniform(0.5, 9.5, (trials, elements))
        found = [[simulated(rng, level, *case) for level in row] for row in levels]
        each = np.mean([list(map(holds, row, true)) for row, true in zip(found, levels, strict=True)])
        width = np.mean([np.diff(one["interval"]) for row in found for one in row])
        mean = np.mean(list(map(holds, map(mean_reach, found), levels.clip(1, 9).mean(axis=1))))
        print("{:5}  {:6}  {:6}  {:5}".format(*case), f"{each:11.1%}  {width:5.2f}  {mean:8.1%}", flush=True)


if __name__ == "__main__":
    main()
