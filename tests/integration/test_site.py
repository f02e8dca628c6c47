"""The site in Chromium."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

import autosteer
from tests.support.commands import cli, error_line
from tests.support.elements import element
from tests.support.pages import MARKUP, expect_all_within_reach
from tests.support.toy_pack import make_pack

ELEMENTS = autosteer.elements(benchmark=("steer", "steer_me", "advanced"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    pack = make_pack(folder / "pack", ("a shop.", f"a shop {MARKUP}."), ("a stall.", f"a stall {MARKUP}."))
    cli("site", "--out", folder / "site", "--pack", pack)
    return folder / "site"


def first_question(page, site, element):
    """The page's first card, and the question that its command regenerates."""
    page.goto((site / "elements" / f"{element}.html").as_uri())
    card = page.locator("article").first
    name, template_id, seed = card.locator("pre").inner_text().split()[2:]
    return card, autosteer.regenerate(name, template_id, int(seed))


def test_search_works_by_keyboard_and_survives_going_back(page, site):
    page.goto((site / "index.html").as_uri())
    expect_all_within_reach(page)
    page.get_by_label("Search the elements").fill("CONDORCET winner criterion")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Condorcet Winner")
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("1 element found")


def test_search_finds_what_people_type(page, site):
    page.goto((site / "index.html").as_uri())
    wanted = {
        "Bayes’ rule": "bayes_rule",
        "Bayes theorem": "bayes_rule",
        "sunk-cost": "sunk_cost",
        "game tree": "backward_induction",
        "voting": "borda_count",
        "elasticities": "price_elasticity",
        "if ... then": "conditional_syllogism",
    }
    for typed, name in wanted.items():
        page.get_by_label("Search the elements").fill(typed)
        expect(page.locator(f'.elements a[href$="/{name}.html"]')).to_be_visible()
        expect(page.locator('.elements a[href$="/plurality_voting.html"]')).to_be_visible(visible=typed == "voting")
    expect(page.get_by_text("and see when they settle nothing.")).to_be_visible()


@pytest.mark.parametrize("page", [1200], indirect=True)
def test_the_graph_joins_the_benchmarks_and_no_edge_passes_behind_a_box(page, site):
    page.goto((site / "index.html").as_uri())
    assert page.locator(".graph a").count() == len(ELEMENTS) + 1
    page.locator(".graph").get_by_role("link", name="Multiplication and Division").focus()
    assert page.locator('.lit[data-ends="mult_div exponents"]').count() == 1
    assert not page.evaluate("""() => {
      const boxes = [...document.querySelectorAll(".graph a")].map(box => [box.offsetLeft, box.offsetTop]);
      const {offsetWidth, offsetHeight} = document.querySelector(".graph a");
      const isHidden = ({x, y}) =>
        boxes.some(([left, top]) => x > left + 1 && x < left + offsetWidth - 1 && y > top && y < top + offsetHeight);
      return [...document.querySelectorAll(".graph path")].some(path =>
        [...Array(20).keys()].some(step => isHidden(path.getPointAtLength(path.getTotalLength() * step / 20))));
    }""")


@pytest.mark.parametrize("page", [390], indirect=True)
def test_on_a_phone_prerequisites_are_traced_by_links(page, site):
    page.goto((site / "index.html").as_uri())
    page.locator("#stage-bayes_rule").get_by_role("link", name="Compute Probabilities of Outcomes").click()
    expect(page.locator("#stage-prob_basic")).to_be_in_viewport()


@pytest.mark.parametrize("page", [390], indirect=True)
def test_every_page_is_within_reach_and_has_each_type_and_level(page, site):
    for info in ELEMENTS:
        page.goto((site / "elements" / f"{info.element}.html").as_uri())
        expect_all_within_reach(page)
        kinds = product(info.types, range(1, len(info.levels) + 1))
        in_use = [kind for kind in kinds if not element(info.element).is_retired(*kind)]
        assert page.locator("article").count() == len(in_use), info.element
        assert not re.search(r"\| ---|\^|[Pp]art 0", page.locator("main").inner_text()), info.element


def test_a_game_is_a_tree_that_fits_a_screen_and_its_verdict_is_in_view(page, site):
    page.goto((site / "elements" / "backward_induction.html").as_uri())
    card = page.locator("article", has=page.locator(".tree li li li li")).first
    assert card.locator(".tree").first.bounding_box()["height"] < 1200
    card.locator(".option").first.click()
    expect(card.locator(".verdict")).to_be_in_viewport()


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
    ("element", "roles", "at_fault"),
    [
        ("certainty_effect", ["risky", "risky"], None),
        ("certainty_effect", ["safe", "risky"], 1),
        ("completeness", ["prefers_first", "indifferent", "prefers_second"], None),
        ("completeness", ["prefers_first", "cannot_decide", "prefers_second"], 1),
    ],
)
def test_a_consistency_question_is_played_part_by_part(page, site, element, roles, at_fault):
    card, question = first_question(page, site, element)
    for part, role in zip(question.parts, roles, strict=True):
        assert card.locator(".part:visible").count() == 1
        card.locator(".option:visible").nth(part.option_roles.index(role)).click()
    expect(card.locator(".verdict")).to_have_text("Not consistent." if at_fault else "Consistent.")
    expect(card.locator(".verdict")).to_be_in_viewport()
    assert card.locator(".part:visible").count() == len(roles)
    marked = [part.locator(".wrong").count() for part in card.locator(".part").all()]
    assert marked == [place == at_fault for place in range(len(roles))]
    assert ("part 2" in card.locator(".detail").inner_text().lower()) == bool(at_fault)


def test_a_double_click_answers_one_part_and_there_is_a_way_back(page, site):
    card, _ = first_question(page, site, "completeness")
    card.locator(".option").first.dblclick()
    expect(card.get_by_text("Part 2 of 3")).to_be_in_viewport()
    card.locator(".option:visible").first.dispatch_event("click", {"detail": 2})
    card.get_by_text("Back to part 1").click()
    expect(card.get_by_text("Part 1 of 3")).to_be_in_viewport()


def test_a_packs_markup_stays_text(page, site):
    page.goto((site / "elements" / "toy.html").as_uri())
    expect(page.locator("article")).to_contain_text(MARKUP)


def test_the_site_overwrites_only_its_own_pages(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "not a page that autosteer wrote" in error_line(cli("site", "--out", tmp_path))
