import json

import pytest
from click.testing import CliRunner

from autosteer.cli.main import main
from autosteer.quality.audit.run import audit_questions
from autosteer.quality.audit.samples import PICKS
from autosteer.quality.audit.thumb import informed_guessing, rule_scores
from tests.support.thumb_pack import make_thumb_pack


def rows(count, picked, options=lambda place: ["red", "blue", "green", "gray"]):
    """`picked` gives each rule's place from the question's place and the key's."""
    made = []
    for place in range(count):
        key = place % 4
        picks = {rule: [float(at == taken) for at in range(4)] for rule, taken in picked(place, key).items()}
        row = {"question_text": "?", "options": options(place), "grading": "answer", "correct_index": key}
        made.append(row | {"type": "default", "difficulty": 1, PICKS: picks})
    return made


@pytest.mark.parametrize(
    ("count", "right", "passed"),
    [(400, 34, True), (400, 36, False), (400, 16, True), (400, 14, False), (100, 45, True), (100, 55, False)],
)
def test_a_rule_fails_on_either_side_of_chance(count, right, passed):
    (score,) = rule_scores(rows(count, lambda place, key: {"rule": key if place % 100 < right else (key + 1) % 4}))
    assert (score.excess, score.passed) == (pytest.approx(right - 25), passed)


def test_the_learner_finds_what_rules_at_chance_give_away_together():
    def agreeing_when_right(place, key):
        return {"one": key, "other": key} if place // 4 % 4 == 0 else {"one": (key + 1) % 4, "other": (key + 2) % 4}

    drawn = rows(800, agreeing_when_right)
    assert [score.excess for score in rule_scores(drawn)] == [0, 0]
    assert informed_guessing(drawn, 0).low > 25
    assert informed_guessing(rows(800, lambda place, key: {}), 0) is None


def test_what_is_older_than_the_bar_keeps_the_first_one():
    def sometimes_longest(place):
        return ["a" * (3 if at == place % 4 and place // 4 % 10 == 0 else 2) for at in range(4)]

    questions = [[row] for row in rows(5_000, lambda place, key: {}, sometimes_longest)]
    found = [audit_questions("x", questions, 0, drawn=True, is_older=is_older) for is_older in (False, True)]
    assert 5 < found[0].guessing.excess.points < 10
    assert [each.passed for each in found] == [False, True]


def test_the_audit_fails_when_stored_weights_no_longer_hold_a_rule(tmp_path):
    pack = make_thumb_pack(tmp_path)
    (pack / "balance").mkdir()
    stale = {"type": "default", "level": 1, "rules": ["dearest_price"], "base": 1, "weights": []}
    (pack / "balance/dearest.json").write_text(json.dumps([stale]))
    chosen = ["--element", "dearest", "--type", "default", "--difficulty", "1", "--pack", str(pack), "--workers", "1"]
    result = CliRunner().invoke(main, ["audit", *chosen])
    assert result.exit_code == 1
    assert "of default, level 1  FAIL" in result.output
    assert "autosteer balance" in result.output
