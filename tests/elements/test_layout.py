"""The rules of the built-in pack's layout that the import contract can't state."""

import grimp
import pytest

from autosteer.engine.catalog import load_catalog

CATALOG = load_catalog()
ENTRIES = [CATALOG.entry(name) for name in CATALOG.select(benchmark=CATALOG.benchmarks.keys())]
FILLERS = {f"elements.{entry.filler.parent.name}.{entry.name}" for entry in ENTRIES}


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("elements", cache_dir=None)


def test_nothing_imports_a_filler(imports):
    assert [filler for filler in FILLERS if imports.find_modules_that_directly_import(filler)] == []


def test_every_helper_module_serves_a_filler(imports):
    helpers = [module for module in imports.modules if module.rpartition(".")[2].startswith("_")]
    assert [helper for helper in helpers if not imports.find_downstream_modules(helper) & FILLERS] == []


def test_an_elements_two_files_are_under_the_same_topic():
    assert [e.name for e in ENTRIES if e.home.template_files[e.name].parent.name != e.filler.parent.name] == []
