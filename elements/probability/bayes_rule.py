from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Level,
    Range,
    Rng,
    RuleOfThumb,
    apart,
    crossed,
    require,
)

from . import _bayes_rules as rules
from ._screening import CloseCall, Screening

NEAR_CERTAINTY = Fraction(999, 1000)
CLOSE_TYPES = ("close_probabilities", "close_frequencies")


def _size(rng: Rng, percentages: Range, total: int) -> int:
    return rng.between(max(2, percentages.low * total // 100), max(2, percentages.high * total // 100))


def _positives(rng: Rng, brief: Brief, sizes: Sequence[int]) -> tuple[int, ...]:
    """Tests range from poor to excellent. Otherwise answers that ignore the base rate would all look alike."""
    high, low = rng.whole(brief.ranges["target_positive"]), rng.whole(brief.ranges["ordinary_positive"])
    rates = (high, low) if len(sizes) == 2 else (high, rng.between(low + 3, high - 3), low)
    if brief.type.endswith("probabilities"):
        return rates
    return tuple(max(2, rate * size // 100) for rate, size in zip(rates, sizes, strict=True))


def _close_mistakes(problem: CloseCall, rng: Rng) -> list[tuple[str, Fraction]]:
    """Either mistake is as likely to raise the answer as to lower it, so no estimate settles the question."""
    ignores, state = rng.coin(), rng.below(len(problem.sizes))
    *earlier, last = problem.positives
    count = last[state] + rng.choice((-1, 1)) * rng.between(4, 10) * problem.out_of(state) // 100
    require(0 < count < problem.out_of(state), "the miscopied rate is impossible")
    miscopied = replace(problem, positives=(*earlier, (*last[:state], count, *last[state + 1 :])))
    misweighted = [1 if ignores else size * size for size in problem.sizes]

    def answer(wrong_prior: bool, wrong_rate: bool) -> Fraction:
        read = miscopied if wrong_rate else problem
        return read.posterior(misweighted if wrong_prior else problem.sizes)[problem.asked]

    wrong = crossed("base_rate_ignored" if ignores else "base_rate_counted_twice", "rate_miscopied", answer)
    rises = answer(False, False) > problem.prior
    require(all((value > problem.prior) == rises for _, value in wrong), "an option is on the wrong side of the prior")
    return wrong


class BayesRule(AnswerElement[Screening | CloseCall]):
    """Update a base rate in the light of an imperfect signal, by Bayes' theorem."""

    id = "1.3.c"
    title = "Bayes' Rule"
    module = "1.3"
    prerequisites = ("prob_basic", "complement_rule")
    types = {
        "probabilities": "The base rates and the signal's accuracy are percentages.",
        "frequencies": "They are counts of cases.",
        "close_probabilities": "Percentages, with base rates nearer to even and options that lie close together.",
        "close_frequencies": "The same, with counts of cases.",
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
        "base_rate_counted_twice": "Weights each state by its base rate twice over.",
        "rate_miscopied": "Works with one of a test's rates several points off.",
        **BOTH_MISTAKES,
    }

    def is_retired(self, type: str, level: int) -> bool:
        """With two states, the direction of the update halves the first types' options. The close types stand in."""
        return (type in CLOSE_TYPES) != (level == 1)

    def draw(self, rng: Rng, brief: Brief) -> Screening:
        as_counts, close = brief.type.endswith("frequencies"), brief.type in CLOSE_TYPES
        total = rng.whole(brief.ranges["cases"]) if as_counts else 100
        sizes = [_size(rng, brief.ranges["preselected_share" if close else "target_share"], total)]
        if brief.sizes["states"] == 3:
            sizes.append(_size(rng, brief.ranges["middle_share"], total))
        sizes.append(total - sum(sizes))
        positives = tuple(_positives(rng, brief, sizes) for _ in range(brief.sizes["tests"]))
        results = tuple(brief.evenly(range(8)) < 5 for _ in positives)
        kind = CloseCall if close else Screening
        return kind(as_counts, tuple(sizes), positives, results, asked=brief.evenly(range(len(sizes))))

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
        if isinstance(problem, CloseCall):
            return _close_mistakes(problem, rng)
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
        common = rules.base_rate, rules.hit_rate, rules.prior_nudged, rules.side_of_prior
        one_test = (rules.first_test_only, rules.last_test_only) if level == 3 else ()
        return *common, rules.equal_priors, rules.joint_chance, *one_test

    def workings(self, problem: Screening) -> Mapping[str, Any]:
        total = sum(problem.sizes)
        return {"joint": [size * problem.likelihood(state) / total for state, size in enumerate(problem.sizes)]}
