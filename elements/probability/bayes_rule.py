from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require

from ._chances import headcounts, positive_rates, shares


@dataclass(frozen=True)
class Screening:
    as_counts: bool  # whether the numbers below are counts of cases rather than percentages
    sizes: tuple[int, ...]  # of each state
    positives: tuple[tuple[int, ...], ...]  # by test, then state
    results: tuple[bool, ...]  # of each test
    asked: int  # a state

    def scale(self, state: int) -> int:
        """What a state's positives are out of."""
        return self.sizes[state] if self.as_counts else 100

    def likelihoods(self, state: int) -> list[tuple[int, int]]:
        """The chance of each observed result in a state, as a numerator and a denominator."""
        scale = self.scale(state)
        tests = zip(self.positives, self.results, strict=True)
        return [(row[state] if positive else scale - row[state], scale) for row, positive in tests]


def joint_weights(problem: Screening, priors: tuple[int, ...], results: tuple[bool, ...]) -> list[int]:
    """Each state's prior times its likelihood of the results, as whole numbers on a common scale."""
    common = prod(problem.sizes) if problem.as_counts else 100
    weights = []
    for state, weight in enumerate(priors):
        scale = problem.scale(state)
        for test, row in enumerate(problem.positives):
            weight *= (row[state] if results[test] else scale - row[state]) * (common // scale)
        weights.append(weight)
    return weights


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
        "Two states and one signal.",
        "A third state.",
        "A second signal, independent of the first given the state.",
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
        # The states run from the one that the tests look for to the ordinary one.
        unusual = ["target"] if brief.level == 1 else ["target", "middle"]
        sizes = [self._share(rng, brief, f"{state}_share", total) for state in unusual]
        sizes.append(total - sum(sizes))
        positives = tuple([self._positives(rng, brief, sizes) for _ in range(2 if brief.level == 3 else 1)])
        results = tuple([brief.evenly(range(8)) < 5 for _ in positives])
        return Screening(as_counts, tuple(sizes), positives, results, asked=brief.evenly(range(len(sizes))))

    def _share(self, rng: Rng, brief: Brief, percentages: str, total: int) -> int:
        low, high, _ = brief.ranges[percentages]
        return rng.between(max(2, low * total // 100), max(2, high * total // 100))

    def _positives(self, rng: Rng, brief: Brief, sizes: list[int]) -> tuple[int, ...]:
        """Tests range from poor to excellent. Otherwise answers that ignore the base rate would all look alike."""
        high, low = rng.whole(brief.ranges["target_positive"]), rng.whole(brief.ranges["ordinary_positive"])
        rates = (high, low) if len(sizes) == 2 else (high, rng.between(low + 3, high - 3), low)
        if brief.type == "probabilities":
            return rates
        return tuple([max(2, rate * size // 100) for rate, size in zip(rates, sizes, strict=True)])

    def solve(self, problem: Screening) -> Fraction:
        """Prior times likelihood, divided by the sum of those products over the states."""
        weights = joint_weights(problem, problem.sizes, problem.results)
        return Fraction(weights[problem.asked], sum(weights))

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
        # A grid: the state asked about or a rival, crossed with the right update or a wrong one.
        rival = rng.choice([state for state in range(len(problem.sizes)) if state != problem.asked])
        # A negative result and the base rate pull the same way, which makes the key extreme. So the extra positives
        # (five results in eight) all go to the base-rate grid. Each grid still gets half of the questions.
        if rng.below(15) < (9 if problem.results[-1] else 5):
            names = "base_rate_ignored", "base_rate_ignored_and_wrong_hypothesis"
            wrong = joint_weights(problem, (1,) * len(problem.sizes), problem.results)
        else:
            names = "wrong_signal", "wrong_signal_and_hypothesis"
            wrong = joint_weights(problem, problem.sizes, (*problem.results[:-1], not problem.results[-1]))
        right = joint_weights(problem, problem.sizes, problem.results)
        right_total, wrong_total = sum(right), sum(wrong)
        tops = right[problem.asked], right[rival], wrong[problem.asked], wrong[rival]
        values = list(map(Fraction, tops, (right_total, right_total, wrong_total, wrong_total)))
        require(apart(values), "two options are nearly equal")
        is_uncertain = 1000 * max(tops[:2]) < 999 * right_total and 1000 * max(tops[2:]) < 999 * wrong_total
        require(is_uncertain, "an option would be rounded to 100%")
        return [("wrong_hypothesis", values[1]), (names[0], values[2]), (names[1], values[3])]

    def view(self, problem: Screening, part: int) -> Mapping[str, Any]:
        return {"shares": shares, "headcounts": headcounts, "positive_rates": positive_rates}

    def workings(self, problem: Screening) -> Mapping[str, Any]:
        factors = [
            [(size, sum(problem.sizes)), *problem.likelihoods(state)] for state, size in enumerate(problem.sizes)
        ]
        return {"factors": factors, "joint": [prod(Fraction(*factor) for factor in row) for row in factors]}
