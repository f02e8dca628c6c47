import sys
from collections import Counter
from itertools import islice

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions
from autosteer.engine.problems import from_json
from elements.beliefs._draw import evidence
from elements.beliefs._model import Change, Passage
from elements.beliefs._text import narrate
from elements.logic._clauses import if_then, predicate
from elements.logic._propositions import Claim, Conditional, Junction, claims
from elements.logic._syllogisms import Diagram


def drawn(name, count, **only):
    entry = load_catalog().entry(name)
    questions = islice(planned_questions(entry, 0, **only), count)
    return entry.element, [from_json(entry.element, q.problem) for q in questions]


def test_no_conclusion_depends_on_whether_a_class_may_be_empty():
    element, problems = drawn("categorical_syllogism", 150)
    for problem in problems:
        diagram, key = Diagram(problem.premises, len(problem.terms), inhabited=True), element.solve(problem)
        assert [c for c in problem.candidates if diagram.entails(c)] == ([key] if key else [])


@pytest.mark.parametrize(
    ("form", "from_main", "expected"),
    [
        ("if", True, ((0, False), (1, False))),
        ("only_if", False, ((1, False), (0, False))),
        ("only_if", True, ((0, True), (1, True))),
        ("necessary", False, ((1, False), (0, False))),
        ("unless", True, ((0, False), (1, True))),
        ("unless", False, ((1, False), (0, True))),
    ],
)
def test_contrapositives_by_hand(form, from_main, expected):
    element = load_catalog().entry("equiv_contrapositive").element
    sentence = sys.modules[type(element).__module__].Sentence
    problem = sentence(
        ("tax", "origin"), ("is not taxed", "is not imported"), form, Claim(0, True), Claim(1, True), from_main
    )
    assert element.solve(problem) == element.check(problem) == Conditional(*[Claim(*claim) for claim in expected])


@pytest.mark.parametrize("name", ["first_order_false_belief", "second_order_false_belief"])
def test_every_state_is_believed_about_as_often(name):
    element, problems = drawn(name, 720)
    keys = Counter(element.solve(problem) for problem in problems if len(problem.states) == 6)
    assert all(0.09 < keys[state] / keys.total() < 0.25 for state in range(6))


@pytest.mark.parametrize("name", ["first_order_false_belief", "second_order_false_belief"])
def test_most_hard_beliefs_come_by_a_relay(name):
    _, problems = drawn(name, 100, difficulty=3)
    assert sum(len(evidence(problem)["trail"]) >= 2 for problem in problems) > 65


@pytest.mark.parametrize("name", ["first_order_false_belief", "second_order_false_belief"])
def test_each_belief_story_has_its_own_narration(name):
    stories = load_catalog().entry(name).stories
    for sentence in ("leave", "change", "watch", "message"):
        assert len({story.words["telling"][sentence] for story in stories}) == len(stories)


def test_negating_every_clause_does_not_settle_only_if():
    element, problems = drawn("equiv_contrapositive", 200, type="only_if_unless")
    stated = [{*claims(problem.main), *claims(problem.condition)} for problem in problems]
    keys = [{claim for part in element.solve(problem) for claim in claims(part)} for problem in problems]
    assert 0.15 < sum(not said & key for said, key in zip(stated, keys, strict=True)) / len(problems) < 0.45


def test_hard_conditionals_are_not_settled_step_by_step():
    element, problems = drawn("conditional_syllogism", 60, difficulty=3)
    settled = [problem for problem in problems if element.solve(problem) != "undetermined"]
    assert sum(element.workings(problem)["refutation"] is not None for problem in settled) > 0.8 * len(settled)


def test_what_is_usual_is_no_guide_to_what_follows():
    element, problems = drawn("conditional_syllogism", 360)
    stories = load_catalog().entry("conditional_syllogism").stories
    usual = [tuple(pair) for story in stories for pair in story.words["usually_together"]]
    keys = Counter(element.solve(p) for p in problems if (p.clauses[0], p.clauses[p.asked]) in usual)
    assert keys.total() > 140
    assert all(0.22 < keys[key] / keys.total() < 0.45 for key in ("yes", "no", "undetermined"))


def test_false_inclusions_follow_as_well_as_true_ones():
    element, problems = drawn("categorical_syllogism", 240, type="implausible")
    stories = load_catalog().entry("categorical_syllogism").stories
    nested = [pair for story in stories for pair in story.words.get("nested", [])]
    keys = [(problem.terms, element.solve(problem)) for problem in problems]
    true = Counter([t[key.subject], t[key.predicate]] in nested for t, key in keys if key and key.form == "all")
    assert min(true[True], true[False]) > 0.3 * true.total()


def test_clauses_read_naturally():
    clauses = ("the loan is not secured", "the loan is not insured", "there is not a fee")
    rule = Conditional(Claim(0, True), Junction("or", (Claim(1, False), Claim(2, False))))
    assert if_then(rule, clauses) == "if the loan is secured, then it is not insured or there is no fee"
    nested = Junction("and", (Claim(0, True), Junction("or", (Claim(1, True), Claim(2, False)))))
    said = predicate(nested, ("does not fix the price", "does not supply gas", "is not prepaid"))
    assert said == "fixes the price and either supplies gas or is not prepaid"


def test_only_if_never_follows_a_denial():
    # "It does not pay only if ..." can be read as denying the "only".
    questions = islice(planned_questions(load_catalog().entry("equiv_contrapositive"), 0, "only_if_unless", 1), 80)
    quoted = [question.parts[0].text.split('"')[1] for question in questions]
    openings = [sentence.split(" only if ")[0] for sentence in quoted if " only if " in sentence]
    assert openings
    assert not any(" not " in opening for opening in openings)


def test_a_chain_of_conditionals_points_to_both_answers():
    _, problems = drawn("conditional_syllogism", 90, difficulty=2)
    for problem in problems:
        mentions = [(side, claim) for rule in problem.rules for side in (0, 1) for claim in claims(rule[side])]
        assert sorted(claim.holds == side for side, claim in mentions if claim.atom == problem.asked) == [False, True]


def test_the_last_change_told_with_the_name_is_a_poor_guide():
    element, problems = drawn("first_order_false_belief", 300, difficulty=2)
    hits = 0
    for problem in problems:
        changes = [event for event in problem.events if isinstance(event, Change)]
        named = [state for state, e in enumerate(changes, 1) if problem.thinker in (e.actor, *e.watchers)]
        hits += max(named, default=0) == element.solve(problem)
    assert hits < 0.58 * len(problems)


def test_a_hard_second_order_belief_is_mostly_nobodys_own():
    element, problems = drawn("second_order_false_belief", 300, difficulty=3)
    for role in ("thinker", "subject"):
        beliefs = [problem.outcome[getattr(problem, role)][getattr(problem, role)] for problem in problems]
        assert sum(belief == element.solve(p) for belief, p in zip(beliefs, problems, strict=True)) < 0.42 * 300


def test_a_brief_visit_is_told_in_order():
    events = [Passage(0, False), Change(1, ()), Passage(0, True), Passage(0, False), Change(1, ())]
    sentences = {"leave": "{} left.", "return": "{} returned.", "change": "{} chose {}."}
    assert narrate(events, ("red", "blue", "green"), ("Ana", "Ben"), sentences).splitlines() == [
        "- Ana left. Ben chose blue.",
        "- Ana returned.",
        "- Ana left. Ben chose green.",
    ]
