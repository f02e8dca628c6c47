from tests.support.choosers import assert_only_the_biased_fail, cobb_douglas


def trader(rng, problem):
    utility = cobb_douglas(rng, 3)
    values = [utility([amount + 0.5 for amount in holding]) for holding in problem.holdings]
    return [
        "keep" if held > offered else "trade" if held < offered else "indifferent"
        for held, offered in (values, values[::-1])
    ]


def test_rational_agents_always_pass_and_biased_ones_mostly_fail():
    assert_only_the_biased_fail("endowment_effect", trader)
