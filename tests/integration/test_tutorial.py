"""The tutorial's commands with its real model, on three elements."""

import json
import subprocess
import sys
from pathlib import Path

from tests.support.manual import ROOT, commands

FEWER = ["--element", "bayes_rule", "--element", "certainty_effect", "--element", "pure_nash"]


def test_the_tutorial_ends_in_a_report(tmp_path):
    def run(program, *arguments):
        done = subprocess.run([Path(sys.executable).with_name(program), *arguments], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    for command in commands(ROOT / "docs" / "tutorial.md"):
        run(*command, *(FEWER if command[1] == "build" else []))
    overall = json.loads(run("autosteer", "score", "logs", "--json"))["overall"]
    assert overall["questions"] == 6
    assert overall["unparsed"] < 6
    assert "SmolLM2-135M" in (tmp_path / "report.html").read_text()
