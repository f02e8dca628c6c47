import pytest

from tests.support.commands import cli, error_line
from tests.support.datasets import snapshot


def test_a_new_element_works_as_it_is(tmp_path):
    pack = ("--pack", tmp_path / "my pack")
    cli("new-element", "unit_profit", *pack)
    assert cli("check", *pack).stdout == "unit_profit: ok\n"
    assert cli("audit", "--element", "unit_profit", *pack).exit_code == 0
    cli("build", "--element", "unit_profit", "--out", tmp_path / "out", *pack)
    assert cli("verify", tmp_path / "out", *pack).stdout == "205 questions checked, 0 faults.\n"
    assert "Unit Profit" in cli("list", *pack).stdout
    assert "unit_profit" not in cli("list", "--published", *pack).stdout


@pytest.mark.parametrize(
    ("name", "expected"), [("mine", "already exists"), ("bayes_rule", "built-in element"), ("../Up", "snake case")]
)
def test_a_bad_name_changes_nothing(tmp_path, name, expected):
    cli("new-element", "mine", "--pack", tmp_path)
    before = snapshot(tmp_path)
    assert expected in error_line(cli("new-element", name, "--pack", tmp_path))
    assert snapshot(tmp_path) == before
