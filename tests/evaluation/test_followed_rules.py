import json
import random

import pytest

import autosteer
from tests.support.commands import cli
from tests.support.datasets import rows_of
from tests.support.exams import saved
from tests.support.thumb_pack import make_thumb_pack


@pytest.fixture(scope="module")
def offers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("offers")
    autosteer.build(folder / "data", elements="dearest", packs=make_thumb_pack(folder / "pack"), per_cell=0, floor=120)
    return folder / "data"


def dearest_price(row):
    prices = json.loads(row["problem"])["prices"]
    return row["options"].index(f"The {('first', 'second', 'third', 'fourth')[prices.index(max(prices))]} offer")


def choices(dataset, choose, **fields):
    return [{"question_id": row["question_id"], "choice": choose(row), **fields} for row in rows_of(dataset, "dearest")]


def test_a_model_that_follows_a_rule_is_found_without_the_pack(offers, tmp_path):
    path = saved(tmp_path / "model.jsonl", choices(offers, dearest_price))
    card = autosteer.score(path, offers)
    (found,) = card["followed_rules"]
    wrong = round(120 * (1 - card["overall"]["score"]))
    assert [found[name] for name in ("element", "rule", "wrong", "followed")] == [
        "dearest",
        "dearest_price",
        wrong,
        wrong,
    ]
    assert found["expected"] == pytest.approx(wrong / 3, abs=1)
    for flags in ((), ("--format", "markdown")):
        assert "dearest_price" in cli("score", path, "--data", offers, *flags).output
    cli("report", path, "--data", offers, "--out", tmp_path / "report.html")
    assert "Ignores the fees." in (tmp_path / "report.html").read_text("utf-8")


def test_a_guesser_follows_no_rule_however_often_it_repeats_itself(offers):
    def guess(row):
        return random.Random(row["question_id"]).randrange(4)

    records = [record for run in range(30) for record in choices(offers, guess, run=run)]
    assert autosteer.score(records, offers)["followed_rules"] == []
