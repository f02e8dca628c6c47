import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest

import autosteer
from autosteer.release.manifest import read_manifest
from tests.support.commands import cli, error_line, python
from tests.support.datasets import rows_of, snapshot
from tests.support.toy_pack import make_pack

NO_EXAMPLES = ("pool: example, domain: travel", "domain: retail")
FEW_PROBLEMS = ("price: [1, 900, 0.25], bought: [2, 40]", "price: [1, 12], bought: [2, 13]")


def build_toy(tmp_path, *edits, out="out", **options):
    autosteer.build(tmp_path / out, elements="toy", packs=make_pack(tmp_path / "pack", *edits), **options)
    return tmp_path / out


def test_rows_do_not_depend_on_workers_hash_seed_or_other_elements(tmp_path):
    """Few problems make many repeats, whose redraws are the part that order could upset."""
    alone = build_toy(tmp_path, FEW_PROBLEMS, per_cell=100)
    arguments = ["build", "--out", str(tmp_path / "many"), "--pack", str(tmp_path / "pack"), "--workers", "2"]
    arguments += ["--per-cell", "100", "--element", "toy", "--element", "bayes_rule"]
    code = f"from autosteer.cli.main import main; main({arguments})"
    python(code, env=os.environ | {"PYTHONHASHSEED": "7", "LC_ALL": "C"}, check=True)
    for split in ("test", "few_shot"):
        assert rows_of(tmp_path / "many", "toy", split) == rows_of(alone, "toy", split)


def test_repeats_are_redrawn_and_a_smaller_build_is_a_prefix(tmp_path):
    large = rows_of(build_toy(tmp_path, FEW_PROBLEMS, out="large", floor=201), "toy")
    small = rows_of(build_toy(tmp_path, FEW_PROBLEMS, out="small", floor=0, per_cell=40), "toy")
    assert len({row["problem_id"] for row in large}) == 201
    assert small == large[:80]
    assert sorted(Counter(row["domain"] for row in large).values()) == [100, 101]
    assert sorted(Counter(row["correct_index"] for row in small).values()) == [20] * 4


def test_the_first_questions_are_a_fair_sample(dataset):
    first = rows_of(dataset, "bayes_rule")[:4]
    assert [len({row[name] for row in first}) for name in ("type", "difficulty", "domain")] == [2, 3, 4]


def test_a_cell_that_runs_out_is_named(tmp_path):
    pack = make_pack(tmp_path / "pack", FEW_PROBLEMS)
    result = cli(
        "build", "--pack", pack, "--element", "toy", "--per-cell", 5000, "--workers", 1, "--out", tmp_path / "o"
    )
    assert "toy, cell (default, food, 1): 200 draws running repeated" in error_line(result)


def test_routes_that_disagree_stop_the_build(tmp_path):
    pack = make_pack(tmp_path / "pack", ("return sum(", "return (problem.bought == 7) + sum("))
    line = error_line(cli("build", "--pack", pack, "--element", "toy", "--out", tmp_path / "out"))
    assert "the first route gives" in line
    shown = cli(*line.split("`")[1].split()[1:], "--json")
    assert json.loads(json.loads(shown.stdout)["problem"])["bought"] == 7
    assert snapshot(tmp_path / "out") == {}


def test_without_examples_a_story_is_held_out(tmp_path):
    out = build_toy(tmp_path, NO_EXAMPLES)
    stories = [{row["tags"][0] for row in rows_of(out, "toy", split)} for split in ("test", "few_shot")]
    assert stories == [{"story:1", "story:2", "story:3"}, {"story:4"}]


def test_there_is_no_few_shot_if_every_story_is_needed(tmp_path):
    out = build_toy(tmp_path, ("pool: example, ", ""), ("2, domain: retail", "2, domain: trade"))
    assert sorted(path.name for path in (out / "data" / "toy").iterdir()) == ["test.parquet"]
    assert "few_shot.parquet" not in (out / "README.md").read_text()


def test_an_excluded_dataset_shares_no_problem(tmp_path):
    first = build_toy(tmp_path, FEW_PROBLEMS, out="first", floor=80)
    second = build_toy(tmp_path, FEW_PROBLEMS, out="second", floor=80, exclude=first)
    problems = [
        {row["problem_id"] for split in ("test", "few_shot") for row in rows_of(out, "toy", split)}
        for out in (first, second)
    ]
    assert list(map(len, problems)) == [85, 85]
    assert not problems[0] & problems[1]


def test_the_excluded_dataset_is_not_replaced(dataset):
    assert "would be replaced" in error_line(cli("build", "--exclude", dataset, "--out", dataset))


def test_ctrl_c_twice_ends_a_parallel_build(dataset):
    before = snapshot(dataset)
    command = [sys.executable, "-m", "autosteer", "build", "--element=bayes_rule", "--floor=40000", "--workers=2"]
    with subprocess.Popen([*command, "--out", dataset], stderr=subprocess.PIPE, start_new_session=True) as build:
        while build.poll() is None and not (dataset / ".autosteer" / "new" / "data").exists():
            time.sleep(0.02)
        for _ in range(2):
            os.killpg(build.pid, signal.SIGINT)
            time.sleep(0.1)
        try:
            assert b"Aborted!" in build.communicate(timeout=60)[1]
        finally:
            build.kill()
    assert snapshot(dataset) == before


def test_a_random_seed_is_printed_kept_out_of_the_files_and_rebuilds_the_set(tmp_path):
    options = ("--element", "bayes_rule", "--per-cell", 1, "--floor", 0)
    seed = cli("build", *options, "--seed", "random", "--out", tmp_path / "a").stdout.split()[2]
    assert int(seed).bit_length() == 128
    cli("build", *options, "--seed", seed, "--out", tmp_path / "b")
    assert snapshot(tmp_path / "a") == snapshot(tmp_path / "b")
    assert not any(seed.encode() in content for content in snapshot(tmp_path / "b").values())
    assert read_manifest(tmp_path / "b")["bayes_rule"].seed is None


@pytest.mark.parametrize("sizes", [{"per_cell": -1}, {"seed": 1.5}, {"workers": 0}, {"floor": "9"}])
def test_the_api_refuses_bad_numbers(tmp_path, sizes):
    with pytest.raises(autosteer.AutosteerError, match="must be a whole number"):
        autosteer.build(tmp_path, **sizes)
