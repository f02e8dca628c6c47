import csv
import json
import runpy

from tests.support.commands import cli, error_line
from tests.support.datasets import rewrite, rows_of
from tests.support.toy_pack import make_pack


def exported(dataset, *options):
    return list(map(json.loads, cli("export", "--data", dataset, "--out", "-", *options).stdout.splitlines()))


def test_a_prompt_is_the_text_and_lettered_options_and_nothing_else(dataset):
    record, row = exported(dataset, "--element", "bayes_rule")[0], rows_of(dataset, "bayes_rule")[0]
    options = "A. {}\nB. {}\nC. {}\nD. {}".format(*row["options"])
    prompt = f"{row['question_text']}\n\n{options}\n\nReply with only the letter of your choice.\nAnswer:"
    assert record == {
        "question_id": row["question_id"],
        "element": "bayes_rule",
        "part": 0,
        "letters": "ABCD",
        "prompt": prompt,
        "prompt_hash": "bf87865b86eb",
    }


def test_a_sample_keeps_questions_whole_and_is_costed(dataset, tmp_path):
    out = tmp_path / "prompts.jsonl"
    printed = cli("export", "--data", dataset, "--out", out, "--per-element", 3).stdout
    records = list(map(json.loads, out.read_text().splitlines()))
    assert [record["part"] for record in records] == [0, 0, 0, 0, 1, 0, 0, 1]
    assert f"6 questions, 8 model calls, about {sum(len(r['prompt']) for r in records) // 4:,} input tokens" in printed


def test_shots_are_solved_examples_of_the_same_type(dataset):
    record = exported(dataset, "--element", "bayes_rule", "--shots", 3, "--chain-of-thought")[0]
    row = rows_of(dataset, "bayes_rule")[0]
    shown = [shot for shot in rows_of(dataset, "bayes_rule", "few_shot") if shot["question_text"] in record["prompt"]]
    assert [shot["type"] for shot in shown] == [row["type"]] * 3
    assert all(f"{shot['explanation']}\nAnswer: {'ABCD'[shot['correct_index']]}" in record["prompt"] for shot in shown)
    assert row["explanation"] not in record["prompt"]


def test_too_many_shots_lose_no_file(dataset, tmp_path):
    out = tmp_path / "prompts.jsonl"
    out.write_text("earlier")
    assert "has 20 few_shot examples" in error_line(cli("export", "--data", dataset, "--out", out, "--shots", 21))
    assert out.read_text() == "earlier"


def test_the_dataset_is_not_overwritten(dataset):
    out = dataset / "data" / "bayes_rule" / "test.parquet"
    assert "would be overwritten" in error_line(cli("export", "--data", dataset, "--out", out))


def test_a_formula_stays_text_in_csv(dataset, tmp_path):
    rewrite(dataset, "bayes_rule", lambda rows: rows[0].update(question_text="=1+1"))
    cli("export", "--data", dataset, "--out", tmp_path / "prompts.CSV")
    with (tmp_path / "prompts.CSV").open(encoding="utf-8-sig", newline="") as file:
        records = list(csv.DictReader(file))
    assert records[0]["prompt"].startswith("'=1+1")
    assert records[1]["prompt"] == exported(dataset)[1]["prompt"]


def test_lm_eval_tasks_are_named_after_the_benchmark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pack = make_pack(tmp_path / "pack", ('"1.1"', '"mine/1.1"'))
    (pack / "pack.yaml").write_text('benchmarks: {mine: {title: Mine, settings: {1: Retail}, modules: {"1.1": Bills}}}')
    cli("build", "--pack", pack, "--benchmark", "mine", "--per-cell", 0, "--floor", 2, "--workers", 1)
    assert "--include_path mine_tasks --tasks mine " in cli("lm-eval", "--benchmark", "mine").stdout
    names = [path.name for path in (tmp_path / "mine_tasks").iterdir()]
    assert {"mine.yaml", "mine_toy.yaml", "mine_tasks.py"} <= set(names)
    assert all(name.startswith("mine") for name in names)
    assert len(runpy.run_path("mine_tasks/mine_tasks.py")["load"](element="toy")["test"]) == 2


def test_lm_eval_scores_no_letters_after_a_prompt_to_reason(dataset, tmp_path):
    for flags, has_letters in (([], True), (["--chain-of-thought"], False)):
        printed = cli("lm-eval", "--data", dataset, "--out", tmp_path / "tasks", *flags).stdout
        assert any(tmp_path.glob("tasks/*letters*")) == ("steer_letters" in printed) == has_letters
