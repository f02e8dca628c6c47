"""Every command, flag and documented Python name of a release still works."""

import inspect
import pkgutil

import click
import pytest

from autosteer.cli.main import main
from autosteer.wording.rendering import FILTERS, FUNCTIONS
from tests.released.fixtures import read_json

INTERFACE = read_json("interface.json")


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_a_command_keeps_its_arguments_and_flags(name):
    now = {flag: p for p in main.get_command(click.Context(main), name).params for flag in p.opts + p.secondary_opts}
    released = INTERFACE["commands"][name]
    for old in released:
        for flag in old["names"]:
            assert getattr(now[flag], "is_flag", False) == old["is_flag"]
            assert now[flag].multiple >= old["multiple"]
            assert set(getattr(now[flag].type, "choices", ())) >= set(old["choices"])
    arguments = [old["names"][0] for old in released if old["kind"] == "argument"]
    assert [flag for flag, p in now.items() if p.param_type_name == "argument"][: len(arguments)] == arguments
    assert {flag for flag, p in now.items() if p.required} <= {
        f for old in released if old["required"] for f in old["names"]
    }


@pytest.mark.parametrize("name", INTERFACE["functions"])
def test_a_function_takes_the_same_calls(name):
    signature, released = inspect.signature(pkgutil.resolve_name(name)), INTERFACE["functions"][name]
    positional = [argument for argument, kind, _ in released if kind != "KEYWORD_ONLY"]
    assert list(signature.parameters)[: len(positional)] == positional
    assert all(signature.parameters[argument].kind.name == kind for argument, kind, _ in released)
    signature.bind(**{argument: None for argument, kind, required in released if required and "VAR" not in kind})


@pytest.mark.parametrize("name", INTERFACE["classes"])
def test_a_class_keeps_its_members(name):
    bases = pkgutil.resolve_name(name).__mro__
    members = {member for base in bases for member in (*vars(base), *inspect.get_annotations(base))}
    assert set(INTERFACE["classes"][name]) <= members


def test_templates_keep_their_filters_and_functions():
    assert set(INTERFACE["templates"]["filters"]) <= FILTERS.keys()
    assert set(INTERFACE["templates"]["functions"]) <= FUNCTIONS.keys()
