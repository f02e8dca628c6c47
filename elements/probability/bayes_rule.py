from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from autosteer.element import (
    AnswerElement,
    Brief,
    Level,
    Range,
    Rng,
    RuleOfThumb,
    apart,
    highest,
    lowest,
    nearest,
    require,
)

NEAR_CERTAINTY = Fraction(999, 1000)


@dataclass(frozen=True)
class Screening:
    """Cases in two or three states, which run from the one that the tests look for to the ordinary one."""

    as_counts: bool  # whether the numbers below are counts of cases rather than percentages
    sizes: tuple[int, ...]  # of each state
    positives: tuple[tuple[int, ...], ...]  # by test, then state
    results: tuple[bool, ...]  # of each test
    asked: int  # a state

    @property
    def prior(self) -> Fraction:
        """Of the state asked about."""
        return Fraction(self.sizes[self.asked], sum(self.sizes))

    def out_of(self, state: int) -> int:
        return self.sizes[state] if self.as_counts else 100

    def matching(self, state: int) -> list[int]:
        """For each test, how many of a state's cases give the observed result."""
        tests = zip(self.positives, self.results, strict=True)
        return [row[state] if positive else self.out_of(state) - row[state] for row, positive in tests]

    def likelihood(self, state: int) -> Fraction:
        """The chance of all the results in a state, within which the tests are independent."""
        return Fraction(prod(self.matching(state)), self.out_of(state) ** len(self.results))

    def posterior(self, prior: Sequence[int]) -> list[Fraction]:
        """Bayes' rule. The prior is a weight for each state."""
        joint = [weight * self.likelihood(state) for state, weight in enumerate(prior)]
        evidence = sum(joint)
        return [weight / evidence for weight in joint]


def _size(rng: Rng, percentages: Range, total: int) -> int:
    return rng.between(max(2, percentages.low * total // 100), max(2, percentages.high * total // 100))


def _positives(rng: Rng, brief: Brief, sizes: Sequence[int]) -> tuple[int, ...]:
    """Tests range from poor to excellent. Otherwise answers that ignore the base rate would all look alike."""
    high, low = rng.whole(brief.ranges["target_positive"]), rng.whole(brief.ranges["ordinary_positive"])
    rates = (high, low) if len(sizes) == 2 else (high, rng.between(low + 3, high - 3), low)
    if brief.type == "probabilities":
        return rates
    return tuple(max(2, rate * size // 100) for rate, size in zip(rates, sizes, strict=True))


def base_rate(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the prior."""
    return nearest(options, problem.prior)


def hit_rate(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the chance of the results in the state asked about."""
    return nearest(options, problem.likelihood(problem.asked))


def prior_nudged(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the first option past the prior, on the side that the last result points to."""
    if problem.results[-1] == (problem.asked < len(problem.sizes) - 1):
        return lowest((option for option in options if option > problem.prior), float)
    return highest((option for option in options if option < problem.prior), float)


def side_of_prior(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Guesses among the options on the side of the prior that the last result points to."""
    rises = problem.results[-1] == (problem.asked < len(problem.sizes) - 1)
    return [option for option in options if (option > problem.prior) == rises]


class BayesRule(AnswerElement[Screening]):
    """Update a base rate in the light of an imperfect signal."""

    id = "1.3.c"
    title = "Bayes' Rule"
    module = "1.3"
    prerequisites = ("prob_basic", "complement_rule")
    types = {
        "probabilities": "The base rates and the signal's accuracy are percentages.",
        "frequencies": "They are counts of cases.",
    }
    levels = (
        Level("Two states and one signal.", states=2, tests=1),
        Level("A third state.", states=3, tests=1),
        Level("A second signal, independent of the first given the state.", states=3, tests=2),
    )
    mistakes = {
        "base_rate_ignored": "Treats the states as equally likely before the signal.",
        "wrong_hypothesis": "Gives the posterior of another state.",
        "wrong_signal": "Conditions on the opposite result of a test.",
        "base_rate_ignored_and_wrong_hypothesis": "Ignores the base rate, and answers for another state.",
        "wrong_signal_and_hypothesis": "Conditions on the opposite result, and answers for another state.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Screening:
        as_counts = brief.type == "frequencies"
        total = rng.whole(brief.ranges["cases"]) if as_counts else 100
        sizes = [_size(rng, brief.ranges["target_share"], total)]
        if brief.sizes["states"] == 3:
            sizes.append(_size(rng, brief.ranges["middle_share"], total))
        sizes.append(total - sum(sizes))
        positives = tuple(_positives(rng, brief, sizes) for _ in range(brief.sizes["tests"]))
        results = tuple(brief.evenly(range(8)) < 5 for _ in positives)
        return Screening(as_counts, tuple(sizes), positives, results, asked=brief.evenly(range(len(sizes))))

    def solve(self, problem: Screening) -> Fraction:
        """Prior times likelihood, divided by the sum of those products over the states."""
        return problem.posterior(problem.sizes)[problem.asked]

    def check(self, problem: Screening) -> Fraction:
        """Builds the joint table of states and results, and reads the share off the observed column."""
        table = {}
        for state, size in enumerate(problem.sizes):
            rates = [Fraction(row[state], size if problem.as_counts else 100) for row in problem.positives]
            for results in product((True, False), repeat=len(rates)):
                mass = Fraction(size, sum(problem.sizes))
                for rate, positive in zip(rates, results, strict=True):
                    mass *= rate if positive else 1 - rate
                table[state, results] = mass
        seen = sum(mass for (_, results), mass in table.items() if results == problem.results)
        return table[problem.asked, problem.results] / seen

    def distractors(self, problem: Screening, rng: Rng) -> list[tuple[str, Fraction]]:
        """A grid: the state asked about or a rival, crossed with the right update or a wrong one."""
        asked, states = problem.asked, range(len(problem.sizes))
        rival = rng.choice([state for state in states if state != asked])
        right = problem.posterior(problem.sizes)
        # A negative result and the base rate pull the same way, which makes the key extreme. So the extra positives
        # (five results in eight) all go to the base-rate grid. Each grid still gets half of the questions.
        *earlier, last = problem.results
        if rng.below(15) < (9 if last else 5):
            mistake, with_rival = "base_rate_ignored", "base_rate_ignored_and_wrong_hypothesis"
            wrong = problem.posterior([1 for _ in states])
        else:
            mistake, with_rival = "wrong_signal", "wrong_signal_and_hypothesis"
            wrong = replace(problem, results=(*earlier, not last)).posterior(problem.sizes)
        options = right[asked], right[rival], wrong[asked], wrong[rival]
        require(apart(options), "two options are nearly equal")
        require(max(options) < NEAR_CERTAINTY, "an option would be rounded to 100%")
        return [("wrong_hypothesis", right[rival]), (mistake, wrong[asked]), (with_rival, wrong[rival])]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Screening]]:
        return base_rate, hit_rate, prior_nudged, side_of_prior

    def workings(self, problem: Screening) -> Mapping[str, Any]:
        total = sum(problem.sizes)
        return {"joint": [size * problem.likelihood(state) / total for state, size in enumerate(problem.sizes)]}
