"""The site and the report in Chromium."""

from itertools import product

import pytest
from playwright.sync_api import expect

import autosteer
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line
from tests.support.datasets import write_predictions
from tests.support.elements import element
from tests.support.exams import answers, asked, right, saved, wrong
from tests.support.toy_pack import make_pack

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    pack = make_pack(folder / "pack", ("a shop.", f"a shop {MARKUP}."), ("a stall.", f"a stall {MARKUP}."))
    cli("site", "--out", folder / "site", "--pack", pack)
    return folder / "site"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def first_question(page, site, element):
    """The page's first card, and the question that its command regenerates."""
    page.goto((site / "elements" / f"{element}.html").as_uri())
    card = page.locator("article").first
    name, template_id, seed = card.locator("pre").inner_text().split()[2:]
    return card, autosteer.regenerate(name, template_id, int(seed))


def test_search_and_the_graph_work_by_keyboard(page, site):
    page.goto((site / "index.html").as_uri())
    assert fits(page)
    assert page.locator(".graph a").count() == len(autosteer.elements()) + 1
    page.locator('.graph a[data-name="bayes_rule"]').focus()
    assert page.locator('.lit[data-ends="prob_basic bayes_rule"]').count() == 1
    page.get_by_label("Search the elements").fill("CONDORCET winner criterion")
    expect(page.get_by_role("status")).to_have_text("1 element found")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Condorcet Winner")


def test_every_page_fits_and_has_each_type_and_level(page, site):
    for info in autosteer.elements():
        page.goto((site / "elements" / f"{info.element}.html").as_uri())
        assert fits(page), info.element
        kinds = product(info.types, range(1, len(info.levels) + 1))
        in_use = [kind for kind in kinds if not element(info.element).is_retired(*kind)]
        assert page.locator("article").count() == len(in_use), info.element
        assert "| ---" not in page.content(), info.element


def test_a_wrong_answer_shows_the_key_the_mistake_and_the_solution(page, site):
    card, question = first_question(page, site, "pure_nash")
    assert page.locator("article table").count() > 0
    expect(card.locator(".outcome")).to_be_hidden()
    wrong = (question.correct_index + 1) % len(question.parts[0].options)
    card.locator(".option").nth(wrong).press("Enter")
    mistake = autosteer.elements("pure_nash")[0].mistakes[question.parts[0].option_roles[wrong]]
    for text in ("Wrong.", mistake, question.answer, question.explanation[:20]):
        expect(card.locator(".outcome")).to_contain_text(text)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    card.locator(".option").nth(question.correct_index).click()
    expect(card.locator(".verdict")).to_have_text("Right.")


@pytest.mark.parametrize(
    ("element", "roles", "verdict"),
    [
        ("certainty_effect", ["risky", "risky"], "Consistent."),
        ("certainty_effect", ["safe", "risky"], "Not consistent."),
        ("completeness", ["prefers_first", "indifferent", "prefers_second"], "Consistent."),
        ("completeness", ["prefers_first", "cannot_decide", "prefers_second"], "Not consistent."),
    ],
)
def test_a_consistency_question_is_played_part_by_part(page, site, element, roles, verdict):
    card, question = first_question(page, site, element)
    for part, role in zip(question.parts, roles, strict=True):
        assert card.locator(".part:visible").count() == 1
        card.locator(".option:visible").nth(part.option_roles.index(role)).click()
    expect(card.locator(".verdict")).to_have_text(verdict)


def test_a_packs_markup_stays_text(page, site):
    page.goto((site / "elements" / "toy.html").as_uri())
    expect(page.locator("article")).to_contain_text(MARKUP)


def test_the_site_overwrites_only_its_own_pages(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "not a page that autosteer wrote" in error_line(cli("site", "--out", tmp_path))


def test_the_report(page, dataset, tmp_path):
    rows = [row for element in ("bayes_rule", "certainty_effect") for row in read_rows(dataset, element)]
    good = write_predictions(tmp_path / f"{MARKUP}.jsonl", rows)
    bad = write_predictions(tmp_path / "bad.jsonl", rows, lambda row: {"response": MARKUP + "x" * 300})
    cli("report", good, bad, "--data", dataset, "--out", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.get_by_text(f"{MARKUP} is ahead").first).to_be_visible()
    page.locator("summary", has_text="bayes_rule").click()
    expect(page.locator("pre").first).to_contain_text(MARKUP)
    expect(page.get_by_text("Worked solution:").first).to_be_visible()
    assert fits(page)
    assert page.locator("img").count() == 0


def test_the_report_shows_forms_and_variants_and_saves_a_figure(page, dataset, tmp_path):
    rows = asked(dataset, form=("free", "none"), vary="perspective")
    good = answers(rows, model=MARKUP)
    guesser = answers(rows, lambda row: wrong(row) if row["free"] else right(row), model="provider/" + "long" * 12)
    cli("report", saved(tmp_path / "p", good + guesser), "--data", dataset, "--out", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    for text in ("none is ahead", "Right in every variant", "Calibration is not measured"):
        expect(page.get_by_text(text).first).to_be_visible()
    page.locator("summary", has_text="bayes_rule").click()
    expect(page.get_by_text("(given: ").first).to_be_visible()
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_label("Save as SVG: By form").click()
    download.value.save_as(figure := tmp_path / download.value.suggested_filename)
    page.goto(figure.as_uri())
    expect(page.locator("text", has_text=MARKUP)).to_be_visible()
    assert (figure.name, page.locator("circle").count()) == ("forms.svg", 6)
