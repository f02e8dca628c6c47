"""Building one half of the stories, and choosing one from a stored dataset."""

import json
from pathlib import Path

import pytest

import autosteer
from autosteer.engine.halves import HALVES, half_tagged
from autosteer.evaluation.exam import Exam
from autosteer.evaluation.harnesses.needed_questions import build_needed
from autosteer.release.reading import data_file
from autosteer.release.selection import select
from tests.support.commands import cli, error_line
from tests.support.datasets import rewrite, rows_of, snapshot

RELEASED = Path(__file__).parents[1] / "released" / "0.1.0" / "dataset"


def build(out, *flags, element="bayes_rule"):
    return cli("build", "--out", out, "--element", element, "--per-cell", 1, "--floor", 0, "--workers", 1, *flags)


def exported(folder, *flags):
    printed = cli("export", "--data", folder, "--out", "-", *flags).stdout
    return [json.loads(line)["question_id"] for line in printed.splitlines()]


@pytest.mark.parametrize("half", HALVES)
def test_a_half_is_recorded_and_verifies(half, dataset, tmp_path):
    out = tmp_path / half
    build(out, "--stories", half)
    assert {half_tagged(row["tags"]) for row in rows_of(out, "bayes_rule")} == {half}
    assert rows_of(out, "bayes_rule", "few_shot") == rows_of(dataset, "bayes_rule", "few_shot")
    assert json.loads((out / "manifest.json").read_text())["elements"]["bayes_rule"]["stories"] == half
    card = (out / "README.md").read_text()
    assert f"only the `{half}` half" in card and f"--few-shot 5 --stories {half}" in card
    assert ("out of training sets" in card) == (half == "test")
    assert autosteer.verify(out).passed


def test_a_default_build_says_nothing_of_halves(dataset):
    assert "stories" not in (dataset / "manifest.json").read_text()
    assert "half" not in (dataset / "README.md").read_text()


def test_verify_finds_a_story_of_the_other_half(tmp_path):
    build(tmp_path, "--stories", "train")
    manifest = tmp_path / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"stories": "train"', '"stories": "test"'))
    assert {fault.what for fault in autosteer.verify(tmp_path).faults} == {
        "its story is not in the manifest's half, test"
    }


@pytest.mark.parametrize("element", ["bayes_rule", "add_sub"])
def test_a_half_neither_replaces_nor_joins_the_other(element, tmp_path):
    build(tmp_path, "--stories", "test")
    before = snapshot(tmp_path)
    assert "holds the test stories" in error_line(build(tmp_path, "--stories", "train", element=element))
    assert snapshot(tmp_path) == before


def test_a_half_over_a_whole_set_is_noted(dataset):
    said = build(dataset, "--stories", "train").stderr
    assert "Replacing questions from all stories" in said and "keeps other elements" in said
    card = (dataset / "README.md").read_text()
    assert "For `bayes_rule`, this set has only the `train` half" in card and "out of training sets" in card


def test_a_damaged_half_is_rebuilt_as_that_half(tmp_path):
    build(tmp_path, "--stories", "train")
    before = rows_of(tmp_path, "bayes_rule")
    (tmp_path / data_file("bayes_rule", "test")).unlink()
    build(tmp_path, "--stories", "train", element="add_sub")
    assert rows_of(tmp_path, "bayes_rule") == before


def test_the_halves_part_a_stored_dataset_of_any_release(dataset):
    for folder in (dataset, RELEASED):
        train, test = (exported(folder, "--stories", half) for half in HALVES)
        assert train and test and sorted(train + test) == sorted(exported(folder))
    assert exported(dataset, "--stories", "train", "--stories", "test") == exported(dataset)


def test_a_dataset_without_the_half_says_so(dataset, tmp_path):
    build(tmp_path / "train", "--stories", "train")
    assert "from the other half" in error_line(cli("export", "--data", tmp_path / "train", "--stories", "test"))
    build(dataset, "--stories", "train")
    said = cli("export", "--data", dataset, "--stories", "test", "--out", "-").stderr
    assert "test stories lack some or all of the types and levels of bayes_rule" in said


def test_rows_without_stories_cannot_be_split(dataset):
    rewrite(dataset, "bayes_rule", lambda rows: [row.update(tags=None) for row in rows])
    assert "no tag `story:<n>`" in error_line(cli("export", "--data", dataset, "--stories", "test"))


def test_a_run_without_a_dataset_builds_only_as_far_as_its_half_needs(tmp_path):
    chosen = {"benchmark": (), "settings": (), "modules": (), "elements": "add_sub", "type": (), "difficulty": None}
    needed = build_needed(tmp_path / "start", 7, 0, (), **chosen, stories="test")
    autosteer.build(tmp_path / "whole", elements="add_sub")
    ours, whole = (list(Exam(each, per_element=7)) for each in (needed, select(tmp_path / "whole", stories="test")))
    assert len(ours) == 7 and ours == whole
    assert len(rows_of(tmp_path / "start", "add_sub")) < 30


def test_an_audit_reads_only_the_half(tmp_path):
    autosteer.build(tmp_path, elements="bayes_rule", per_cell=4, floor=0)
    halves = [autosteer.audit(tmp_path, stories=half).elements[0].guessing.questions for half in HALVES]
    assert sum(halves) == autosteer.audit(tmp_path).elements[0].guessing.questions
