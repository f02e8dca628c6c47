import json
import re

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.question import hash_parts
from autosteer.release.reading import read_rows
from autosteer.release.schema import SCHEMA
from tests.support.commands import cli
from tests.support.datasets import rewrite
from tests.support.toy_pack import make_pack

OLD = "autosteer@0.0.1+abc"


def move_key(rows):
    """Thoroughly: the roles move with it."""
    row = rows[0]
    row["correct_index"] = (row["correct_index"] + 1) % len(row["options"])
    row["option_roles"].insert(0, row["option_roles"].pop())


def change_number(rows):
    rows[0]["question_text"] = re.sub(r"\d+", lambda found: str(int(found[0]) + 1), rows[0]["question_text"], count=1)


def swap_options(rows):
    rows[0]["options"][:2] = rows[0]["options"][1::-1]


def reverse_rule(rows):
    rule = "common_ratio_same_side:" + ("01,10" if rows[0]["consistency_rule"].endswith("00,11") else "00,11")
    for row in rows[:2]:
        row["consistency_rule"] = rule


def reword(rows, generator):
    """As another version would have written the question, ids and all."""
    row = rows[0]
    row.update(question_text=row["question_text"] + " Think.", generator=generator)
    row["base_id"] = hash_parts([(row["question_text"], row["options"])])
    row["question_id"] = f"bayes_rule/{row['base_id']}/0"


def strip(dataset, columns=20):
    (dataset / "manifest.json").unlink()
    for path in dataset.glob("data/*/*.parquet"):
        pq.write_table(pq.read_table(path).select(range(columns)), path)


def faults(dataset):
    return "\n".join(f"{where}: {what}" for where, what in autosteer.verify(dataset).faults)


def test_a_clean_dataset_passes(dataset):
    report = json.loads(cli("verify", dataset, "--json").stdout)
    assert report == {"questions": 78, "faults": [], "skipped": [], "warnings": [], "unverified": 0, "passed": True}


@pytest.mark.parametrize("stripped", [False, True])
@pytest.mark.parametrize(
    ("element", "change", "expected"),
    [
        ("bayes_rule", move_key, "another correct_index"),
        ("bayes_rule", change_number, "another question_text"),
        ("bayes_rule", swap_options, "another options"),
        ("bayes_rule", lambda rows: rows.append(rows[0]), "repeats an earlier question"),
        ("bayes_rule", lambda rows: rows[0].update(options=None), "`options` is empty"),
        ("bayes_rule", lambda rows: rows[0].update(correct_index=None), "out of range"),
        ("bayes_rule", lambda rows: rows[0].update(template_id="bayes_rule/main/0"), "unknown bayes_rule template"),
        ("certainty_effect", lambda rows: rows.pop(1), "a part is missing"),
        ("certainty_effect", reverse_rule, "another consistency_rule"),
    ],
)
def test_a_changed_question_is_named(dataset, element, change, expected, stripped):
    question_id = next(read_rows(dataset, element))["question_id"]
    rewrite(dataset, element, change)
    if stripped:
        strip(dataset)
    result = cli("verify", dataset)
    assert result.exit_code == 1
    assert any(line.startswith(question_id) and expected in line for line in result.stdout.splitlines())


def test_a_few_shot_leak_is_caught(dataset):
    leaked = next(read_rows(dataset, "bayes_rule"))
    rewrite(dataset, "bayes_rule", lambda rows: rows.append(leaked), "few_shot")
    assert "in both few_shot and test" in faults(dataset)


@pytest.mark.parametrize("damage", ["truncated", "missing", "short of a question"])
def test_a_damaged_file_is_caught(dataset, damage):
    path = dataset / "data" / "bayes_rule" / "test.parquet"
    if damage == "truncated":
        path.write_bytes(path.read_bytes()[:-99])
    elif damage == "missing":
        path.unlink()
    else:
        rewrite(dataset, "bayes_rule", list.pop)
    assert faults(dataset).startswith("data/bayes_rule/test.parquet: ")


def test_a_bare_dataset_passes_and_says_what_was_skipped(dataset):
    strip(dataset)
    report = autosteer.verify(dataset)
    assert report.passed
    assert [reason.partition(":")[0] for reason in report.skipped] == ["file hashes and sizes"]


@pytest.mark.parametrize(("generator", "excused"), [(OLD, True), (f"autosteer@{autosteer.__version__}+abc", False)])
def test_only_another_version_excuses_other_wording(dataset, generator, excused):
    rewrite(dataset, "bayes_rule", lambda rows: reword(rows, generator))
    strip(dataset, 24)
    assert autosteer.verify(dataset).passed == excused


@pytest.mark.parametrize(
    ("element", "change", "expected"),
    [("bayes_rule", move_key, "but both routes give"), ("certainty_effect", reverse_rule, "rational agents choose")],
)
def test_another_version_does_not_excuse_a_wrong_key_or_rule(dataset, element, change, expected):
    rewrite(dataset, element, lambda rows: [change(rows), *(row.update(generator=OLD) for row in rows)])
    assert expected in faults(dataset)


def test_a_packs_rows_need_the_pack(tmp_path):
    pack = make_pack(tmp_path / "pack")
    autosteer.build(tmp_path / "out", elements="toy", packs=pack, floor=0)
    report = autosteer.verify(tmp_path / "out")
    assert report.faults == (("data/toy", f"{report.questions} questions need the pack pack; give it with --pack"),)
    assert autosteer.verify(tmp_path / "out", packs=pack).passed
    grown = make_pack(make_pack(tmp_path / "grown"), name="other")
    assert autosteer.verify(tmp_path / "out", packs=grown).passed
    reworded = make_pack(tmp_path / "reworded", ("a shop", "a store"))
    assert not autosteer.verify(tmp_path / "out", packs=reworded).passed


def test_a_missing_card_is_caught(dataset):
    (dataset / "README.md").unlink()
    assert faults(dataset) == "README.md: it is missing"


def old_row(**changes):
    def change(rows):
        rows[0].update({name: value(rows[0]) if callable(value) else value for name, value in changes.items()})
        reword(rows, OLD)

    return change


def test_an_older_rows_key_is_proved_though_every_option_is_reworded(dataset, monkeypatch):
    rewrite(dataset, "bayes_rule", old_row(options=lambda row: [f"About {option}" for option in row["options"]]))
    strip(dataset, 24)
    report = autosteer.verify(dataset)
    assert report.passed
    assert report.skipped[1:] == (f"the wording: it has changed since {OLD} (1 questions)",)
    first = next(read_rows(dataset, "bayes_rule"))
    with monkeypatch.context() as patch:
        patch.setattr(type(load_catalog().entry("bayes_rule").element), "check", lambda self, problem: -1)
        assert f"{first['question_id']}: the first route gives" in faults(dataset)
    rewrite(dataset, "bayes_rule", move_key)
    assert "but both routes give" in faults(dataset)


def test_an_older_rows_options_must_follow_their_roles(dataset):
    rewrite(dataset, "bayes_rule", old_row(options=lambda row: row["options"][::-1]))
    assert "not in the order of their roles" in faults(dataset)


@pytest.mark.parametrize(
    ("change", "columns"),
    [
        (old_row(template_id="bayes_rule/main/99111"), 24),
        (old_row(problem='{"prior":"1/30"}'), 24),
        (old_row(problem="[" * 200_000), 24),
        (old_row(options=lambda row: [f"1{option}" for option in row["options"]]), 24),
        (old_row(), 20),
        (lambda rows: rows[0].update(generator="mine"), 24),
    ],
)
def test_a_key_that_cannot_be_proved_is_not_verified(dataset, change, columns):
    rewrite(dataset, "bayes_rule", change)
    strip(dataset, columns)
    report, result = autosteer.verify(dataset), cli("verify", dataset)
    assert (report.passed, report.faults, report.unverified) == (False, (), 1)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (3, "78 questions checked, 0 faults, 1 not verified.")


def test_the_published_dataset_gets_a_check_of_its_format(dataset):
    for element in ("bayes_rule", "certainty_effect"):
        for split in ("test", "few_shot"):
            rewrite(dataset, element, lambda rows: [row.update(generator="steer@1") for row in rows], split)
    strip(dataset)
    result = cli("verify", dataset)
    assert result.exit_code == 0
    assert "Skipped keys and regeneration: autosteer did not make these rows (78 questions)" in result.stdout


@pytest.mark.parametrize(
    ("version", "status", "start"), [("0.1.0", 0, "Warning: toy/"), (autosteer.__version__, 1, "toy/")]
)
def test_a_problem_in_both_splits_is_a_fault_unless_the_first_release_built_it(tmp_path, version, status, start):
    pack = make_pack(tmp_path / "pack", ("price: [1, 900, 0.25], bought: [2, 40]", "price: [1, 1], bought: [2, 2]"))
    autosteer.build(tmp_path / "out", elements="toy", packs=pack, per_cell=1, floor=0, few_shot=0)
    (example,) = autosteer.regenerate("toy", "toy/example/4111", 1, packs=pack).rows()
    table = pa.Table.from_pylist([example | {"generator": f"autosteer@{version}+abc"}], SCHEMA)
    pq.write_table(table, tmp_path / "out" / "data" / "toy" / "few_shot.parquet")
    strip(tmp_path / "out", 24)
    result = cli("verify", tmp_path / "out", "--pack", pack)
    (line,) = (line for line in result.stdout.splitlines() if "the problem of a test question" in line)
    assert (result.exit_code, line[: len(start)]) == (status, start)
