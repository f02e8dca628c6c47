"""Seen stories beside unseen ones."""

import csv
import io

import numpy as np
import pytest
from scipy.stats import ttest_ind

import autosteer
from autosteer.engine.halves import half_tagged
from autosteer.evaluation.story_gaps import gap_between
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line
from tests.support.datasets import rewrite, write_predictions

ELEMENTS = ("add_sub", "bayes_rule")


@pytest.fixture(scope="module")
def memorized(tmp_path_factory):
    """A dataset, and the answers of a model that is right only on the train stories."""
    folder = tmp_path_factory.mktemp("halves")
    autosteer.build(folder / "data", elements=ELEMENTS, per_cell=4, floor=0)
    rows = [row for element in ELEMENTS for row in read_rows(folder / "data", element)]

    def predict(row):
        return {"choice": (row["correct_index"] + (half_tagged(row["tags"]) == "test")) % len(row["options"])}

    return write_predictions(folder / "model.jsonl", rows, predict), "--data", folder / "data"


def test_learned_stories_show_as_a_gap(memorized):
    card = autosteer.score(memorized[0], memorized[2])
    assert {half: found["score"] for half, found in card["stories"].items()} == {"train": 1, "test": 0}
    assert [each["element"] for each in card["story_gaps"]] == [None, *ELEMENTS]
    assert all(each["gap"] == 1 and each["beyond_noise"] for each in card["story_gaps"])


def test_one_half_scores_as_it_does_among_both(memorized):
    both, one = (autosteer.score(memorized[0], memorized[2], stories=half) for half in (None, "test"))
    assert one["stories"] == {"test": both["stories"]["test"]}
    assert one["overall"]["score"] == 0 and not one["story_gaps"] and not one["warnings"]
    printed = cli("score", *memorized, "--stories", "test", "--by", "story").stdout
    assert "no gap to give" in printed and "Stories: only the test half." in printed


@pytest.mark.parametrize("format", ["text", "markdown", "latex"])
def test_the_tables_come_only_when_asked_for(format, memorized):
    assert "unseen" not in cli("score", *memorized, "--format", format).stdout
    printed = cli("score", *memorized, "--format", format, "--by", "story").stdout
    assert "unseen" in printed and "+100.0" in printed


def test_csv_has_the_halves_and_the_gaps(memorized):
    records = csv.DictReader(io.StringIO(cli("score", *memorized, "--format", "csv", "--by", "story").stdout))
    found = {(each["table"], each["name"]): each for each in records}
    assert (found["story", "train"]["score"], found["story_gaps", "overall"]["gap"]) == ("1.0", "1.0")


def test_the_report_has_the_halves_and_the_gap(memorized, tmp_path):
    cli("report", *memorized, "--out", tmp_path / "report.html", "--figures", tmp_path)
    assert "train is ahead" in (tmp_path / "report.html").read_text()
    assert "test (unseen)" in (tmp_path / "stories.svg").read_text()


def test_rows_without_stories_have_no_halves(dataset, tmp_path):
    rewrite(dataset, "bayes_rule", lambda rows: [row.update(tags=[]) for row in rows])
    scored = (write_predictions(tmp_path / "p.jsonl", read_rows(dataset, "bayes_rule")), "--data", dataset)
    assert "can't be scored by story" in error_line(cli("score", *scored, "--by", "story"))
    cli("report", *scored, "--out", tmp_path / "report.html")
    assert "unseen" not in (tmp_path / "report.html").read_text()


def test_with_equal_stories_the_test_is_welchs():
    train, test = [90, 60, 75, 99], [50, 70, 20, 45]
    found = gap_between(*([[(100, right) for right in half]] for half in (train, test)))
    assert found.p_value == pytest.approx(ttest_ind(train, test, equal_var=False).pvalue)


@pytest.mark.parametrize(("elements", "questions"), [(1, 60), (10, 60), (10, 2)])
def test_the_interval_holds_the_true_gap(elements, questions):
    rng, held = np.random.default_rng(0), 0
    for _ in range(500):
        rights = (rng.binomial(questions, rng.beta(9 * rate, 9 * (1 - rate), (elements, 4))) for rate in (0.8, 0.6))
        found = gap_between(*([[(questions, int(right)) for right in each] for each in half] for half in rights))
        held += found.low <= 0.2 <= found.high
    assert 0.93 <= held / 500 <= 0.99
