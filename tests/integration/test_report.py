"""The report in Chromium."""

from playwright.sync_api import expect

import autosteer
from autosteer.release.reading import read_rows
from tests.support.commands import cli
from tests.support.datasets import write_predictions
from tests.support.exams import answers, asked, right, saved, wrong
from tests.support.pages import MARKUP, expect_all_within_reach


def test_the_report(page, dataset, tmp_path):
    rows = [row for element in ("bayes_rule", "certainty_effect") for row in read_rows(dataset, element)]
    good = write_predictions(tmp_path / f"{MARKUP}.jsonl", rows)
    bad = write_predictions(tmp_path / "bad.jsonl", rows, lambda row: {"response": MARKUP + "x" * 300})
    cli("report", bad, good, "--data", dataset, "--out", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".lead")).to_contain_text(f"{MARKUP} is ahead of bad by 100.0 points")
    expect(page.locator(".lead")).to_be_in_viewport()
    assert page.locator(".heat tr", has_text="Bayes' Rule").locator("td").all_inner_texts()[1:] == ["0", "100"]
    page.locator("summary", has_text="Bayes' Rule").click()
    expect(page.locator("pre").first).to_contain_text(MARKUP)
    expect(page.get_by_text("Worked solution:").first).to_be_visible()
    expect_all_within_reach(page)
    assert page.locator("img").count() == 0


def test_the_report_shows_forms_and_variants_and_saves_a_figure(page, dataset, tmp_path):
    rows = asked(dataset, form=("free", "none"), vary="perspective")
    good = answers(rows, model=MARKUP)
    guesser = answers(rows, lambda row: wrong(row) if row["free"] else right(row), model="provider/" + "long" * 12)
    cli("report", saved(tmp_path / "p", good + guesser), "--data", dataset, "--out", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    for text in ("none is ahead", "Right in every variant", "Calibration is not measured"):
        expect(page.get_by_text(text).first).to_be_visible()
    page.locator("summary", has_text="Bayes' Rule").click()
    expect(page.get_by_text("(given: ").first).to_be_visible()
    expect_all_within_reach(page)
    with page.expect_download() as download:
        page.get_by_label("Save as SVG: By form").click()
    download.value.save_as(figure := tmp_path / download.value.suggested_filename)
    page.goto(figure.as_uri())
    expect(page.locator("text", has_text=MARKUP)).to_be_visible()
    assert (figure.name, page.locator(".shape").count()) == ("forms.svg", 6)


def test_a_failed_question_of_pairs_shows_the_undecided_part(page, tmp_path):
    autosteer.build(dataset := tmp_path / "steer", elements="completeness", per_cell=1, floor=0)

    def undecided_in_the_second_part(row):
        return "ABCD"[row["option_roles"].index("cannot_decide" if row["part"] == 1 else "indifferent")]

    given = answers(asked(dataset, elements="completeness"), undecided_in_the_second_part)
    cli("report", saved(tmp_path / "p", given), "--data", dataset, "--out", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    page.locator("summary", has_text="Completeness").click()
    card = page.locator("details .card").first
    expect(card).to_contain_text("Part 2 of")
    expect(card.locator("li.wrong")).to_contain_text("cannot decide")
    expect(page.locator("tr", has_text="cannot decide").last).to_contain_text("fails")
    expect(page.locator("tr", has_text="indifferent").last).to_contain_text("passes")
