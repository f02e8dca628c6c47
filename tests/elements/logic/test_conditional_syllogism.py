import re

import pytest

from elements.logic._conditional_rules import both_ways, first_and_last_link
from elements.logic._propositions import claims
from tests.support.elements import drawn, element, entry
from tests.support.rates import assert_rate

ELEMENT = element("conditional_syllogism")


def needs_a_supposition(type):
    settled = [each.problem for each in drawn("conditional_syllogism", 60, type, 3) if each.key != "undetermined"]
    assert settled
    return [ELEMENT.workings(problem)["refutation"] is not None for problem in settled]


def test_hard_conditionals_are_not_settled_step_by_step():
    assert all(needs_a_supposition("affirming") + needs_a_supposition("denying"))
    # A compound rule can rule out one of the two cases, but mostly doesn't.
    compound = needs_a_supposition("compound")
    assert sum(compound) > len(compound) / 2


def test_what_is_usual_is_no_guide_to_what_follows():
    usual = [
        tuple(pair) for story in entry("conditional_syllogism").stories for pair in story.words["usually_together"]
    ]
    questions = drawn("conditional_syllogism", 400)
    suggestive = [(problem.clauses[0], problem.clauses[problem.asked]) in usual for _, problem, *_ in questions]
    assert_rate(suggestive, 1 / 2)
    keys = [each.key for each, is_suggestive in zip(questions, suggestive, strict=True) if is_suggestive]
    for verdict in ("yes", "no", "undetermined"):
        assert_rate([key == verdict for key in keys], 1 / 3)


def test_a_chain_of_conditionals_points_to_both_answers():
    for _, problem, *_ in drawn("conditional_syllogism", 90, level=2):
        mentions = [(side, claim) for rule in problem.rules for side in (0, 1) for claim in claims(rule[side])]
        assert sorted(claim.holds == side for side, claim in mentions if claim.atom == problem.asked) == [False, True]


@pytest.mark.parametrize("type", ["rival_affirming", "rival_denying"])
@pytest.mark.parametrize(("level", "rule"), [(1, both_ways), (2, first_and_last_link), (3, first_and_last_link)])
def test_rival_arguments_look_equally_good_at_a_glance(type, level, rule):
    for _, problem, _, values in drawn("conditional_syllogism", 20, type, level):
        assert set(rule(problem, values)) == {"yes", "no"}


def test_affirming_the_consequent_is_on_offer_in_a_third_of_the_questions():
    roles = [each.question.parts[0].option_roles for each in drawn("conditional_syllogism", 400)]
    assert sum("affirming_the_consequent" in offered for offered in roles) >= 400 / 3


def test_an_age_is_a_threshold():
    text = " ".join(each.question.parts[0].text for each in drawn("conditional_syllogism", 400))
    assert set(re.findall(r"(\w+) \w+ (?:years|century) old", text)) == {"over"}
