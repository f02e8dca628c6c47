import pickle
import unicodedata

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.text_files import decode
from tests.support.commands import cli, error_line
from tests.support.toy_pack import TEMPLATES, make_pack

STORY = "stories:\n  - {number: %d, domain: law, setup: A court buys gowns., words: {item: gown}}\n"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("number: 2, domain", "number: 2, domian", "toy.yaml, story 2: unknown key 'domian'; did you mean 'domain'?"),
        ("number: 2,", "number: 1,", "toy.yaml, story 1: the number is already taken"),
        ("role: grocer,", "role: grocer, role: x,", "toy.yaml, line 11: 'role' is repeated"),
        ("{item: crate}}", "{item: crate}", "toy.yaml, line"),
        ("bought: [2, 40]", "bought: [40, 2]", "the range `bought`"),
        ("role: cook,", "role: cook, levels: [2],", "story 3: `levels` must list [1]"),
        ("{item: pan}", "{thing: pan}", "toy.yaml, story 3, type default: 'item' is undefined"),
        ("{{ price|money }}.", "{{ price|mony }}.", "No filter named 'mony'"),
        ("<runs>", "<run>", "<run> is neither a person marker nor a verb"),
        ("Each {{ item }}", "Each {thing}", "{thing} was left unfilled"),
        ("role: cook, ", "", "the story has no `role`"),
        ("def solve(self, problem):", "def solve(self, problem)", "toy.py: SyntaxError"),
        ("return problem.price * problem.bought", "return 1 / 0", "toy.py, line 28: ZeroDivisionError"),
        ('title = "Toy"', "", "toy.py: TypeError: the element lacks title"),
        ('[("miscounted"', '[("slip"', "the mistake 'slip' is not in `mistakes`"),
        ("(1, 2, 3)", "(1, 2)", "calls for 3 distractors"),
        ("(1, 2, 3)", "(0, 1, 2)", "no usable draw in 5,000, the last because two options are equal"),
        ("        return Order(", "        require(False, 'it is odd')\n        return Order(", "it is odd, at "),
        ("        return Order(", "        require(False)\n        return Order(", "toy.py, line 24 (`autosteer"),
        ("role: cook,", "role: cook, phrasing: curt,", "story 3: unknown phrasing 'curt'"),
        ("defaults:", "include: [_gone.yaml]\ndefaults:", "the included file '_gone.yaml' does not exist"),
        ("defaults:", "macros: {a b: c}\ndefaults:", "the macro 'a b' must be a name"),
        ('module = "1.1"', 'module = "9.9"', "`module` must be one of steer's: 1.1"),
        ('module = "1.1"', 'module = "stear/1.1"', "unknown benchmark 'stear'; did you mean 'steer'?"),
    ],
)
def test_a_mistake_in_a_pack_is_named(tmp_path, old, new, expected):
    assert expected in error_line(cli("sample", "toy", "-n", 8, "--pack", make_pack(tmp_path, (old, new))))


def test_a_name_may_not_clash(tmp_path):
    assert "the name clashes with" in error_line(cli("list", "--pack", make_pack(tmp_path, name="bayes_rule")))


def test_a_pack_can_add_stories_without_moving_other_templates(tmp_path):
    home, extra = make_pack(tmp_path / "home"), tmp_path / "extra"
    (extra / "templates").mkdir(parents=True)
    (extra / "templates" / "toy.yaml").write_text(
        STORY.replace("law,", "law, role: clerk,").replace("A court buys", "<Name> <buys>") % 7
    )
    before, after = (load_catalog(packs).entry("toy").templates for packs in ([home], [home, extra]))
    assert set(after) - set(before) == {f"toy/main/711{perspective}" for perspective in range(1, 7)}
    old, new = (autosteer.regenerate("toy", "toy/main/3112", 5, packs=p).rows() for p in ([home], [home, extra]))
    assert old == new
    tags = autosteer.regenerate("toy", "toy/main/7111", 5, packs=[home, extra]).rows()[0]["tags"]
    assert {"story:7", "pack:home", "pack:extra", f"pack_digest:{load_catalog([home, extra]).user_packs[1].digest}"} < {
        *tags
    }


def test_an_added_story_may_not_take_a_number(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates" / "bayes_rule.yaml").write_text(STORY % 1)
    assert "story 1: the number is already taken" in error_line(cli("sample", "bayes_rule", "--pack", tmp_path))


@pytest.mark.parametrize(
    "saved",
    [
        TEMPLATES.replace("\n", "\r\n").encode("utf-8-sig"),
        TEMPLATES.encode("utf-16"),
        TEMPLATES.encode("cp1252"),
        unicodedata.normalize("NFD", TEMPLATES).encode(),
    ],
    ids=["bom and crlf", "utf-16", "cp1252", "decomposed"],
)
def test_a_template_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    clean, other = make_pack(tmp_path / "a" / "pack"), make_pack(tmp_path / "b" / "pack")
    (other / "templates" / "toy.yaml").write_bytes(saved)
    rows = [autosteer.regenerate("toy", "toy/main/3111", 1, packs=pack).rows() for pack in (clean, other)]
    assert rows[0] == rows[1]
    assert "café" in rows[0][0]["question_text"]


@pytest.mark.parametrize("text", ["", "3 × 4", "a ≻ b " + "and so on, " * 400, "🙂", "Ã—", "答案是 B"])
def test_valid_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == decode(text.encode("utf-8-sig")) == text


def test_a_question_survives_pickling(tmp_path):
    (question,) = autosteer.sample("toy", packs=make_pack(tmp_path))
    assert pickle.loads(pickle.dumps(question)).rows() == question.rows()


def test_the_explanation_and_json_wait_until_asked_for(tmp_path):
    (question,) = autosteer.sample("toy", packs=make_pack(tmp_path, ("{{ answer }}", "{{ missing }}")))
    assert "problem" not in vars(question)
    with pytest.raises(autosteer.AutosteerError, match="'missing' is undefined"):
        _ = question.explanation
