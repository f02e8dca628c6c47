"""Runs the manual's examples, on a build of two questions an element."""

import re
import shutil
from dataclasses import replace

import click
import datasets
import pytest

import autosteer
from autosteer.cli.main import main
from autosteer.release.reading import read_rows
from autosteer.release.recipe import Recipe
from tests.support.commands import cli
from tests.support.datasets import write_predictions
from tests.support.manual import ROOT, blocks, commands

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Other tests run these, against a mock Hub, with a harness or at full size. Here only their flags are checked.
ONLY_PARSED = re.compile(r"^push|^eval|logs|^audit(?!.*--element)|NAME")


@pytest.fixture(scope="module")
def small_builds():
    of = Recipe.of
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Recipe, "of", lambda entry, **chosen: replace(of(entry, **chosen), per_cell=0, floor=2, few_shot=0)
        )
        yield


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, small_builds):
    folder = tmp_path_factory.mktemp("manual")
    autosteer.build(folder / "steer")
    write_predictions(folder / "predictions.jsonl", read_rows(folder / "steer", "bayes_rule"))
    return folder


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(workspace, tmp_path / "here"))
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    for name, *arguments in (command[1:] for command in commands(page) if command[0] == "autosteer"):
        if ONLY_PARSED.search(" ".join([name, *arguments])):
            main.get_command(click.Context(main), name).make_context(name, arguments)
        else:
            result = cli(name, *arguments)
            assert result.exit_code == 0, result.output
    for code in blocks(page, "python"):
        exec(code, {})
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readmes_question_is_real():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    element, template_id, seed = re.search(r"autosteer regenerate (\w+) (\S+) (\d+)", readme).groups()
    question = autosteer.regenerate(element, template_id, int(seed))
    quoted = " ".join(readme.replace("\n>", "\n").split())
    assert " ".join(question.parts[0].text.split()) in quoted
    assert all(option in quoted for option in question.parts[0].options)
    assert f"The key is {question.answer}" in quoted


def test_the_reference_names_every_command_and_public_name():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    names = [*main.list_commands(click.Context(main)), *(name for name in autosteer.__all__ if name[0] != "_")]
    assert [name for name in names if f"`{name}" not in reference] == []
