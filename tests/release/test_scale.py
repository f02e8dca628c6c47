"""Resuming a large build, and building on a cluster."""

import pytest
from distributed import LocalCluster

import autosteer
from autosteer.release import batches, building
from autosteer.release.batches import fill_batch
from autosteer.release.building import Progress
from tests.support.datasets import rows_of
from tests.support.toy_pack import make_pack


class At(Progress):
    """Acts once, when so many questions are done."""

    def __init__(self, done, action):
        self.done, self.action = done, action

    def advance(self, done, total):
        if self.action and done >= self.done:
            action, self.action = self.action, None
            action()


def interrupt():
    raise KeyboardInterrupt


def test_an_interrupted_large_build_skips_what_was_finished(tmp_path, monkeypatch):
    options = {"elements": "toy", "packs": make_pack(tmp_path / "pack"), "floor": 2000, "few_shot": 0}
    autosteer.build(tmp_path / "whole", **options)
    monkeypatch.setattr(building, "LARGE_BUILD", 1000)
    with pytest.raises(KeyboardInterrupt):
        autosteer.build(tmp_path / "out", **options, _progress=At(1500, interrupt))
    kept = sorted((tmp_path / "out" / ".autosteer" / "batches").iterdir())
    kept[0].write_bytes(kept[0].read_bytes()[:-20])
    filled = []
    monkeypatch.setattr(batches, "fill_batch", lambda batch: filled.append(batch) or fill_batch(batch))
    autosteer.build(tmp_path / "out", **options)
    assert (len(kept), len(filled)) == (3, 2)
    assert rows_of(tmp_path / "out", "toy") == rows_of(tmp_path / "whole", "toy")
    assert not (tmp_path / "out" / ".autosteer").exists()


def test_a_cluster_that_loses_a_worker_gives_the_same_rows(tmp_path):
    options = {"elements": "toy", "packs": make_pack(tmp_path / "pack"), "floor": 8000}
    autosteer.build(tmp_path / "local", **options)
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        victim = next(iter(cluster.workers.values())).process.process
        killer = At(1000, lambda: cluster.sync(victim.kill))
        autosteer.build(tmp_path / "dask", **options, scheduler=cluster.scheduler_address, _progress=killer)
    assert killer.action is None
    assert rows_of(tmp_path / "dask", "toy") == rows_of(tmp_path / "local", "toy")


def test_a_malformed_scheduler_address_is_refused(tmp_path):
    with pytest.raises(autosteer.AutosteerError, match="cannot reach a Dask scheduler"):
        autosteer.build(tmp_path, elements="bayes_rule", scheduler="nonsense://127.0.0.1:1")
