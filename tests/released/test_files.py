"""Datasets, predictions, task folders and packs that a release wrote still work."""

import gzip
import json
import runpy
import shutil

import pytest

import autosteer
from tests.released.fixtures import FIRST, PACK, read_lines
from tests.support.commands import cli
from tests.support.datasets import rows_of

# What these say is advice, or follows the version.
FREE_TO_CHANGE = {"scorer", "warnings"}


@pytest.mark.parametrize(("folder", "packs", "questions"), [("dataset", (), 84), ("pack_dataset", PACK, 40)])
def test_a_dataset_verifies_with_every_key_proved(folder, packs, questions):
    report = autosteer.verify(FIRST / folder, packs=packs)
    assert (report.faults, report.questions) == ((), questions)
    assert [reason for reason in report.skipped if "key" in reason or "route" in reason] == []


def test_a_dataset_can_be_built_into(tmp_path):
    folder = shutil.copytree(FIRST / "pack_dataset", tmp_path / "steer")
    autosteer.build(folder, elements="mult_div", per_cell=0, floor=4)
    assert rows_of(folder, "rebate_frame") == rows_of(FIRST / "pack_dataset", "rebate_frame")
    assert "rebate_frame" in (folder / "ELEMENTS.md").read_text(encoding="utf-8")
    assert autosteer.verify(folder, packs=PACK).faults == ()


def expect_within(old, new, path=""):
    """A later scorecard may have more fields."""
    if isinstance(old, dict):
        for name in old.keys() - FREE_TO_CHANGE:
            # A corrected wrong result: 0.1.0 named the worst slice from as little as one question.
            if name in ("worst_domain", "worst_type") and old[name]["questions"] < 20:
                assert new[name] is None or new[name]["questions"] >= 20
            else:
                expect_within(old[name], new[name], f"{path}/{name}")
    elif isinstance(old, list):
        for place, (one, other) in enumerate(zip(old, new, strict=True)):
            expect_within(one, other, f"{path}/{place}")
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), path


@pytest.mark.parametrize("run", read_lines("scores.jsonl.gz"), ids=lambda run: f"{run['predictions']}-{run['missing']}")
def test_predictions_score_the_same(run):
    expect_within(run["card"], autosteer.score(FIRST / run["predictions"], FIRST / "dataset", missing=run["missing"]))


@pytest.mark.parametrize("has_dataset", [False, True])
def test_a_log_of_generated_questions_scores_as_inspect_did(dataset, tmp_path, monkeypatch, has_dataset):
    log = FIRST / "inspect_log.json.gz"
    (scores,) = json.loads(gzip.decompress(log.read_bytes()))["results"]["scores"]
    monkeypatch.chdir(dataset)
    card = autosteer.score(log, dataset if has_dataset else None)
    assert (card["overall"]["score"], card["overall"]["questions"]) == (
        scores["metrics"]["mean_of_elements"]["value"],
        8,
    )
    assert card["elements"]["bayes_rule"]["module"] == "Probability"
    assert cli("report", log, "--out", tmp_path / "report.html").exit_code == 0


def test_a_folder_of_lm_eval_tasks_still_grades():
    tasks = runpy.run_path(str(FIRST / "lm_eval_tasks" / "steer_tasks.py"))
    docs = list(tasks["load"](element="certainty_effect")["test"])

    def passing(doc):
        if doc["correct_index"] is not None:
            return "ABCD"[doc["correct_index"]]
        return "ABCD"[int(doc["consistency_rule"].partition(":")[2][int(doc["question_id"][-1])])]

    for reply, share in ((passing, 1), (lambda doc: "I cannot say.", 0)):
        assert tasks["share_passed"]([tasks["process_results"](doc, [reply(doc)])["score"] for doc in docs]) == share


@pytest.mark.parametrize("element", ["price_elasticity", "rebate_frame"])
def test_a_packs_element_passes_check(element):
    result = cli("check", "--pack", PACK, "--element", element)
    assert result.exit_code == 0, result.output
