"""Building into a folder that already holds something."""

import os
import threading

import pytest
from datasets import load_dataset

import autosteer
from autosteer.release import folder as folder_module
from autosteer.release.building import Progress
from autosteer.release.folder import staging
from autosteer.release.manifest import read_manifest
from tests.support.commands import cli, error_line, python
from tests.support.datasets import rows_of, snapshot
from tests.support.toy_pack import make_pack

REBUILD = {"elements": "bayes_rule", "per_cell": 1, "floor": 0, "seed": 9}
RENAMES = 7  # the manifest, three documents, two splits and the card


def load(dataset, *config):
    return load_dataset(str(dataset), *config, cache_dir=dataset.parent / "cache")


def test_a_rebuild_replaces_the_chosen_keeps_the_rest_and_is_not_served_from_the_cache(dataset):
    (dataset / "notes.txt").write_text("mine")
    kept, before = rows_of(dataset, "certainty_effect"), list(load(dataset, "bayes_rule")["test"]["question_id"])
    assert {split: len(rows) for split, rows in load(dataset).items()} == {"test": 60, "few_shot": 35}
    autosteer.build(dataset, **REBUILD, few_shot=0)
    after = [row["question_id"] for row in rows_of(dataset, "bayes_rule")]
    assert list(load(dataset, "bayes_rule")["test"]["question_id"]) == after != before
    assert list(load(dataset)["test"]["question_id"]) == after + [row["question_id"] for row in kept]
    assert list(load(dataset, "bayes_rule")) == ["test"]
    assert (dataset / "notes.txt").read_text() == "mine"
    assert autosteer.verify(dataset).passed


def test_an_element_of_an_absent_pack_is_kept(dataset, tmp_path):
    autosteer.build(dataset, elements="toy", packs=make_pack(tmp_path / "pack"))
    autosteer.build(dataset, **REBUILD)
    assert "config_name: toy" in (dataset / "README.md").read_text()
    assert "### toy" in (dataset / "ELEMENTS.md").read_text()


@pytest.mark.parametrize("manifest", [None, "{}", '{"format_version": 99}'])
def test_a_folder_that_is_not_a_dataset_is_refused(tmp_path, manifest):
    (tmp_path / ("README.md" if manifest is None else "manifest.json")).write_text(manifest or "mine")
    before = snapshot(tmp_path)
    assert str(tmp_path) in error_line(cli("build", "--element", "bayes_rule", "--out", tmp_path))
    assert snapshot(tmp_path) == before


def test_a_strangers_data_file_is_not_overwritten(dataset, tmp_path):
    (dataset / "data" / "toy").mkdir()
    (dataset / "data" / "toy" / "test.parquet").write_text("mine")
    with pytest.raises(autosteer.AutosteerError, match="no build wrote it"):
        autosteer.build(dataset, elements="toy", packs=make_pack(tmp_path / "pack"))


@pytest.mark.parametrize("rename", range(RENAMES))
@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError])
def test_a_failure_during_the_renames_leaves_the_old_dataset(dataset, monkeypatch, failure, rename):
    before, calls, replace = snapshot(dataset), [], os.replace

    def failing(source, target):
        replace(source, target)
        calls.append(target)
        if len(calls) == rename + 1:
            raise failure

    monkeypatch.setattr(folder_module.os, "replace", failing)
    with pytest.raises(failure):
        autosteer.build(dataset, **REBUILD)
    assert snapshot(dataset) == before
    assert (calls[rename].name == "README.md") == (rename == RENAMES - 1)


@pytest.mark.parametrize("renames", [1, 5])
def test_a_kill_during_the_renames_leaves_files_that_load_and_the_next_build_mends_it(dataset, tmp_path, renames):
    killed = python(f"""
import os, autosteer
calls, replace = [], os.replace
def dying(source, target):
    replace(source, target)
    calls.append(target)
    if len(calls) == {renames}:
        os._exit(9)
os.replace = dying
autosteer.build({str(dataset)!r}, **{REBUILD})
""")
    assert killed.returncode == 9
    assert len(load(dataset, "bayes_rule")["test"]) == 24
    assert any("manifest" in fault.what for fault in autosteer.verify(dataset).faults)
    autosteer.build(dataset, elements="certainty_effect", per_cell=1, floor=0)
    assert autosteer.verify(dataset).passed
    assert read_manifest(dataset)["bayes_rule"].seed == 9


def test_a_second_build_waits_for_the_lock(dataset):
    before, waiting = snapshot(dataset), threading.Event()

    class Waiting(Progress):
        def note(self, message):
            waiting.set()

    second = threading.Thread(target=autosteer.build, args=[dataset], kwargs={**REBUILD, "_progress": Waiting()})
    with staging(dataset, print):
        second.start()
        assert waiting.wait(60)
        assert snapshot(dataset) == before
    second.join()
    assert read_manifest(dataset)["bayes_rule"].seed == 9


@pytest.mark.parametrize("link", [".autosteer", ".autosteer/old", ".autosteer/batches"])
def test_nothing_is_deleted_through_a_link(dataset, tmp_path, link):
    for name in ("new", "old", "batches"):
        (tmp_path / "mine" / name).mkdir(parents=True)
        (tmp_path / "mine" / name / "notes.txt").write_text("mine")
    (dataset / link).parent.mkdir(exist_ok=True)
    (dataset / link).symlink_to(tmp_path / "mine")
    with pytest.raises(autosteer.AutosteerError, match="is a link"):
        autosteer.build(dataset, **REBUILD)
    assert len(snapshot(tmp_path / "mine")) == 3
