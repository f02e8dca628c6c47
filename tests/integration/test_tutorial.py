"""The tutorial's commands with its real model, on three questions."""

import json

from autosteer.evaluation.records.files import read_source
from tests.support.commands import cli
from tests.support.manual import ROOT, commands

FEWER = {"--setting": "--module", "foundations": "probability"}


def test_the_tutorial_ends_in_a_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _, name, *flags in commands(ROOT / "docs" / "tutorial.md"):
        result = cli(name, *(FEWER.get(flag, flag) for flag in flags), *["--per-element=1"] * (name == "eval"))
        assert result.exit_code == 0, result.output
    results = tmp_path / "steer_results"
    overall = json.loads(cli("score", results / "logs", "--data", results / "dataset", "--json").stdout)["overall"]
    assert overall["questions"] == 3
    assert overall["unparsed"] < 3
    assert sum(record.probs is not None for record in read_source(results / "logs").records) == 3 - overall["unparsed"]
    assert "SmolLM2-135M" in (results / "report.html").read_text()
