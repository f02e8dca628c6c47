import json
import re

import pyarrow.parquet as pq
import pytest

import autosteer
from autosteer.engine.question import hash_parts
from autosteer.release.reading import read_rows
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
    assert report == {"questions": 68, "faults": [], "skipped": [], "passed": True}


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
    assert [reason.partition(":")[0] for reason in report.skipped] == ["file hashes and sizes", "the second route"]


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
