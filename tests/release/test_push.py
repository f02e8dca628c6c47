"""The real clients against a loopback server."""

import json
import os
import socket

import pytest

import autosteer
from autosteer.release import building
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line, python
from tests.support.datasets import rewrite, snapshot
from tests.support.hub_server import REPO, TOKEN, point_client_at, refuse

SMALL = {"per_cell": 1, "floor": 0}


def push(dataset, *options):
    result = cli("push", REPO, "--from", dataset, *options)
    assert TOKEN not in result.output
    return result


def published(hub, revision="main"):
    return {path: data for path, data in hub.files(revision).items() if path != ".gitattributes"}


def test_a_pushed_dataset_loads_with_the_local_rows(hub, dataset, tmp_path):
    assert push(dataset, "--private", "--tag", "v1").exit_code == 0
    assert (published(hub, "v1"), hub.private, hub.writes.count("commit")) == (snapshot(dataset), True, 1)
    loaded = python(
        f"""
import datasets, json
from autosteer.release.sources import local_copy
datasets.config.USE_PARQUET_EXPORT = False
splits = [datasets.load_dataset({REPO!r}, *config)["test"].to_list() for config in (["bayes_rule"], [])]
print(json.dumps([*splits, sorted(path.name for path in (local_copy("{REPO}@v1") / "data").iterdir())]))
""",
        cwd=tmp_path,
        env=os.environ,
    )
    assert loaded.returncode == 0, loaded.stderr
    one, other = (list(read_rows(dataset, name)) for name in ("bayes_rule", "certainty_effect"))
    assert json.loads(loaded.stdout) == [one, one + other, ["bayes_rule", "certainty_effect"]]


def test_the_same_rows_from_a_later_commit_make_no_commit(hub, dataset, monkeypatch):
    push(dataset)
    monkeypatch.setattr(building, "generator", lambda: f"autosteer@{autosteer.__version__}+later")
    autosteer.build(dataset, elements="bayes_rule", **SMALL)
    assert published(hub) != snapshot(dataset)
    hub.writes.clear()
    assert "nothing to commit" in push(dataset).stdout
    assert hub.writes == []


def test_removing_an_element_needs_prune_and_spares_other_files(hub, dataset, tmp_path):
    push(dataset)
    hub.add_commit(hub.files() | {"data/certainty_effect/notes.txt": b"mine"})
    autosteer.build(tmp_path / "fewer", elements="bayes_rule", seed=1, **SMALL)
    hub.writes.clear()
    assert "remove certainty_effect from team/steer; add --prune" in error_line(push(tmp_path / "fewer"))
    assert (
        "replace: bayes_rule\nupdate: README.md\nremove (needs --prune): certainty_effect"
        in push(tmp_path / "fewer", "--dry-run").stdout
    )
    assert hub.writes == []
    push(tmp_path / "fewer", "--prune")
    assert published(hub) == snapshot(tmp_path / "fewer") | {"data/certainty_effect/notes.txt": b"mine"}


def test_a_branch_is_created_and_main_is_left_alone(hub, dataset):
    push(dataset, "--revision", "next")
    assert (published(hub, "next"), published(hub)) == (snapshot(dataset), {})


def test_a_file_damaged_on_the_hub_is_replaced(hub, dataset):
    push(dataset)
    hub.add_commit(hub.files() | {"data/bayes_rule/test.parquet": b"junk"})
    push(dataset)
    assert published(hub) == snapshot(dataset)


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({}, ["--private"], "already public"),
        ({}, ["--tag", "old"], "already names another commit"),
        ({}, ["--revision", "v1", "--tag", "v1"], "v1 is a branch"),
        ({}, ["--tag", "draft"], "draft is a branch"),
        ({}, ["--revision", "old"], "old is a tag"),
        ({"manifest.json": b" " * 10_000_001}, [], "over the limit of 10 MB"),
        ({"data/bayes_rule/test.parquet": b"theirs"}, [], "autosteer did not write"),
    ],
)
def test_a_conflict_is_refused_before_anything_is_sent(hub, dataset, files, options, message):
    hub.refs["old"] = hub.refs["draft"] = hub.add_commit(files)
    hub.tags.add("old")
    assert message in error_line(push(dataset, *options))
    assert hub.writes == []


def test_a_faulty_dataset_is_not_sent(hub, dataset):
    rewrite(dataset, "bayes_rule", list.pop)
    assert "fails `autosteer verify`" in error_line(push(dataset))
    assert hub.writes == []


@pytest.mark.parametrize(
    ("token", "message"), [("", "no Hub token"), (f"{TOKEN}_old", "refused the token"), (f"{TOKEN}é", "malformed")]
)
def test_a_bad_token(hub, dataset, monkeypatch, token, message):
    monkeypatch.setenv("HF_TOKEN", token)
    assert message in error_line(push(dataset))
    assert hub.writes == []


def test_no_network(hub, dataset, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        point_client_at(f"http://127.0.0.1:{closed.getsockname()[1]}", monkeypatch)
        assert "could not be reached, 3 times running" in error_line(push(dataset))


@pytest.mark.parametrize("route", ["info", "create", "preupload", "upload", "commit", "tag"])
@pytest.mark.parametrize("status", [429, 503])
def test_a_passing_failure_is_retried(hub, dataset, route, status):
    hub.faults[route] = [refuse(status)]
    assert push(dataset, "--tag", "v1").exit_code == 0
    assert (published(hub, "v1"), len(hub.commits), hub.faults[route]) == (snapshot(dataset), 2, [])


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (refuse(500), "server error (500), 3 times running"),
        (refuse(429, Retry_After="3600"), "try again in 3600 seconds"),
        (refuse(403, "Storage quota exceeded"), "the Hub refused the request (403: Storage quota exceeded)"),
        (refuse(503, f"Down for\trepairs, {TOKEN}"), "(503: Down for repairs, [token]), 3 times running"),
    ],
)
def test_a_lasting_failure_leaves_the_old_data(hub, dataset, fault, message):
    push(dataset)
    old = published(hub)
    autosteer.build(dataset, elements="bayes_rule", seed=1, **SMALL)
    hub.faults["commit"] = [fault] * 9
    assert message in error_line(push(dataset))
    assert published(hub) == old


@pytest.mark.parametrize("landed", [False, True])
def test_a_hung_commit_lands_once(hub, dataset, landed):
    hub.faults["commit"] = [lambda handle: (landed and handle(), hub.stopping.wait(60))]
    assert push(dataset, "--timeout", 1).exit_code == 0
    assert (published(hub), len(hub.commits)) == (snapshot(dataset), 2)


def test_someone_elses_commit_is_not_overwritten(hub, dataset):
    hub.add_commit({})
    hub.faults["commit"] = [lambda handle: hub.add_commit({"README.md": b"theirs"}) and handle()]
    assert "someone else changed" in error_line(push(dataset))
    assert published(hub) == {"README.md": b"theirs"}


@pytest.mark.parametrize("default", [False, True])
def test_without_private_the_owners_default_holds(hub, dataset, default):
    hub.private = default
    assert push(dataset).exit_code == 0
    assert hub.private == default


def test_a_branch_and_a_tag_are_both_made(hub, dataset):
    push(dataset, "--revision", "next", "--tag", "v1")
    assert (hub.tags, published(hub, "v1")) == ({"v1"}, snapshot(dataset))


def test_the_wait_that_the_hub_asks_for_is_kept_and_told(hub, dataset, caplog):
    hub.faults["commit"] = [refuse(429, RateLimit='"api";r=0;t=20'), refuse(503, Retry_After="7")]
    assert push(dataset).exit_code == 0
    assert hub.pauses == [21, 7]
    assert "Waiting 21 seconds, as the Hub is limiting the rate" in caplog.text


def test_keys_that_are_not_verified_are_not_sent(hub, dataset, monkeypatch):
    monkeypatch.setattr(building, "generator", lambda: "mine")
    autosteer.build(dataset, elements="bayes_rule", **SMALL)
    assert "44 questions of" in error_line(push(dataset))
    assert hub.writes == []
