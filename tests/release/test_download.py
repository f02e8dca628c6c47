"""`--data owner/name`, with the real client against a loopback server."""

import socket

import huggingface_hub
import pytest
from huggingface_hub import constants

import autosteer
from autosteer.release import downloading
from autosteer.release.sources import local_copy
from tests.support.datasets import snapshot
from tests.support.hub_server import REPO, point_client_at, refuse


@pytest.fixture
def cached(hub, dataset):
    """The commit in the cache. The Hub has a newer one."""
    old = hub.add_commit(snapshot(dataset))
    assert local_copy(REPO).name == old
    autosteer.build(dataset, elements="bayes_rule", per_cell=1, floor=0, seed=1)
    hub.add_commit(snapshot(dataset))
    return old


@pytest.mark.parametrize("route", ["info", "tree", "download"])
@pytest.mark.parametrize("status", [429, 503])
def test_a_failing_hub_gives_an_error_and_not_the_cached_questions(hub, dataset, cached, route, status):
    hub.faults[route] = [refuse(status)] * 99
    with pytest.raises(autosteer.AutosteerError, match=rf"\({status}\), 3 times running"):
        local_copy(REPO)
    hub.faults[route] = [refuse(status)]
    assert snapshot(local_copy(REPO)).items() <= snapshot(dataset).items()


def test_the_error_names_the_cached_revision_which_needs_no_hub(hub, cached):
    hub.faults["info"] = [refuse(503)] * 99
    with pytest.raises(autosteer.AutosteerError, match=f"the cached revision is {REPO}@{cached}"):
        local_copy(REPO)
    assert local_copy(f"{REPO}@{cached}").name == cached


@pytest.mark.parametrize("answered", [0, 1])
def test_a_silent_hub_times_out(hub, cached, monkeypatch, answered):
    """After one answer, it is the client's own request that hangs, and the client falls back on its cache."""
    monkeypatch.setattr(downloading, "_SILENT_SECONDS", 0.3)
    hub.faults["info"] = ([lambda handle: handle()] * answered + [lambda handle: hub.stopping.wait(60)]) * 3
    with pytest.raises(autosteer.AutosteerError, match="3 times running"):
        local_copy(REPO)


@pytest.mark.parametrize("offline", [False, True])
def test_with_no_connection_a_warning_names_the_cached_revision(cached, monkeypatch, caplog, offline):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", offline)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        point_client_at(f"http://127.0.0.1:{closed.getsockname()[1]}", monkeypatch)
        assert local_copy(REPO).name == cached
    assert f"using the cached {REPO}@{cached}" in caplog.text


@pytest.mark.parametrize("route", ["info", "download"])
def test_a_gated_repositorys_instructions_are_passed_on(hub, cached, route):
    hub.faults[route] = [refuse(403, "Ask for access on the dataset's page.", X_Error_Code="GatedRepo")] * 99
    with pytest.raises(autosteer.AutosteerError, match=r"gated \(403: Ask for access on the dataset's page"):
        local_copy(REPO)


def test_the_client_is_left_as_it_was(cached):
    assert huggingface_hub.get_session().event_hooks["response"] == []
    assert not constants.HF_HUB_DISABLE_XET
