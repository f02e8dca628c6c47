"""The real clients against a loopback server."""

import json
import os
import socket
import threading

import huggingface_hub
import pytest
from huggingface_hub import constants
from huggingface_hub.utils._http import default_client_factory

import autosteer
from autosteer.release import building, hub_client
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line, python
from tests.support.datasets import rewrite, snapshot
from tests.support.hub_server import REPO, TOKEN, Hub, Refusal

SMALL = {"per_cell": 1, "floor": 0}


def point_client_at(url, monkeypatch):
    """The client reads HF_ENDPOINT once, on import."""
    monkeypatch.setenv("HF_ENDPOINT", url)
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = Hub()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    point_client_at(server.url, monkeypatch)
    for name, value in {"HF_HOME": tmp_path / "hf", "HF_TOKEN": TOKEN, "HF_HUB_DISABLE_XET": 1}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "hf" / "token"))
    monkeypatch.setattr(constants, "HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setattr(hub_client.time, "sleep", lambda seconds: None)
    yield server
    server.stopping.set()
    server.shutdown()
    server.server_close()
    huggingface_hub.set_client_factory(default_client_factory)


def push(dataset, *options):
    result = cli("push", REPO, "--from", dataset, *options)
    assert TOKEN not in result.output
    return result


def published(hub, revision="main"):
    return {path: data for path, data in hub.files(revision).items() if path != ".gitattributes"}


def refuse(status, **headers):
    def fault(handle):
        raise Refusal(status, **headers)

    return fault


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
        "replace: bayes_rule\nremove (needs --prune): certainty_effect" in push(tmp_path / "fewer", "--dry-run").stdout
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
        ({"data/bayes_rule/test.parquet": b"theirs"}, [], "autosteer did not write"),
    ],
)
def test_a_conflict_is_refused_before_anything_is_sent(hub, dataset, files, options, message):
    hub.refs["old"] = hub.add_commit(files)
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
        (refuse(403), "refused the token"),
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
