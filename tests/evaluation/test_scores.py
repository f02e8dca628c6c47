import csv
import json
import re

import pyarrow.parquet as pq
import pytest

import autosteer
from autosteer.release.manifest import dataset_digest, read_manifest
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line
from tests.support.datasets import rewrite, right_choice, write_predictions


@pytest.fixture
def score(dataset, tmp_path):
    return lambda *given, **options: autosteer.score(write_predictions(tmp_path / "p", *given), dataset, **options)


def role(row, name):
    return {"choice": row["option_roles"].index(name)}


def biased(row):
    """Misreads the hypothesis or a rate, and shows the certainty effect only when it has to choose twice."""
    if row["element"] == "bayes_rule":
        return role(row, "rate_miscopied" if row["difficulty"] == 1 else "wrong_hypothesis")
    return role(row, "key" if row["grading"] == "answer" else ["safe", "risky"][row["part"]])


def test_scores_chance_mistakes_and_reversals(score, rows, dataset):
    card = score(rows, biased)
    bayes, certainty = card["elements"]["bayes_rule"], card["elements"]["certainty_effect"]
    assert (bayes["score"], bayes["chance"], bayes["normalized"]) == (0, 0.25, pytest.approx(-1 / 3))
    assert (certainty["score"], certainty["chance"], certainty["questions"]) == (0.5, 0.5, 24)
    assert (card["overall"]["score"], card["overall"]["normalized"]) == (0.25, pytest.approx(-1 / 6))
    # Equal weights: pooling the 24 and the 12 answer-graded questions would give a third.
    assert {name: found["score"] for name, found in card["gradings"].items()} == {"answer": 0.5, "consistency": 0}
    assert bayes["mistakes"] == {"wrong_hypothesis": 16, "rate_miscopied": 8}
    assert certainty["consistency"]["patterns"] == {"safe, risky": 12}
    assert certainty["consistency"]["reversals"] == {
        "with_bias": 12,
        "against_bias": 0,
        "p_value": pytest.approx(2**-12),
    }
    assert card["dataset"]["digest"] == dataset_digest(read_manifest(dataset))


def test_missing_failed_and_unparsed_are_counted_apart(score, rows):
    special = {rows[0]["question_id"]: {"response": "Hm."}, rows[1]["question_id"]: {"choice": 0, "error": "timeout"}}
    given = rows[:25] + rows[26:], lambda row: special.get(row["question_id"], {"choice": right_choice(row)})
    for missing, expected in {"skip": [22 / 23, 1], "wrong": [22 / 24, 23 / 24]}.items():
        card = score(*given, missing=missing)
        assert [element["score"] for element in card["elements"].values()] == pytest.approx(expected)
        assert (card["overall"]["unparsed"], card["overall"]["missing"], card["warnings"]) == (1, 2, [])


def test_null_cut_failed_and_retried_calls_are_each_counted(dataset, rows, tmp_path):
    special = [
        {"response": None},
        {"response": " "},
        {"response": None, "finish_reason": "length"},
        {"response": "[THINK]The prior is 0.2."},
        {"response": "We first need the share of all cases in which the signal is"},
        {"response": "I would rather not say which of these options I like", "finish_reason": "stop"},
        {"response": None, "error": "timeout"},
    ]
    right = [{"response": "ABCD"[right_choice(row)]} for row in rows]
    fields = [*special, {"error": "429"}, *right[8:], right[7]]
    records = [{"question_id": row["question_id"], **each} for row, each in zip([*rows, rows[7]], fields, strict=True)]
    card = autosteer.score(records, dataset)
    counts = {"unparsed": 6, "cut_short": 3, "empty": 2, "missing": 1, "failed_calls": 1, "retried": 1}
    assert counts.items() <= card["overall"].items()
    assert card["elements"]["bayes_rule"]["score"] == pytest.approx(17 / 23)
    assert [warning[:30] for warning in card["warnings"]] == [
        "3 of the answers were cut shor",
        "2 of the answers are empty, an",
    ]
    (file := tmp_path / "p.json").write_text(json.dumps(records))
    line = "Unparsed: 6 (3 cut short, 2 empty). Missing: 1 (1 failed calls). Retried: 1."
    assert line in cli("score", file, "--data", dataset).stdout
    cli("report", file, "--data", dataset, "--out", tmp_path / "report.html")
    counted = "6 unparsed; 3 cut short; 2 empty; 1 missing; 1 failed calls; 1 retried"
    assert re.search(f"47 questions; .*; {counted}", (tmp_path / "report.html").read_text())


def test_the_worst_slice_is_named_only_from_enough_questions(score, dataset, tmp_path):
    def spread(rows):
        for place, row in enumerate(rows):
            row.update(domain="large" if place > 1 else "small", type="large" if place > 1 else "small")

    rewrite(dataset, "bayes_rule", spread)
    rows = list(read_rows(dataset, "bayes_rule"))
    overall = score(rows, lambda row: {"choice": (right_choice(row) + (row in rows[:3])) % 4})["overall"]
    assert (overall["worst_domain"]["name"], overall["worst_type"]["name"]) == ("large", "bayes_rule/large")
    assert "Worst domain: large (95.5% of 22 questions" in cli("score", tmp_path / "p", "--data", dataset).stdout
    # Elements count equally, so half of this domain's score would rest on one question.
    rewrite(dataset, "certainty_effect", lambda rows: rows[2].update(domain="large"))
    overall = score([*rows, list(read_rows(dataset, "certainty_effect"))[2]])["overall"]
    assert overall["worst_domain"] is None


@pytest.mark.parametrize("missing", ["skip", "wrong"])
def test_an_exported_slice_is_not_low_coverage(score, dataset, rows, missing):
    printed = cli("export", "--data", dataset, "--per-element", 6, "--out", "-").stdout
    asked = [row for row in rows if row["question_id"] in printed]
    card = score(asked, missing=missing)
    assert (card["asked"], card["overall"]["missing"], card["overall"]["score"], card["warnings"]) == (12, 0, 1, [])
    assert score(asked[1:], missing=missing)["overall"]["missing"] == 1
    assert score(asked, per_element=8)["overall"]["missing"] == 4
    assert score(rows, per_element=8)["overall"]["questions"] == 16


def test_a_run_that_broke_off_is_no_slice(score, rows):
    assert score(rows[:6], elements="bayes_rule", missing="wrong")["overall"]["score"] == 0.25
    assert score(rows[:30])["asked"] == score(rows[5:6] + rows[24:33])["asked"] == 48


def test_a_model_column_parts_models_only_if_they_share_questions(dataset, rows):
    def records(model, rows, predict):
        return [{"question_id": row["question_id"], "model": model, **predict(row)} for row in rows]

    both = records("good", rows, lambda row: {"choice": right_choice(row)}) + records("biased", rows, biased)
    assert [autosteer.score(both, dataset, model=name)["overall"]["score"] for name in ("good", "biased")] == [1, 0.25]
    with pytest.raises(autosteer.AutosteerError, match=r"2 models \('biased', 'good'\)"):
        autosteer.score(both, dataset)
    card = autosteer.score(records("may", rows[:9], biased) + records("june", rows[9:], biased), dataset)
    assert (card["overall"]["score"], card["model"]) == (0.25, "may + june")


def test_a_null_choice_is_unparsed_and_a_blank_response_leaves_it_to_probs(score, rows):
    assert score(rows[:4], lambda row: {"choice": None})["overall"]["unparsed"] == 4
    card = score(rows[:4], lambda row: {"response": "", "probs": {" " + "abcd"[row["correct_index"]]: 0.9}})
    assert card["overall"]["score"] == 1


def test_low_coverage_warns_unless_the_element_was_chosen(score, rows):
    assert "only 50.0% of the questions" in score(rows[:24])["warnings"][0]
    assert score(rows, elements="bayes_rule")["warnings"] == []


def test_runs_are_averaged_and_do_not_narrow_the_interval(score, rows):
    runs = [row | {"run": run} for run in range(3) for row in rows]
    once, thrice = score(rows, biased), score(runs, lambda row: biased(row) | {"run": row["run"]})
    assert (thrice["overall"], thrice["runs"]) == (once["overall"], 3)
    mixed = score(
        runs, lambda row: (biased(row) if row["run"] else {"choice": right_choice(row)}) | {"run": row["run"]}
    )
    assert mixed["elements"]["bayes_rule"]["score"] == pytest.approx(1 / 3)


def test_calibration(score, rows):
    def probs(row):
        top = (row["correct_index"] + row["type"].endswith("frequencies")) % 4
        return {"probs": [0.35 if place == top else 0.05 for place in range(4)]}

    expected = {"predictions": 24, "ece": 0.7 - 0.5, "brier": (0.12 + 1.32) / 2, "key_probability": 0.4}
    assert score(rows[:24], probs)["overall"]["calibration"] == pytest.approx(expected)


def test_indifference_and_transitivity(score, dataset):
    autosteer.build(dataset, elements="completeness", per_cell=1, floor=0)
    rows = list(read_rows(dataset, "completeness"))
    card = score(rows, lambda row: role(row, "indifferent"), elements="completeness")
    assert (card["overall"]["score"], card["elements"]["completeness"]["consistency"]["transitivity"]) == (1, 1)
    assert "always being indifferent" in card["warnings"][0]
    card = score(
        rows, lambda row: role(row, "indifferent" if row["part"] else "prefers_first"), elements="completeness"
    )
    assert (card["elements"]["completeness"]["consistency"]["transitivity"], card["warnings"]) == (0, [])


def test_the_published_format_with_an_answer_in_several_parts(score, dataset):
    def join_two(rows):
        rows[1].update(base_id=rows[0]["base_id"], part=1, question_id=rows[0]["question_id"][:-1] + "1")
        for row in rows:
            row.update(tags=[], generator="other")

    rewrite(dataset, "bayes_rule", join_two)
    (dataset / "manifest.json").unlink()
    for path in dataset.glob("data/*/test.parquet"):
        pq.write_table(pq.read_table(path).select(range(20)), path)
    rows = [row for element in ("bayes_rule", "certainty_effect") for row in read_rows(dataset, element)]
    card = score(rows, lambda row: {"choice": (right_choice(row) + (row is rows[1])) % 4})
    bayes = card["elements"]["bayes_rule"]
    assert (bayes["score"], bayes["chance"]) == pytest.approx((22 / 23, (22 / 4 + 1 / 16) / 23))
    assert card["elements"]["certainty_effect"]["score"] == 1


def test_the_command_prints_tables_json_and_grades(dataset, rows, tmp_path):
    file = write_predictions(tmp_path / "p.jsonl", rows, lambda row: biased(row) | {"run": "=cmd()"})
    printed = cli("score", file, "--data", dataset, "--grades", tmp_path / "grades.csv").stdout
    assert [line.split()[1] for line in printed.splitlines() if line.startswith("overall")] == ["25.0%"]
    assert json.loads(cli("score", file, "--data", dataset, "--json").stdout) == autosteer.score(file, dataset)
    grades = list(csv.DictReader((tmp_path / "grades.csv").read_text().splitlines()))
    assert (len(grades), sum(int(grade["score"]) for grade in grades), grades[0]["run"]) == (48, 12, "'=cmd()")
    assert "would be overwritten" in error_line(cli("score", file, "--data", dataset, "--grades", file))


def test_the_report_compares_models_and_keeps_their_words_as_text(dataset, rows, tmp_path):
    good = write_predictions(tmp_path / "<i>good.jsonl", rows)
    bad = write_predictions(tmp_path / "bad.jsonl", rows, lambda row: {"response": "<script>alert(1)</script>"})
    cli("report", good, bad, "--data", dataset, "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "&lt;i&gt;good is ahead" in page
    assert "&lt;script&gt;alert(1)" in page
    assert not any(markup in page for markup in ("<script>alert", "<i>", "http:", "https:"))
