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


def test_the_pack_imports_itself_relatively_as_a_wheel_gives_it_another_name(imports):
    details = (
        imports.get_import_details(importer=module, imported=imported)
        for module in imports.modules
        for imported in imports.find_modules_directly_imported_by(module)
    )
    lines = [each["line_contents"] for found in details for each in found]
    assert lines
    assert [line for line in lines if not line.startswith("from .")] == []
