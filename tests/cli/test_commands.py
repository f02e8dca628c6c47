import json

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.release.reading import group_parts, read_rows
from tests.support.commands import cli, error_line, python
from tests.support.datasets import rewrite


def test_help_imports_nothing_heavy():
    code = (
        "import sys; from autosteer.cli.main import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    printed = python(code, check=True).stdout.split()
    assert "regenerate" in printed
    assert not {"numpy", "sympy", "nashpy", "networkx", "datasets", "huggingface_hub", "pyarrow"} & set(printed)


def test_every_public_name_exists():
    assert all(getattr(autosteer, name) for name in autosteer.__all__)


@pytest.mark.parametrize("name", ["1.3", "Probability", "probability"])
def test_a_module_goes_by_id_name_or_slug(name):
    assert load_catalog().select(modules=name) == ["prob_basic", "complement_rule", "bayes_rule"]


@pytest.mark.parametrize("name", ["2", "decisions-in-single-agent-environments", "single_agent"])
def test_choices_add_up(name):
    assert load_catalog().select("bayes_rule", settings=name)[:2] == ["bayes_rule", "completeness"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("sample bayes", "did you mean 'bayes_"),
        ("sample bayes_rule --type frequency", "did you mean 'frequencies'"),
        ("sample bayes_rule --difficulty 4", "from 1 to 3"),
        ("sample bayes_rule -n -1", "-1 is not in the range"),
        ("regenerate bayes_rule bayes_rule/main/99999 1", "unknown bayes_rule template"),
        ("regenerate bayes_rule bayes_rule/main/1111 -1", "whole number from 0"),
        (f"regenerate bayes_rule bayes_rule/main/1111 {2**63}", "whole number from 0"),
        ("regenerate bayes_rule", "give ELEMENT TEMPLATE_ID SEED"),
        ("build --module Probabilty", "did you mean 'probability'"),
        ("build --per-cell -1", "-1 is not in the range"),
        ("build --per-cell 0 --floor 0", "nothing to build"),
        ("build --seed x", "neither a whole number"),
        ("build --element bayes_rule --per-cell 1000000", "over the limit of 2,000,000"),
        ("build --element bayes_rule --exclude nowhere", "nowhere is not a folder"),
        ("build --element bayes_rule --out /dev/null/steer", "Not a directory"),
        (f"sample bayes_rule -n {10**22}", "over the limit of 1,000,000,000,000,000,000"),
        ("sample bayes_rule -n 10000001", "over the limit of 10,000,000"),
        (f"export --per-element {10**22}", "over the limit"),
        (f"export --shots {10**22}", "over the limit"),
        (f"build --floor {10**22}", "over the limit"),
        (f"verify --workers {10**22}", "over the limit"),
        *(
            pytest.param(f"{command} {'9' * 5000}", "over the limit of 1,000 digits", id=f"{command} 99999...")
            for command in ("build --seed", "sample bayes_rule --seed", "regenerate bayes_rule bayes_rule/main/1111")
        ),
        ("push team/steer --timeout nan", "at most 86,400"),
        ("push team/steer --timeout inf", "at most 86,400"),
        ("verify nowhere", "nowhere is not a folder"),
        ("biuld", "did you mean 'build'"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, monkeypatch, arguments, expected):
    monkeypatch.chdir(tmp_path)
    assert expected in error_line(cli(*arguments.split()))
    assert not list(tmp_path.iterdir())


def test_sample_prints_for_people_and_for_programs():
    arguments = ("sample", "bayes_rule", "--seed", 3, "--type", "frequencies", "--difficulty", 2)
    row = json.loads(cli(*arguments, "--json").stdout)
    assert (row["type"], row["difficulty"]) == ("frequencies", 2)
    printed = cli(*arguments).stdout
    assert f"Key: {'ABCD'[row['correct_index']]}. {row['options'][row['correct_index']]}" in printed
    assert all(f"[{role}]" in printed for role in row["option_roles"])
    assert cli(*printed.splitlines()[-1].split()[1:]).stdout == printed


def test_list_gives_the_default_sizes():
    listed = json.loads(cli("list", "--module", "1.3", "--json").stdout)
    assert {info["element"]: info["test_questions"] for info in listed}["bayes_rule"] == 480


def test_regenerated_rows_equal_the_stored_ones(dataset):
    for rows in group_parts(read_rows(dataset, "certainty_effect")):
        assert autosteer.regenerate(rows[0]["element"], rows[0]["template_id"], rows[0]["seed"]).rows() == rows


def test_regenerate_looks_a_row_up_and_names_the_version_to_install(dataset):
    question_id = next(read_rows(dataset, "bayes_rule"))["question_id"]
    assert json.loads(cli("regenerate", "--data", dataset, question_id, "--json").stdout)["question_id"] == question_id
    rewrite(dataset, "bayes_rule", lambda rows: rows[0].update(question_text="Old.", generator="autosteer@0.0.1+abc"))
    assert "install autosteer 0.0.1 (commit abc)" in error_line(cli("regenerate", "--data", dataset, question_id))
    assert "has no question" in error_line(cli("regenerate", "--data", dataset, "bayes_rule/0/0"))
