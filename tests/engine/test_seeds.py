import json
import shutil
from collections import Counter
from itertools import islice

import pytest
from click.testing import CliRunner

import autosteer
from autosteer.cli.main import main
from autosteer.engine.catalog import load_catalog
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import sparse_questions
from autosteer.engine.rules_of_thumb import Rule, highest, lowest, nearest
from autosteer.engine.telling import Telling
from autosteer.quality import shortcuts
from autosteer.quality.suite import Depth, check_element
from tests.support.rates import assert_rate
from tests.support.thumb_pack import make_thumb_pack

NO_RULES = "def rules_of_thumb(self, type, level): return []"
ONE_KIND = {"type": "default", "difficulty": 1}


def sample(pack, count, **kinds):
    return autosteer.sample("dearest", count, packs=[pack], **kinds)


def problems(questions):
    return [json.loads(question.problem) for question in questions]


def rule_hits(questions):
    hits = []
    for problem in problems(questions):
        totals = list(map(sum, zip(problem["prices"], problem["fees"], strict=True)))
        hits.append(problem["prices"].index(max(problem["prices"])) == totals.index(max(totals)))
    return hits


def balance(pack, *more):
    return CliRunner().invoke(main, ["balance", "--element", "dearest", "--pack", str(pack), *more])


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return make_thumb_pack(tmp_path_factory.mktemp("thumb"))


@pytest.fixture(scope="module")
def chosen(pack):
    return sample(pack, 800, **ONE_KIND)


def test_a_rule_that_works_is_brought_to_chance(tmp_path, chosen):
    assert sum(rule_hits(sample(make_thumb_pack(tmp_path, NO_RULES), 800, **ONE_KIND))) > 400
    assert_rate(rule_hits(chosen), 1 / 4)


def test_classes_positions_and_stories_stay_even(chosen):
    assert_rate([problem["is_urgent"] for problem in problems(chosen)], 1 / 2)
    assert set(Counter(question.correct_index for question in chosen).values()) == {200}
    assert set(Counter(question.template_id for question in chosen).values()) == {400}


def test_a_chosen_question_regenerates_without_the_choice(tmp_path, chosen):
    plain = make_thumb_pack(tmp_path, NO_RULES)
    assert [autosteer.regenerate("dearest", q.template_id, q.seed, packs=[plain]) for q in chosen[:50]] == chosen[:50]


def test_a_stream_resumes_anywhere_and_shards_keep_their_own_seeds(pack):
    def stream(**how):
        return autosteer.stream("dearest", packs=[pack], **ONE_KIND, **how)

    assert list(islice(stream(start=37), 5)) == list(islice(stream(), 37, 42))
    assert {question.seed // 4 % 3 for question in islice(stream(shard=(1, 3)), 60)} == {1}


def test_no_text_is_made_for_a_seed_that_is_passed_over(pack, chosen, monkeypatch):
    told, part = [], Telling.part
    monkeypatch.setattr(Telling, "part", lambda self, *given: told.append(self.seed) or part(self, *given))
    assert [question.seed for question in sample(pack, 40, **ONE_KIND)] == told


def test_stored_weights_are_used_until_the_rules_change(tmp_path):
    pack = make_thumb_pack(tmp_path / "first")
    result = balance(pack, "--type", "default", "--difficulty", "1")
    before, _, after, rule = result.output.splitlines()[1].split()
    assert (float(before) > 25, abs(float(after)) < 5, rule) == (True, True, "dearest_price")
    assert_rate(rule_hits(sample(pack, 600, **ONE_KIND)), 1 / 4)

    stored = json.loads((pack / "balance/dearest.json").read_text())
    for name, rules, is_used in (("same", ["dearest_price"], True), ("other", ["another"], False)):
        copy = shutil.copytree(pack, tmp_path / name)
        (copy / "balance/dearest.json").write_text(json.dumps([stored[0] | {"rules": rules, "weights": []}]))
        assert (sum(rule_hits(sample(copy, 300, **ONE_KIND))) > 130) == is_used


@pytest.mark.parametrize("text", ["{", '[{"type": 1}]'])
def test_damaged_weights_are_named(tmp_path, text):
    pack = make_thumb_pack(tmp_path)
    (pack / "balance").mkdir()
    (pack / "balance/dearest.json").write_text(text)
    with pytest.raises(autosteer.AutosteerError, match=r"dearest\.json: .*autosteer balance"):
        sample(pack, 1)


def test_a_rule_that_fails_is_reported_with_its_line(tmp_path):
    pack = make_thumb_pack(tmp_path, edits=[("problem.prices[offer])", "problem.price[offer])")])
    with pytest.raises(autosteer.AutosteerError, match=r"dearest\.py.*price.*autosteer regenerate"):
        sample(pack, 1)


def test_draws_that_do_not_suit_are_passed_over_but_still_regenerate(tmp_path):
    fussy = "def suits_story(self, problem, brief): return problem.prices[0] > 600"
    pack, plain = make_thumb_pack(tmp_path / "fussy", NO_RULES, fussy), make_thumb_pack(tmp_path / "plain", NO_RULES)
    assert all(problem["prices"][0] > 600 for problem in problems(sample(pack, 60)))
    for question in sample(plain, 20):
        assert autosteer.regenerate("dearest", question.template_id, question.seed, packs=[pack]) == question


def test_a_story_that_nothing_suits_still_gives_questions_and_is_a_fault(tmp_path):
    pack = make_thumb_pack(tmp_path, NO_RULES, "def suits_story(self, problem, brief): return False")
    assert len(sample(pack, 1)) == 1
    assert next(shortcuts.unsuited_stories(load_catalog([pack]).entry("dearest"))).startswith("none of 200 draws suits")


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ({}, {("default", 2)}),
        ({"type": "default"}, {("default", 2)}),
        ({"type": "default", "difficulty": 1}, {("default", 1)}),
        ({"type": "again"}, {("again", 1), ("again", 2)}),
        ({"difficulty": 2}, {("default", 2)}),
    ],
)
def test_what_is_retired_comes_only_by_name(tmp_path, asked, given):
    pack = make_thumb_pack(
        tmp_path / "p", NO_RULES, "def is_retired(self, type, level): return type == 'again' or level == 1"
    )
    streamed = islice(autosteer.stream("dearest", packs=[pack], **asked), 8)
    for questions in (sample(pack, 8, **asked), streamed):
        assert {(question.type, question.difficulty) for question in questions} == given
    (built,) = autosteer.build(tmp_path / "out", elements="dearest", packs=[pack], per_cell=3, floor=0, **asked)
    assert (built.test, built.few_shot) == (3 * len(given), 5)


def test_an_element_without_rules_gets_a_warning(tmp_path, pack):
    def warnings(folder):
        return check_element(load_catalog([folder]).entry("dearest"), Depth(0, 0, 0)).warnings

    assert [each[:26] for each in warnings(make_thumb_pack(tmp_path, NO_RULES))] == ["it names no rules of thumb"]
    assert "nothing to balance" in balance(tmp_path).output
    assert list(shortcuts.missing_rules(load_catalog([pack]).entry("dearest"))) == []


def test_a_heuristic_that_is_often_right_is_a_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(shortcuts, "_FIRST_HARD_LEVEL", 2)
    named = "def heuristics(self, type, level): return [totals_from_prices] * (type == 'again')"
    entry = load_catalog([make_thumb_pack(tmp_path, NO_RULES, named)]).entry("dearest")
    (fault,) = shortcuts.heuristic_faults(entry)
    assert fault.startswith("the heuristic `totals_from_prices` gives the key")


def test_checks_take_few_questions_from_costly_levels(tmp_path):
    pack = make_thumb_pack(tmp_path, NO_RULES, "levels, level_growth = ['Four.'] * 7, 3")
    entry = load_catalog([pack]).entry("dearest")

    def levels(count, *asked):
        drawn = islice(sparse_questions(entry, 0, Kinds.of("default", asked)), count)
        return Counter(each.question.difficulty for each in drawn)

    assert levels(49) == {1: 9, 2: 9, 3: 9, 4: 9, 5: 9, 6: 3, 7: 1}
    assert levels(4, 7) == {7: 4}


@pytest.mark.parametrize(
    ("picked", "shares"),
    [(2, [0, 1, 0, 0]), ([1, 9, 3], [0.5, 0, 0.5, 0]), (None, [0.25] * 4), (9, [0.25] * 4), ([], [0.25] * 4)],
)
def test_a_pick_is_an_option_a_tie_or_a_guess(picked, shares):
    assert Rule("rule", "", lambda problem, options: picked).shares(None, [1, 2, 3, 4]) == shares


def test_pickers_keep_ties():
    assert (highest([1, -3, 3], abs), lowest([1, -3, 3], abs), nearest([1, 3, 8], 2)) == ([-3, 3], [1], [1, 3])
    assert highest([], abs) == []
