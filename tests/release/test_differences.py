import json
import shutil

import pytest

import autosteer
from autosteer.release.reading import read_rows
from tests.released.fixtures import FIRST
from tests.support.commands import cli, error_line
from tests.support.datasets import rewrite


def found(old, new):
    return [json.loads(line) for line in cli("diff", old, new, "--json").stdout.splitlines()]


def with_key(row, text):
    return {"options": [text if place == row["correct_index"] else each for place, each in enumerate(row["options"])]}


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda row: {"question_text": "Well. " + row["question_text"]}, "reworded"),
        (lambda row: with_key(row, "About " + row["options"][row["correct_index"]]), "reworded"),
        (lambda row: with_key(row, "99.99%"), "rekeyed"),
        (lambda row: {"correct_index": (row["correct_index"] + 1) % 4}, "rekeyed"),
        (lambda row: {"explanation": "Plainly."}, "annotated"),
        (lambda row: {"generator": "autosteer@9"}, None),
    ],
)
def test_each_kind_of_change_is_told_apart_in_any_order(dataset, tmp_path, change, kind):
    new, first = shutil.copytree(dataset, tmp_path / "new"), next(read_rows(dataset, "bayes_rule"))
    rewrite(new, "bayes_rule", lambda rows: (rows[0].update(change(rows[0])), rows.reverse()))
    assert [(each["kind"], each["old"]) for each in found(dataset, new)] == [(kind, first["base_id"])] * bool(kind)


def test_a_rebuild_and_a_diff_count_the_same_changes(dataset, tmp_path):
    old = shutil.copytree(dataset, tmp_path / "old")
    flags = "--element", "bayes_rule", "--per-cell", "2", "--floor", "0", "--out", dataset
    assert f"Since the last build in {dataset}: 24 added.\n" in cli("build", *flags).stderr
    assert "no question changed" in cli("build", *flags).stderr
    assert cli("diff", dataset, old).stdout.splitlines()[1].split() == ["bayes_rule", "0", "24", "0", "0", "0"]
    assert cli("diff", old, dataset, "--list").stdout.count("bayes_rule test added ") == 24


def test_no_key_of_the_first_release_has_changed(tmp_path):
    autosteer.build(tmp_path, elements=["borda_count", "certainty_effect", "completeness"], per_cell=1, floor=0)
    kinds = {each["kind"] for each in found(FIRST / "dataset", tmp_path)}
    assert kinds >= {"dropped", "reworded"}
    assert "rekeyed" not in kinds


def test_a_folder_that_is_no_dataset_is_named(dataset, tmp_path):
    assert "is not a dataset" in error_line(cli("diff", dataset, tmp_path))


def test_a_lost_file_is_not_taken_for_a_change(dataset):
    (dataset / "data/bayes_rule/few_shot.parquet").unlink()
    assert "few_shot.parquet is in the manifest but is missing" in error_line(cli("diff", dataset, dataset))
    rebuilt = cli("build", "--element", "bayes_rule", "--per-cell", "1", "--floor", "0", "--out", dataset)
    assert "no question changed, leaving aside bayes_rule" in rebuilt.stderr
