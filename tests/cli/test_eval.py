import sys

import pytest

from tests.support.commands import cli, error_line


@pytest.mark.parametrize("package", ["inspect_ai", "openai"])
def test_without_its_extra_it_says_what_to_install(package, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, package, None)
    assert 'pip install ".[eval]"' in error_line(cli("eval", "--model", "mockllm/model"))
    assert list(tmp_path.iterdir()) == []
