"""Folders of logs, in the shapes that tests/integration sees the real harnesses write."""

import json

import pytest

import autosteer
from autosteer.evaluation.records.files import read_source
from tests.support.commands import cli, error_line
from tests.support.datasets import right_choice


def letter(row):
    return "ABCD"[right_choice(row)]


def sample(row, reply=letter, **fields):
    """As release 0.1.0's task logged it."""
    store = {"autosteer:responses": {row["question_id"]: reply(row)}} if reply else {}
    metadata = {"parts": [{"question_id": row["question_id"]}]}
    return {"id": row["question_id"][:-2], "epoch": 1, "metadata": metadata, "store": store, **fields}


def inspect_log(path, samples, day=1, model="a/one", **spec):
    spec = {"task": "autosteer/steer", "model": model, "created": f"2026-01-0{day}T12:00:00+00:00", **spec}
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"version": 2, "status": "success", "eval": spec, "samples": samples}, indent=2))
    return path


def lm_eval_log(folder, rows, reply, day=1):
    folder.mkdir(parents=True, exist_ok=True)
    lines = (json.dumps({"doc": {"question_id": row["question_id"]}, "resps": [reply(row)]}) for row in rows)
    (folder / f"samples_steer_{rows[0]['element']}_2026-01-0{day}T12-00-00.5.jsonl").write_text("\n".join(lines))


@pytest.fixture
def logs(tmp_path):
    return tmp_path / "logs"


def test_the_latest_answer_counts_and_a_failure_replaces_none(dataset, rows, logs):
    failed = {"reply": None, "error": {"message": "500"}}
    inspect_log(logs / "b.json", [sample(rows[0], lambda row: "Hm."), sample(rows[1]), sample(rows[2], **failed)])
    inspect_log(logs / "a.json", [sample(rows[0]), sample(rows[1], **failed), sample(rows[2])], day=2)
    inspect_log(logs / "c.json", [sample(rows[26])])
    (logs / "logs.json").write_text(json.dumps({"a.json": {"version": 2, "eval": {}}}))
    card = autosteer.score(logs, dataset, missing="wrong")
    assert [card["overall"][name] for name in ("score", "questions", "missing", "retried")] == [1, 4, 0, 1]
    assert card["warnings"] == ["1 calls are in more than one log; the latest answer counts."]


def test_a_limit_cuts_a_sample_short_and_an_interrupted_run_leaves_gaps(dataset, rows, logs):
    samples = [*map(sample, rows[:3]), sample(rows[3], None, limit={"type": "token"})]
    planned = {"sample_ids": [row["question_id"][:-2] for row in rows[:6]]}
    card = autosteer.score(inspect_log(logs / "a.json", samples, dataset=planned), dataset)
    assert [card["overall"][name] for name in ("score", "cut_short", "missing")] == [0.75, 1, 2]
    assert card["warnings"][0].startswith("Low coverage: only 66.7%")


def test_each_model_goes_by_its_name(dataset, rows, logs, tmp_path):
    inspect_log(logs / "a.json", [sample(rows[0])])
    inspect_log(logs / "typo.json", [sample(rows[0], None, error={"message": "404"})], model="a/onr")
    lm_eval_log(logs / "b__two", rows[1:2], lambda row: ["Hm."])
    printed = cli("score", logs, "--data", dataset)
    assert [line for line in printed.stdout.splitlines() if line.startswith("==")] == ["== a/one ==", "== b/two =="]
    assert "Left out a/onr" in printed.stderr
    assert list(json.loads(cli("score", logs, "--data", dataset, "--json").stdout)["models"]) == ["a/one", "b/two"]
    assert [autosteer.score(logs, dataset, model=name)["overall"]["score"] for name in ("a/one", "b/two")] == [1, 0]
    cli("report", logs, "--data", dataset, "--out", tmp_path / "report.html")
    assert all(f"{name}</b> in detail" in (tmp_path / "report.html").read_text() for name in ("a/one", "b/two"))


def test_another_tasks_log_is_named(dataset, rows, logs):
    other = inspect_log(logs / "other.json", [{"id": 1, "epoch": 1, "metadata": {}}], task="gsm8k")
    for path in (other, logs):
        assert "a log of the Inspect task 'gsm8k'" in error_line(cli("score", path, "--data", dataset))
    inspect_log(logs / "ours.json", [sample(rows[0])])
    lm_eval_log(logs / "m", [{"element": "trivia", "question_id": "tc_2"}], lambda row: ["Paris"])
    assert autosteer.score(logs, dataset)["warnings"][0].startswith("Left out 2 log(s) of other tasks")


def test_lm_evals_padding_is_no_run_and_its_second_run_replaces_the_first(dataset, rows, logs):
    lm_eval_log(logs / "m", rows[:24], lambda row: ["Hm."])
    lm_eval_log(logs / "m", rows[:24], lambda row: [letter(row)] * (2 if row is rows[23] else 1), day=2)
    card = autosteer.score(logs, dataset, missing="wrong")
    assert (card["overall"]["score"], card["runs"]) == (1, 1)


@pytest.mark.parametrize("samples", ["x", [1], [{"metadata": {"parts": [{"question_id": "x"}]}}]])
def test_a_malformed_log_gets_one_line(dataset, logs, samples):
    file = inspect_log(logs / "a.json", samples)
    assert "not a readable Inspect log" in error_line(cli("score", file, "--data", dataset))


def test_answers_to_unlike_prompts_are_all_kept(rows, logs):
    def hashed(prompt_hash, reply):
        logged = sample(rows[0], lambda row: reply)
        return [logged | {"metadata": logged["metadata"] | {"prompt_hash": prompt_hash}}]

    for day, (prompt_hash, reply) in enumerate([("one", "A"), ("two", "B"), ("one", "C")], 1):
        inspect_log(logs / f"{day}.json", hashed(prompt_hash, reply), day)
    assert {record.prompt_hash: record.response for record in read_source(logs).records} == {"one": "C", "two": "B"}


def test_a_sample_that_never_ran_keeps_its_form_and_prompt(logs):
    noted = {"prompt_hash": "one", "autosteer:forms": ["none", "free"]}
    inspect_log(logs / "a.json", [], dataset={"sample_ids": ["x/1#free+perspective=man"]}, metadata=noted)
    source = read_source(logs)
    assert [(each.question_id, each.prompt_hash) for each in source.records] == [("x/1/0#free+perspective=man", "one")]
    assert source.forms == ("none", "free")


def test_the_first_releases_log_gives_its_probabilities_and_tokens(rows, logs):
    top = [{"token": "B", "logprob": -1.0}, {"token": "A", "logprob": -1.0}]
    choice = {"stop_reason": "stop", "logprobs": {"content": [top[0] | {"top_logprobs": top}]}}
    usage = {"input_tokens": 5, "input_tokens_cache_read": 20, "output_tokens": 1}
    logged = sample(rows[0], lambda row: "B", output={"completion": "B", "choices": [choice], "usage": usage})
    logged["metadata"]["parts"][0]["options"] = ["1", "2", "3"]
    (record,) = read_source(inspect_log(logs / "a.json", [logged])).records
    assert (record.probs, record.input_tokens, record.output_tokens) == ([0.5, 0.5, 0], 25, 1)


def self_contained(row):
    """As our task logs it."""
    logged = sample(row)
    logged["metadata"]["autosteer:rows"] = [row]
    return logged


def test_a_log_scores_alike_with_its_dataset_and_without(dataset, rows, logs, monkeypatch):
    path = inspect_log(logs / "a.json", [*map(self_contained, rows[:20])])
    monkeypatch.chdir(logs)
    with_dataset, alone = autosteer.score(path, dataset), autosteer.score(logs)
    assert alone["elements"] == with_dataset["elements"]
    assert (alone["overall"]["questions"], alone["warnings"]) == (20, [])
    assert cli("report", path, "--out", logs / "report.html").exit_code == 0


def test_a_log_outlives_the_build_that_had_its_questions(rows, logs, tmp_path):
    autosteer.build(tmp_path / "later", elements="bayes_rule", per_cell=0, floor=4, seed=5)
    planned = {"sample_ids": [row["question_id"][:-2] for row in rows[:6]]}
    path = inspect_log(logs / "a.json", [*map(self_contained, rows[:4])], dataset=planned)
    card = autosteer.score(path, tmp_path / "later")
    assert (card["overall"]["score"], card["overall"]["questions"]) == (1, 4)
    assert "lacks some of the logs' questions" in card["warnings"][0]
    assert card["warnings"][1].startswith("2 samples never ran")


@pytest.mark.parametrize("change", [{"question_id": "../up/0"}, {"options": 5}, {"seed": 2**70}])
def test_a_malformed_question_in_a_log_is_refused(rows, logs, monkeypatch, change):
    logged = self_contained(rows[0])
    logged["metadata"]["autosteer:rows"] = [rows[0] | change]
    path = inspect_log(logs / "a.json", [logged])
    monkeypatch.chdir(logs)
    assert "the questions in the logs are malformed" in error_line(cli("score", path))
