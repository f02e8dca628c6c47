from itertools import pairwise
from operator import mul

import pytest

from elements.preferences import _mixtures, independence_risk
from elements.preferences._mixture_rules import stated_side
from elements.preferences._mixtures import Mixtures
from tests.support.choosers import COUNT, margin
from tests.support.elements import agreed_key, drawn, element


def test_mixtures_worked_by_hand():
    # u(30) > 0.3 and u(70) = 0.7, on a scale from u(0) = 0 to u(100) = 1. The common lottery is worth 0.5 u(50).
    lotteries = (0, 100, 0, 0, 0), (70, 0, 0, 0, 30), (0, 0, 0, 100, 0), (30, 0, 0, 0, 70), (50, 0, 50, 0, 0)
    verdicts = {
        ((0, 40, 4), (1, 40, 4)): "first",
        ((1, 40, 4), (4, 60, 0)): "second",
        ((2, 60, 4), (3, 60, 4)): "indifferent",
        ((0, 20, 4), (4, 20, 1)): "undetermined",
        # The common lottery never pays as much as 70, so less of it is better.
        ((2, 80, 4), (3, 20, 4)): "first",
        ((2, 20, 4), (3, 80, 4)): "second",
    }
    for stages, verdict in verdicts.items():
        problem = Mixtures((0, 30, 50, 70, 100), tuple("stuvwxy"), lotteries, stages, False)
        assert agreed_key("independence_risk", problem) == verdict


def test_an_open_pair_of_mixtures_has_a_fitting_utility_on_each_side():
    risk = element("independence_risk")
    open_pairs = [case.problem for case in drawn("independence_risk", 144) if case.key == "undetermined"]
    assert len(open_pairs) > 20
    for problem in open_pairs:
        for sign, utility in zip((1, -1), risk.workings(problem)["utilities"], strict=True):
            better, worse, one, other, first, second = (
                sum(map(mul, utility, chances)) for chances in (*problem.lotteries[:4], *problem.asked)
            )
            assert all(low < high for low, high in pairwise(utility))
            assert better > worse
            assert one == other
            assert sign * (first - second) > 0


def test_open_pairs_of_mixtures_are_drawn_and_solved_without_the_second_route(monkeypatch):
    for name in ("advantages", "witness"):
        monkeypatch.delattr(independence_risk, name)
    monkeypatch.delattr(_mixtures, "fitting_rays")
    # No other test uses this seed, so these are drawn now and not remembered.
    assert any(case.key == "undetermined" for case in drawn("independence_risk", 48, seed=48))


def test_the_second_route_catches_a_fault_in_mixing(monkeypatch):
    risk, staged = element("independence_risk"), drawn("independence_risk", 48, level=1)
    monkeypatch.setattr(_mixtures, "mix", lambda first, second, weight: first)
    assert all(risk.check(case.problem) == case.key for case in staged)
    assert any(risk.solve(case.problem) != case.key for case in staged)


@pytest.mark.parametrize("is_open", [True, False])
def test_equal_printed_chances_do_not_tell_whether_a_pair_of_mixtures_is_settled(is_open):
    staged = drawn("independence_risk", COUNT, level=1)
    stages = [case.problem.stages for case in staged if (case.key == "undetermined") == is_open]
    equal = sum(first[1] == second[1] for first, second in stages) / len(stages)
    assert equal == pytest.approx(1 / 2, abs=margin(len(stages)))


def test_a_strict_ranking_goes_against_the_stated_side_about_half_of_the_time():
    ranked = [case for case in drawn("independence_risk", COUNT, level=1) if case.key in ("first", "second")]
    kept = sum(stated_side(case.problem, case.values) == case.key for case in ranked) / len(ranked)
    assert kept == pytest.approx(1 / 2, abs=margin(len(ranked)))
