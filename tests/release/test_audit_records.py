import runpy
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

RELEASE = Path(__file__).parents[2] / "release"


@pytest.fixture
def release(tmp_path):
    return shutil.copytree(RELEASE, tmp_path / "release")


def checked(release):
    return CliRunner().invoke(runpy.run_path(str(release / "audits.py"))["main"])


def test_every_element_has_passed_an_audit_of_its_present_questions():
    result = checked(RELEASE)
    assert result.exit_code == 0, result.output


def test_changed_questions_need_a_new_audit(release):
    (release / "digests" / "bayes_rule.txt").write_text("test 0\n")
    assert "bayes_rule has no audit of its present questions" in checked(release).output


def test_a_recorded_failure_is_a_fault(release):
    path = release / "audits" / "bayes_rule.json"
    path.write_text(path.read_text().replace('"passed": true', '"passed": false', 1))
    assert "bayes_rule failed its audit" in checked(release).output
