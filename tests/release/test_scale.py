"""Resuming a large build, and building on a cluster."""

import threading
import time

import dask
import pytest
from distributed import LocalCluster

import autosteer
from autosteer.release import batches, building, cluster
from autosteer.release.batches import fill_batch
from autosteer.release.building import Progress
from autosteer.release.workers import worker_map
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


def test_an_interrupted_large_build_skips_what_was_finished_though_others_came_between(tmp_path, monkeypatch):
    options = {"elements": "toy", "packs": make_pack(tmp_path / "pack"), "floor": 2000, "few_shot": 0}
    autosteer.build(tmp_path / "whole", **options)
    monkeypatch.setattr(building, "LARGE_BUILD", 1000)
    with pytest.raises(KeyboardInterrupt):
        autosteer.build(tmp_path / "out", **options, _progress=At(1500, interrupt))
    kept = sorted((tmp_path / "out" / ".autosteer" / "batches").iterdir())
    kept[0].write_bytes(kept[0].read_bytes()[:-20])
    autosteer.build(tmp_path / "out", **options | {"floor": 10})
    autosteer.build(tmp_path / "out", **options, seed=5)
    filled = []
    monkeypatch.setattr(batches, "fill_batch", lambda batch: filled.append(batch) or fill_batch(batch))
    autosteer.build(tmp_path / "out", **options)
    assert (len(kept), len(filled)) == (3, 2)
    assert rows_of(tmp_path / "out", "toy") == rows_of(tmp_path / "whole", "toy")
    assert not (tmp_path / "out" / ".autosteer").exists()


def test_a_cluster_that_loses_a_worker_gives_the_same_rows(tmp_path):
    options = {"elements": "toy", "packs": make_pack(tmp_path / "pack"), "floor": 8000}
    autosteer.build(tmp_path / "local", **options)
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as local:
        victim = next(iter(local.workers.values())).process.process
        killer = At(1000, lambda: local.sync(victim.kill))
        autosteer.build(tmp_path / "dask", **options, scheduler=local.scheduler_address, _progress=killer)
    assert killer.action is None
    assert rows_of(tmp_path / "dask", "toy") == rows_of(tmp_path / "local", "toy")


def test_a_malformed_scheduler_address_is_refused(tmp_path):
    with pytest.raises(autosteer.AutosteerError, match="cannot reach a Dask scheduler"):
        autosteer.build(tmp_path, elements="bayes_rule", scheduler="nonsense://127.0.0.1:1")


@pytest.fixture
def threads():
    """A cluster in this process, with no workers yet."""
    options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    # Closing waits this long for a scheduler that has gone.
    with (
        dask.config.set({"distributed.comm.timeouts.connect": "2s"}),
        LocalCluster(n_workers=0, threads_per_worker=1, **options) as local,
    ):
        yield local


def test_a_cluster_that_scales_from_zero_is_given_work(threads):
    threads.adapt(minimum=0, maximum=1, interval="1s")
    notes = []
    with worker_map(1, threads.scheduler_address, notes.append) as run:
        assert list(run(abs, [-1, -2])) == [1, 2]
    assert "has no workers" in notes[0]


def test_a_cluster_that_grows_is_kept_busy(threads, tmp_path):
    def wait_for_eight(item):
        (tmp_path / str(item)).touch()
        for _ in range(300):
            if len(list(tmp_path.iterdir())) >= 8:
                return True
            time.sleep(0.1)
        return False

    threads.scale(1)
    with worker_map(1, threads.scheduler_address) as run:
        assert list(run(abs, [-1])) == [1]
        threads.new_spec["options"]["nthreads"] = 11
        threads.scale(2)
        assert all(run(wait_for_eight, range(12)))


def test_losing_the_last_worker_is_told_and_the_wait_ends(threads, monkeypatch):
    threads.scale(1)
    notes = []
    with pytest.raises(autosteer.AutosteerError, match="had no workers for"):  # noqa: SIM117
        with worker_map(1, threads.scheduler_address, notes.append) as run:
            assert list(run(abs, [-1])) == [1]
            notes.clear()
            monkeypatch.setattr(cluster, "_MOST_MINUTES_WITHOUT_WORKERS", 0.01)
            threads.scale(0)
            list(run(time.sleep, [0.1] * 300))
    assert "has no workers" in notes[0]


def test_a_lost_scheduler_is_named(threads, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 2)
    closing = threading.Timer(0.3, threads.sync, [threads.scheduler.close])
    with (
        pytest.raises(autosteer.AutosteerError, match=r"scheduler at tcp://127\S+ was lost"),
        worker_map(1, threads.scheduler_address) as run,
    ):
        closing.start()
        list(run(abs, [-1]))
    closing.join()
