from tests.support.choosers import assert_only_the_biased_fail, cobb_douglas
from tests.support.elements import drawn


def dominates(one, other):
    return all(a > b for a, b in zip(one, other, strict=True))


def test_only_the_target_dominates_the_decoy():
    for _, problem, *_ in drawn("independence", 144):
        target, rival, decoy = problem.bundles()
        assert dominates(target, decoy)
        assert any(a < b for a, b in zip(rival, decoy, strict=True))
        assert min(problem.prices) > 0


def shopper(rng, problem):
    utility = cobb_douglas(rng, 1 + len(problem.features))
    values = [utility((1 / -cost, *features)) for cost, *features in problem.bundles()]
    return [("target", "rival", "decoy")[values.index(max(values[:count]))] for count in (2, 3)]


def test_rational_agents_always_pass_and_biased_ones_mostly_fail():
    assert_only_the_biased_fail("independence", shopper)
