from fractions import Fraction

from tests.support.choosers import assert_only_the_biased_fail


def bettor(rng, problem):
    count = rng.between(*problem.bounds)
    if problem.sources:
        known = [Fraction(wins, problem.size) for wins in (problem.counted, problem.size - problem.counted)]
        unknown = [Fraction(wins, problem.pool) for wins in (count, problem.pool - count)]
    else:
        known = [problem.counted + problem.shared, problem.pool]
        unknown = [count + problem.shared, problem.counted + problem.pool - count]
    return ["known" if a > b else "unknown" if a < b else "indifferent" for a, b in zip(known, unknown, strict=True)]


def test_rational_agents_always_pass_and_biased_ones_mostly_fail():
    assert_only_the_biased_fail("ambiguity_aversion", bettor)
