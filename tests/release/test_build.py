import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import psutil
import pytest

import autosteer
from autosteer.release.manifest import read_manifest
from autosteer.release.repeats import problem_mark
from tests.support.commands import cli, error_line, python
from tests.support.datasets import rows_of, snapshot
from tests.support.toy_pack import make_pack

NO_EXAMPLES = ("pool: example, domain: travel", "domain: retail")
FEW_PROBLEMS = ("price: [1, 900, 0.25], bought: [2, 40]", "price: [1, 12], bought: [2, 13]")
LABELLED = (
    ("    bought: int", "    bought: int\n    label: str"),
    ('rng.whole(brief.ranges["bought"]))', 'rng.whole(brief.ranges["bought"]) + 10, brief.words["item"])'),
)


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
    assert [len({row[name] for row in first}) for name in ("type", "difficulty", "domain")] == [4, 3, 4]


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


def ctrl_c_twice(build):
    for _ in range(2):
        os.killpg(build.pid, signal.SIGINT)
        time.sleep(0.1)


def kill_a_worker(build):
    next(child for child in psutil.Process(build.pid).children() if "spawn_main" in str(child.cmdline())).kill()


@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [
        (ctrl_c_twice, 1, "Aborted!"),
        (subprocess.Popen.terminate, 143, ""),
        (lambda build: os.killpg(build.pid, signal.SIGTERM), 143, ""),
        (
            kill_a_worker,
            1,
            "Error: a worker process was killed, perhaps for lack of memory; try again with fewer workers",
        ),
    ],
)
def test_a_parallel_build_ends_cleanly(dataset, stop, status, message):
    before = snapshot(dataset)
    command = [sys.executable, "-m", "autosteer", "build", "--element=bayes_rule", "--floor=40000", "--workers=2"]
    with subprocess.Popen([*command, "--out", dataset], stderr=subprocess.PIPE, start_new_session=True) as build:
        while build.poll() is None and not (dataset / ".autosteer" / "new" / "data").exists():
            time.sleep(0.02)
        try:
            stop(build)
            assert (build.communicate(timeout=60)[1].decode().strip(), build.returncode) == (message, status)
        finally:
            build.kill()
    assert snapshot(dataset) == before
    assert not (dataset / ".autosteer").exists()


def test_a_script_without_a_guard_is_told_of_it(tmp_path):
    (tmp_path / "script.py").write_text(
        "import os, autosteer\nautosteer.build(str(os.getpid()), elements='add_sub', floor=2000, workers=2)"
    )
    ran = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert "AutosteerError: a worker process failed to start; in a script" in ran.stderr


@pytest.mark.parametrize("out", ["run-2026-12-25T12:00", "s3:bucket", "~"])
def test_a_folders_name_is_only_a_name(tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    autosteer.build(out, elements="add_sub", per_cell=0, floor=2, few_shot=0)
    assert autosteer.verify(out).passed
    assert [path.name for path in tmp_path.iterdir()] == [out]


def test_few_shot_gives_way_to_test_whatever_the_story_and_labels(tmp_path):
    out = build_toy(tmp_path, FEW_PROBLEMS, *LABELLED, floor=120, few_shot=20)
    test, examples = (
        [(each["price"], each["bought"]) for each in (json.loads(row["problem"]) for row in rows_of(out, "toy", split))]
        for split in ("test", "few_shot")
    )
    assert len(examples) == 20
    assert not set(test) & set(examples)
    alone = build_toy(tmp_path, FEW_PROBLEMS, *LABELLED, out="alone", floor=120, few_shot=0)
    assert rows_of(out, "toy") == rows_of(alone, "toy")


def test_examples_are_left_out_if_test_has_every_problem(tmp_path):
    pack = make_pack(tmp_path / "pack", (FEW_PROBLEMS[0], "price: [1, 2], bought: [2, 3]"))
    result = cli("build", "--pack", pack, "--element=toy", "--per-cell=4", "--floor=0", "--out", tmp_path / "out")
    assert "toy has 5 fewer examples than asked for" in result.stderr
    assert sorted(path.name for path in (tmp_path / "out" / "data" / "toy").iterdir()) == ["test.parquet"]
    assert autosteer.verify(tmp_path / "out", packs=pack).passed


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ('{"names":["Al \\"7\\"","Bo"],"votes":[12,3]}', '{"names":["Cy","Di 20"],"votes":[12,3]}', True),
        ('{"name":"Al","chance":"1/3"}', '{"name":"Bo","chance":"1/3"}', True),
        ('{"chance":"1/3","prize":20}', '{"chance":"2/3","prize":20}', False),
        ('{"terms":["cats","pets"],"premise":[0,1]}', '{"terms":["oaks","trees"],"premise":[0,1]}', False),
    ],
)
def test_which_problems_are_the_same(one, other, same):
    assert (problem_mark(one) == problem_mark(other)) == same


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
