"""What `list`, `sample` and `new-element` tell a pack's author."""

import pytest
import yaml

from autosteer.engine.catalog import load_catalog
from autosteer.engine.filling import fill
from autosteer.engine.story_needs import StoryNeeds
from tests.support.commands import cli, error_line

CATALOG = load_catalog()


def test_the_printed_story_can_be_rewritten_and_sampled(tmp_path):
    guide = cli("list", "--element", "mrs_utility").stdout
    assert ["ranges", "amount", "all", "yes"] in [line.split() for line in guide.splitlines()]
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/mrs_utility.yaml").write_text(guide[guide.index("stories:\n") :].replace("pantry", "larder"))
    shown = cli("sample", "mrs_utility", "--pack", tmp_path, "--story", 101).stdout
    assert "larder" in shown
    assert "story 101" in shown
    assert "no story 102" in error_line(cli("sample", "mrs_utility", "--pack", tmp_path, "--story", 102))


@pytest.fixture(scope="module")
def with_bare_stories(tmp_path_factory):
    """Every element gets a story that gives only what is said to be required."""
    pack = tmp_path_factory.mktemp("pack")
    (pack / "templates").mkdir()
    for name in CATALOG.select(benchmark=CATALOG.benchmarks.keys()):
        stories = StoryNeeds(CATALOG.entry(name))
        (story,) = yaml.safe_load(stories.model)["stories"]
        for kind in ("words", "ranges"):
            required = {need.name for need in stories.needs if need.kind == kind and not need.has_default}
            story[kind] = {name: value for name, value in story.get(kind, {}).items() if name in required}
        (pack / "templates" / f"{name}.yaml").write_text(yaml.safe_dump({"stories": [story | {"setup": "Listen."}]}))
    return load_catalog(pack)


def test_the_required_words_and_ranges_are_enough(with_bare_stories):
    failures = []
    for name in CATALOG.select(benchmark=CATALOG.benchmarks.keys()):
        entry = with_bare_stories.entry(name)
        told = {(t.type, t.level): t for t in entry.templates.values() if t.story.number == 101 and t.level <= 3}
        try:
            assert all(fill(entry, template, 1).question.explanation for template in told.values())
        except Exception as error:
            failures.append(str(error)[:200])
    assert failures == []


def test_a_name_that_was_free_in_the_first_release_still_is(tmp_path):
    assert "takes the place of the built-in" in cli("new-element", "price_elasticity", "--pack", tmp_path).stdout
    assert "list --element bayes_rule" in error_line(cli("new-element", "bayes_rule", "--pack", tmp_path))
