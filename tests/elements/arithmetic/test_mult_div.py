from itertools import accumulate
from operator import mul

from autosteer.quality.blemishes import printed_value
from elements.arithmetic.mult_div import Chain, Link
from tests.support.elements import drawn, element
from tests.support.rates import assert_rate

ELEMENT = element("mult_div")


def test_both_routes_reach_the_worked_answer():
    problem = Chain((7, 100), 1, (Link(150, True), Link(125, False)), (0, 1))
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == 120


def test_a_single_step_has_a_wrong_option_close_to_the_key_on_either_side():
    above = []
    for question, *_ in drawn("mult_div", 400, level=1):
        (part,) = question.parts
        values = dict(zip(part.option_roles, map(printed_value, part.options), strict=True))
        ratio = values["factor_miscopied"] / printed_value(part.options[question.correct_index])
        assert 0.89 < ratio < 1.11
        above.append(ratio > 1)
    assert_rate(above, 1 / 2)


def test_peers_are_never_many_times_one_another():
    for _, problem, *_ in drawn("mult_div", 200, "close_percentages", 3):
        sizes = list(accumulate((link.factor() for link in problem.links), mul, initial=1))
        assert max(sizes) / min(sizes) <= 2.5


def test_no_key_is_halfway_between_two_roundings():
    keys = [each.key for each in drawn("mult_div", 300, "rates", 1)]
    assert [key for key in keys if f"{float(key):.9e}"[4:11] == "5000000"] == []
