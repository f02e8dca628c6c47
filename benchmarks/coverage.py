"""How often the 95% intervals of `autosteer score` hold the true score: python benchmarks/coverage.py"""

from itertools import product

import numpy as np

from autosteer.evaluation.intervals import share_interval

STORIES = 8


def coverage(score: float, correlation: float, per_story: int, elements: int, trials: int) -> tuple[float, float]:
    """Of our interval, and of the ordinary clustered one. Each story has its own rate, from a beta distribution."""
    rng = np.random.default_rng(0)
    concentration = 1 / correlation - 1
    rates = rng.beta(score * concentration, (1 - score) * concentration, (trials, elements, STORIES))
    ours = ordinary = 0
    for right in rng.binomial(per_story, rates):
        mean, low, high = share_interval([[(per_story, float(total)) for total in element] for element in right])
        error = np.sqrt((right / per_story).var(axis=1, ddof=1).sum() / STORIES) / elements
        ours += low <= score <= high
        ordinary += abs(mean - score) <= 1.96 * error
    return ours / trials, float(ordinary / trials)


if __name__ == "__main__":
    print("elements  score  correlation   ours  ordinary")
    for elements, score, correlation in product((1, 10), (0.5, 0.8, 0.95), (0.01, 0.1, 0.3)):
        ours, ordinary = coverage(score, correlation, per_story=60, elements=elements, trials=4000)
        print(f"{elements:8}  {score:5}  {correlation:11}  {ours:5.1%}  {ordinary:8.1%}")
