"""Simulated agents on runs of draws. They share no code with the element, and pick the nearest printed option."""

from fractions import Fraction
from math import comb

import pytest

from elements.probability.gamblers_fallacy import Draws
from tests.support.elements import drawn, element
from tests.support.rates import assert_rate_at_most

ELEMENT = element("gamblers_fallacy")
LEVELS = (1, 2, 3)


def cases(level):
    return [(each.question, each.problem) for each in drawn("gamblers_fallacy", 400, level=level, seed=5)]


def hits(agent, chosen):
    """`agent` gives the chance that the run goes on."""
    right = []
    for question, problem in chosen:
        belief = agent(problem) if problem.asks_run else 1 - agent(problem)
        gaps = [abs(float(option.rstrip("%")) / 100 - belief) for option in question.parts[0].options]
        right.append(gaps.index(min(gaps)) == question.correct_index)
    return right


def opening(problem):
    return sum(problem.marked) / (problem.size * len(problem.marked))


def rational(problem):
    """Weighs each possible pool by the binomial or hypergeometric chance of the counts seen."""
    hits, misses = problem.earlier[0] + problem.run, problem.earlier[1]
    pools = [(marked, problem.size - marked) for marked in problem.marked]
    if problem.merged:
        pools = [(sum(a for a, _ in pools), sum(b for _, b in pools))]
    if problem.replaced:
        weighed = [((a / (a + b)) ** hits * (b / (a + b)) ** misses, a / (a + b)) for a, b in pools]
    else:
        weighed = [(comb(a, hits) * comb(b, misses), (a - hits) / (a + b - hits - misses)) for a, b in pools]
    return sum(weight * chance for weight, chance in weighed) / sum(weight for weight, _ in weighed)


def swayed(baseline, strength):
    """Each recent surprise moves the forecast, the older ones less. We use a strength of ±0.2 and a decay of 0.7."""
    return lambda p: baseline(p) + strength * (1 - baseline(p)) * sum(0.7**age for age in range(p.run))


@pytest.mark.parametrize(
    ("merged", "replaced", "chance"),
    [
        (True, True, Fraction(1, 2)),
        (True, False, Fraction(8, 18)),
        (False, True, Fraction(4**3 + 6**3, 10 * (4**2 + 6**2))),
        (False, False, Fraction(12 * 2 + 30 * 4, 8 * (12 + 30))),
    ],
)
def test_two_in_a_row_worked_by_hand(merged, replaced, chance):
    problem = Draws(10, (4, 6), (0, 0), 2, merged, replaced, True)
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == chance


@pytest.mark.parametrize("level", LEVELS)
def test_a_rational_agent_is_always_right(level):
    assert all(hits(rational, cases(level)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("strength", [-0.2, 0.2], ids=["gambler", "hot hand"])
def test_biased_agents_fail_even_if_they_reason_well_otherwise(level, strength):
    independent = [(question, p) for question, p in cases(level) if p.merged and p.replaced]
    # A bias may score only where the key is the most extreme option in its direction, which is as often as a guess.
    assert_rate_at_most(hits(swayed(rational, strength), cases(level)), 1 / ELEMENT.option_count("default", level))
    assert sum(hits(swayed(opening, strength), independent)) < 0.15 * len(independent)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rule", [opening, lambda p: 0, lambda p: 1], ids=["ignore it", "it ends", "it goes on"])
def test_advice_learned_by_heart_scores_chance(level, rule):
    assert_rate_at_most(hits(rule, cases(level)), 1 / ELEMENT.option_count("default", level))


def test_the_text_says_where_the_draws_come_from():
    for question, problem in cases(3):
        text = question.parts[0].text
        assert ("at random from the combined" in text) == problem.merged
        assert ("was equally likely" in text and "at random from that one" in text) != problem.merged
