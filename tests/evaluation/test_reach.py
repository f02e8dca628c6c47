import csv
import io
import runpy
from pathlib import Path

import numpy as np
import pytest

import autosteer
from autosteer.evaluation.answer_key import Traits
from autosteer.evaluation.breakdown import Tally
from autosteer.evaluation.reach import in_words, mean_reach, reach
from tests.support.commands import cli
from tests.support.exams import answers, asked, right, saved, wrong
from tests.support.rates import assert_rate_at_most

SIMULATION = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "reach_coverage.py"))


def fitted(share_at, levels=range(1, 10), chance=0):
    """Three questions of each of eight stories a level. `share_at` is told the level and the story."""
    blank = Traits._make([""] * len(Traits._fields))
    cells = [(level, story) for level in levels for story in range(8)]
    traits = [blank._replace(level=str(level), story=str(story)) for level, story in cells]
    return reach([Tally(each, 3, 3 * share_at(*cell), 3 * chance) for each, cell in zip(traits, cells, strict=True)])


@pytest.mark.parametrize("chance", [0, 0.25, 0.5])
def test_the_reach_is_where_the_curve_net_of_guessing_crosses_a_half(chance):
    found = fitted(lambda level, _: chance + (1 - chance) / (1 + np.exp(1.5 * (level - 5.3))), chance=chance)
    assert found["level"] == pytest.approx(5.3, abs=0.1)
    assert found["interval"][0] < 5.3 < found["interval"][1]
    assert found["beyond"] is None


@pytest.mark.parametrize(
    ("share", "levels", "words"),
    [(1, range(1, 10), "above 9"), (0, range(1, 10), "below 1"), (1, (2, 5), "above 5"), (0, (4, 7), "below 4")],
)
def test_nothing_is_claimed_beyond_the_levels_asked(share, levels, words):
    assert in_words(fitted(lambda *_: share, levels)) == (words, words)


@pytest.mark.parametrize("levels", [(1, 2, 3), (7,)])
def test_too_few_levels_give_no_reach(levels):
    assert fitted(lambda *_: 0.5, levels) is None


def test_stories_that_differ_widen_the_interval():
    alike = fitted(lambda level, _: 1 if level < 4 else 0.5 if level < 7 else 0)
    unlike = fitted(lambda level, story: level < (4, 7)[story % 2])
    assert unlike["level"] == pytest.approx(alike["level"])
    assert np.diff(unlike["interval"]) > 2 * np.diff(alike["interval"])


def test_the_mean_counts_a_reach_beyond_the_levels_as_the_nearest():
    found = mean_reach([fitted(lambda *_: 1), fitted(lambda *_: 0), fitted(lambda level, _: level <= 4)])
    assert found["level"] == pytest.approx((9 + 1 + 4.5) / 3, abs=0.02)
    assert (found["elements"], found["above"], found["below"]) == (3, 1, 1)


def test_the_interval_covers():
    rng = np.random.default_rng(1)
    found = [(SIMULATION["simulated"](rng, level, 1.5, 0.5, 0, 0), level) for level in rng.uniform(1, 9, 120)]
    assert_rate_at_most([not SIMULATION["holds"](*each) for each in found], 0.05)


@pytest.fixture(scope="module")
def advanced(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "advanced"
    autosteer.build(folder, elements="strategic_picking", per_cell=0, floor=18, few_shot=0)
    return folder


def test_scores_tables_and_the_report_show_each_forms_reach(advanced, tmp_path):
    def reply(row):
        return (right if row["difficulty"] <= (9 if row["form"] == "choice" else 4) else wrong)(row)

    path = saved(tmp_path / "model.jsonl", answers(asked(advanced, form=("choice", "free")), reply))
    card = autosteer.score(path, advanced)
    assert card["elements"]["strategic_picking"]["reach"]["beyond"] == "above"
    free = card["forms"]["free"]["reach"]
    assert 4 < free["level"] < 5
    level, interval = in_words(free)
    assert f"mean {level} {interval}" in " ".join(cli("score", path, "--data", advanced).output.split())
    rows = csv.DictReader(io.StringIO(cli("score", path, "--data", advanced, "--format", "csv").stdout))
    assert [float(row["level"]) for row in rows if row["table"] == "reach"] == [9, 9, free["level"], free["level"]]
    cli("report", path, "--data", advanced, "--out", tmp_path / "report.html")
    assert f'<b>{level}</b><div class="soft">{interval}</div>' in (tmp_path / "report.html").read_text("utf-8")


def test_a_free_answer_that_equals_a_heuristics_is_named(advanced):
    def sincere(row):
        return next(tag for tag in row["tags"] if tag.startswith("heuristic:take_favorite=")).partition("=")[2]

    card = autosteer.score(answers(asked(advanced, form="free"), sincere), advanced)
    assert card["elements"]["strategic_picking"]["mistakes"] == {"take_favorite": 18}
    assert card["overall"]["score"] == 0
