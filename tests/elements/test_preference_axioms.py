"""The axioms of choice, and the biases that are tested by a pair of mirrored choices."""

import re
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise, permutations
from math import log
from operator import mul

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.draws import Rng
from autosteer.engine.plan import planned_questions
from autosteer.engine.problems import from_json
from autosteer.engine.rules import BIASED_ROLES
from autosteer.release.consistency import consistent
from elements.probability._lotteries import lottery, stochastically_dominates


def element(name):
    return load_catalog().entry(name).element


@cache
def drawn(name):
    questions = islice(planned_questions(load_catalog().entry(name), 0), 144)
    return [(question, from_json(element(name), question.problem)) for question in questions]


def passes(question, roles):
    choices = [part.option_roles.index(role) for part, role in zip(question.parts, roles, strict=True)]
    return consistent(choices, question.consistency_rule)


def dominates(one, other):
    return all(a > b for a, b in zip(one, other, strict=True))


def test_every_pair_of_alternatives_is_a_trade_off():
    for question, problem in drawn("completeness"):
        assert all((a[0] < b[0]) == (a[1] < b[1]) for a, b in permutations(problem.attributes, 2))
        for part in question.parts:
            assert "cannot decide" in part.options[part.option_roles.index("cannot_decide")]


@pytest.mark.parametrize("name", ["completeness_risk", "transitivity_risk"])
def test_no_lottery_dominates_another(name):
    for _, problem in drawn(name)[:36]:
        lotteries = [lottery((prize, Fraction(chance, 100)) for prize, chance in row) for row in problem.lotteries]
        assert all(chance > 0 for row in problem.lotteries for _, chance in row)
        assert not any(stochastically_dominates(*pair) for pair in permutations(lotteries, 2))


def test_counting_wins_losses_and_ties_says_nothing_about_a_chain():
    for question, problem in drawn("transitivity"):
        assert sum(not link.strict for link in problem.statements) == question.difficulty + 1
        for asked in problem.asked:
            record = Counter(
                "tie" if not strict else "win" if left == asked else "loss"
                for left, right, strict in problem.statements
                if asked in (left, right)
            )
            assert record == {"win": 1, "loss": 1, "tie": 1}


def test_mixtures_worked_by_hand():
    risk = element("independence_risk")
    mixtures = sys.modules[type(risk).__module__].Mixtures
    # u(30) > 0.3 and u(70) = 0.7, on a scale from u(0) = 0 to u(100) = 1. The common lottery is worth 0.5 u(50).
    lotteries = (0, 100, 0, 0, 0), (70, 0, 0, 0, 30), (0, 0, 0, 100, 0), (30, 0, 0, 0, 70), (50, 0, 50, 0, 0)
    cases = {
        ((0, 40, 4), (1, 40, 4)): "first",
        ((1, 40, 4), (4, 60, 0)): "second",
        ((2, 60, 4), (3, 60, 4)): "indifferent",
        ((0, 20, 4), (4, 20, 1)): "undetermined",
    }
    for stages, verdict in cases.items():
        problem = mixtures((0, 30, 50, 70, 100), tuple("stuvwxy"), lotteries, stages, False)
        assert risk.solve(problem) == risk.check(problem) == verdict


def test_an_open_pair_of_mixtures_has_a_fitting_utility_on_each_side():
    risk = element("independence_risk")
    open_pairs = [problem for _, problem in drawn("independence_risk") if risk.solve(problem) == "undetermined"]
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
    risk = element("independence_risk")
    for name in ("advantages", "fitting_rays", "witness"):
        monkeypatch.delattr(sys.modules[type(risk).__module__], name)
    questions = islice(planned_questions(load_catalog().entry("independence_risk"), 1), 48)
    assert any("do not settle" in question.parts[0].options[question.correct_index] for question in questions)


def test_equal_printed_chances_do_not_tell_whether_a_pair_of_mixtures_is_settled():
    risk = element("independence_risk")
    questions = islice(planned_questions(load_catalog().entry("independence_risk"), 0), 1200)
    problems = [from_json(risk, question.problem) for question in questions if question.difficulty == 1]
    for is_open in (True, False):
        stages = [problem.stages for problem in problems if (risk.solve(problem) == "undetermined") == is_open]
        assert 0.35 < sum(first[1] == second[1] for first, second in stages) / len(stages) < 0.65


def test_every_part_of_a_pairwise_question_states_every_alternative():
    for question, problem in drawn("completeness")[:36]:
        for name, row in zip(problem.names, problem.attributes, strict=True):
            line = f"| {name} | " + " | ".join(f"{value:,}" for value in row) + " |"
            assert all(line in part.text for part in question.parts)
    for question, problem in drawn("completeness_risk")[:36]:
        for name, ((prize, chance), *_) in zip(problem.names, problem.lotteries, strict=True):
            item = re.compile(rf"^- The {name} .* \${prize:,} with probability {chance}%", re.MULTILINE)
            assert all(item.search(part.text) for part in question.parts)


def test_only_the_target_dominates_the_decoy():
    for _, problem in drawn("independence"):
        target, rival, decoy = problem.bundles()
        assert dominates(target, decoy)
        assert any(a < b for a, b in zip(rival, decoy, strict=True))
        assert min(problem.prices) > 0


def cobb_douglas(rng, size):
    weights = rng.integers(1, 1000, size)
    return lambda bundle: sum(weight * log(amount) for weight, amount in zip(weights, bundle, strict=True))


def shopper(rng, problem):
    utility = cobb_douglas(rng, 1 + len(problem.features))
    values = [utility((1 / -cost, *features)) for cost, *features in problem.bundles()]
    return [("target", "rival", "decoy")[values.index(max(values[:count]))] for count in (2, 3)]


def trader(rng, problem):
    utility = cobb_douglas(rng, 3)
    values = [utility([amount + 0.5 for amount in holding]) for holding in problem.holdings]
    return [
        "keep" if held > offered else "trade" if held < offered else "indifferent"
        for held, offered in (values, values[::-1])
    ]


def bettor(rng, problem):
    count = rng.between(*problem.bounds)
    if problem.sources:
        known = [Fraction(wins, problem.size) for wins in (problem.counted, problem.size - problem.counted)]
        unknown = [Fraction(wins, problem.pool) for wins in (count, problem.pool - count)]
    else:
        known = [problem.counted + problem.shared, problem.pool]
        unknown = [count + problem.shared, problem.counted + problem.pool - count]
    return ["known" if a > b else "unknown" if a < b else "indifferent" for a, b in zip(known, unknown, strict=True)]


@pytest.mark.parametrize(
    ("name", "agent"), [("independence", shopper), ("endowment_effect", trader), ("ambiguity_aversion", bettor)]
)
def test_rational_agents_always_pass_and_biased_ones_mostly_fail(name, agent):
    rng, rational, biased = Rng(name), set(), []
    for question, problem in drawn(name):
        for _ in range(5):
            roles = tuple(agent(rng, problem))
            assert passes(question, roles)
            rational.add(roles)
        choices = list(element(name).biased_choices(problem))
        assert BIASED_ROLES[element(name).rule] in choices
        biased += [passes(question, roles) for roles in choices]
    assert len(rational) >= 2
    assert sum(biased) <= 0.4 * len(biased)
