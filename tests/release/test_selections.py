"""Types and difficulties narrow a build, a sample and an audit as they do an export."""

import autosteer
from autosteer.release.reading import data_file
from tests.support.commands import cli
from tests.support.datasets import rows_of

CHOICE = ("--module", "probability", "--type", "frequencies", "--difficulty", 3)
SMALL = ("--per-cell", 1, "--floor", 0, "--workers", 1)


def test_a_narrowed_build_has_the_full_builds_questions_of_those_kinds(dataset, tmp_path):
    out = tmp_path / "narrow"
    assert cli("build", "--out", out, *CHOICE, *SMALL).exit_code == 0
    wanted = [row for row in rows_of(dataset, "bayes_rule") if row["type"] == "frequencies" and row["difficulty"] == 3]
    assert sorted(row["base_id"] for row in rows_of(out, "bayes_rule")) == sorted(row["base_id"] for row in wanted)
    assert [path.name for path in (out / "data").iterdir()] == ["bayes_rule"]
    assert "--type frequencies --difficulty 3" in (out / "README.md").read_text()
    assert autosteer.verify(out).passed


def test_a_damaged_narrowed_element_is_rebuilt_as_narrow(tmp_path):
    cli("build", "--out", tmp_path, *CHOICE, *SMALL)
    before = rows_of(tmp_path, "bayes_rule")
    (tmp_path / data_file("bayes_rule", "test")).unlink()
    cli("build", "--out", tmp_path, "--element", "add_sub", *SMALL)
    assert rows_of(tmp_path, "bayes_rule") == before


def test_a_sample_takes_several_types_and_levels():
    questions = autosteer.sample("top_trading", 24, type=["item", "recipient"], difficulty=[1, 3])
    assert {(each.type, each.difficulty) for each in questions} == {
        (t, d) for t in ("item", "recipient") for d in (1, 3)
    }


def test_an_audit_reads_only_the_kinds_chosen(tmp_path):
    autosteer.build(tmp_path, elements="bayes_rule", per_cell=10, floor=0)
    (found,) = autosteer.audit(tmp_path, modules="1.3", type="frequencies", difficulty=2).elements
    assert found.guessing.questions == 40
