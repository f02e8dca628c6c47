import threading

import huggingface_hub
import pytest
import tenacity
from huggingface_hub import constants
from huggingface_hub.utils._http import default_client_factory

from tests.support.hub_server import TOKEN, Hub, point_client_at


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Its `pauses` are those that retries would have slept for."""
    server = Hub()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    point_client_at(server.url, monkeypatch)
    for name, value in {"HF_HOME": tmp_path / "hf", "HF_TOKEN": TOKEN, "HF_HUB_DISABLE_XET": 1}.items():
        monkeypatch.setenv(name, str(value))
    # As it is by default. The variable above is for `datasets`, in another process.
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "hf" / "token"))
    monkeypatch.setattr(constants, "HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hf" / "hub"))
    server.pauses = []
    monkeypatch.setattr(tenacity.nap.time, "sleep", server.pauses.append)
    yield server
    server.stopping.set()
    server.shutdown()
    server.server_close()
    huggingface_hub.set_client_factory(default_client_factory)
