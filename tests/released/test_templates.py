"""A story that a user wrote for a released element still finds what it relies on."""

import json

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.filling import fill
from autosteer.engine.plan import split_templates
from autosteer.engine.yaml_files import read_yaml
from tests.released.fixtures import PACK, read_json

NAMES = read_json("template_names.json")


@pytest.mark.parametrize("element", NAMES)
def test_an_added_story_gets_the_types_and_levels_that_it_had(element):
    templates = load_catalog(PACK).entry(element).templates.values()
    assert sorted({each.id[-3:-1] for each in templates if each.story.number == 101}) == NAMES[element]["added_story"]


@pytest.mark.parametrize("element", NAMES)
def test_an_added_story_stays_in_a_default_build_though_its_types_are_retired(element):
    assert 101 in {each.story.number for each in split_templates(load_catalog(PACK).entry(element), "test")}


@pytest.mark.parametrize("element", NAMES)
def test_the_default_words_and_ranges_are_still_there(element):
    defaults = read_yaml(load_catalog().entry(element).home.template_files[element]).get("defaults", {})
    assert set(NAMES[element]["default_words"]) <= defaults.get("words", {}).keys()
    assert set(NAMES[element]["default_ranges"]) <= defaults.get("ranges", {}).keys()


@pytest.mark.parametrize("element", NAMES)
def test_a_story_can_still_use_every_fragment_and_variable(element, tmp_path):
    """Each released template is retold by a story that first fails on any name that has gone."""
    released, built_in = NAMES[element], load_catalog().entry(element)
    by_number = {raw["number"]: raw for raw in read_yaml(built_in.home.template_files[element])["stories"]}
    fragments = "".join(f'{{% include "{name}" %}}' for name in released["fragments"])
    stories = []
    for number, (template_id, variables) in enumerate(released["variables_at_seed_1"].items(), 201):
        template = built_in.template(template_id)
        probes = "".join(f"{{% if {name} is undefined %}}{{{{ {name} }}}}{{% endif %}}" for name in variables)
        setup = f"Story {number}. {{% if false %}}{fragments}{{% endif %}}{probes}"
        changes = {"number": number, "setup": setup, "types": [template.type], "levels": [template.level]}
        stories.append(by_number[template.story.number] | changes)
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates" / f"{element}.yaml").write_text(json.dumps({"stories": stories}, default=float))
    entry = load_catalog(tmp_path).entry(element)
    added = {template.story.number: template for template in entry.templates.values() if template.story.number > 200}
    for number, template in added.items():
        assert f"Story {number}." in fill(entry, template, 1).question.parts[0].text
    assert len(added) == len(stories)
