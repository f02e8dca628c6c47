"""The suite that every element passes. `--hypothesis-profile deep` runs it at length."""

import csv
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autosteer.engine.catalog import load_catalog
from autosteer.engine.filling import SEED_LIMIT
from autosteer.engine.plan import plan_split, split_templates
from autosteer.engine.rules_of_thumb import rule_meanings
from autosteer.engine.seeds.stored_weights import stored_weights
from autosteer.engine.sparseness import thinned
from autosteer.quality import properties, shortcuts
from autosteer.quality.design import design_faults
from autosteer.quality.shared_routes import shared_route_faults
from autosteer.quality.suite import DEEP, QUICK

pytestmark = pytest.mark.sweep
CATALOG = load_catalog()
NAMES = CATALOG.select(benchmark=list(CATALOG.benchmarks))
STEER = CATALOG.select()
IS_DEEP = settings().max_examples >= DEEP.solved
SEEDS = st.integers(0, SEED_LIMIT - 1)
with Path(__file__).with_name("taxonomy.csv").open(newline="") as file:
    TAXONOMY = {row["element"]: row for row in csv.DictReader(file)}


@pytest.fixture(scope="module", params=NAMES)
def entry(request):
    return CATALOG.entry(request.param)


def a_template(entry, data):
    return entry.template(data.draw(st.sampled_from([each.id for each in thinned(entry, entry.templates.values())])))


@given(data=st.data(), seed=SEEDS)
def test_a_question_is_sound(entry, data, seed):
    assert list(properties.question_faults(entry, a_template(entry, data), seed)) == []


@settings(max_examples=DEEP.searched if IS_DEEP else 5)
@given(data=st.data(), seed=SEEDS)
def test_the_text_holds_all_that_the_key_depends_on(entry, data, seed):
    assert list(properties.completeness_faults(entry, a_template(entry, data), seed)) == []


def test_every_template_renders_cleanly(entry):
    assert list(properties.rendering_faults(entry)) == []


def test_problems_vary_mistakes_are_offered_and_biases_bite(entry):
    # 500 questions without a repeat imply 100,000 problems, so most elements need no more.
    if IS_DEEP or list(properties.sample_faults(entry, 500)):
        assert list(properties.sample_faults(entry, DEEP.drawn if IS_DEEP else QUICK.drawn)) == []


def test_every_story_is_suited_and_heuristics_fail(entry):
    assert [*shortcuts.unsuited_stories(entry), *shortcuts.heuristic_faults(entry)] == []


def test_rules_of_thumb_are_named_and_their_weights_are_stored(entry):
    element = entry.element
    kinds = {
        (each.type, each.level) for each in split_templates(entry, "test") if element.grading(each.type) == "answer"
    }
    assert len(rule_meanings(element)) >= 3 or not kinds
    assert list(shortcuts.undocumented_rules(entry)) == []
    assert [kind for kind in kinds if not stored_weights(entry, *kind)] == []


def test_no_story_has_a_fixed_key(entry):
    assert list(properties.fixed_key_faults(entry)) == []


def test_the_two_routes_share_no_code(entry):
    assert list(shared_route_faults(entry)) == []


def test_the_design_is_complete(entry):
    assert list(design_faults(entry)) == []


@pytest.mark.parametrize("name", STEER)
def test_the_element_matches_the_taxonomy(name):
    entry = CATALOG.entry(name)
    element, listed = entry.element, TAXONOMY[entry.name]
    gradings = {element.grading(type) for type in element.types}
    assert (element.id, element.title) == (listed["id"], listed["name"])
    assert element.module == (listed["id"][:3] or "4.2")
    assert element.published == (listed["published"] == "yes")
    assert gradings == ({"answer", "consistency"} if listed["grading"] == "mixed" else {listed["grading"]})
    cells, least = len(plan_split(entry, 0, "test").lanes), int(listed["min_test_questions"])
    assert max(200, 20 * cells) >= least
    assert cells <= 36 or least > 36 * 20


def test_few_elements_have_fewer_than_three_levels():
    assert sum(len(CATALOG.entry(name).element.levels) < 3 for name in NAMES) <= 10


def test_prerequisites_are_elements_and_form_no_cycle():
    graph = nx.DiGraph([(before, name) for name in NAMES for before in CATALOG.entry(name).element.prerequisites])
    assert set(graph) <= set(NAMES)
    assert nx.is_directed_acyclic_graph(graph)
