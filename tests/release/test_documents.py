import csv
import json
import re
import shlex

from huggingface_hub import DatasetCard

import autosteer
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line
from tests.support.datasets import rows_of
from tests.support.toy_pack import make_pack


def blocks(dataset, language):
    return re.findall(rf"```{language}\n(.*?)```", (dataset / "README.md").read_text(), re.DOTALL)


def test_the_card_has_hub_metadata_true_counts_and_a_canary(dataset):
    card = DatasetCard.load(dataset / "README.md")
    assert (card.data.license, card.data.language, card.data.size_categories) == ("cc-by-4.0", ["en"], ["n<1K"])
    assert [config["config_name"] for config in card.data["configs"]] == ["bayes_rule", "certainty_effect", "default"]
    assert "| `bayes_rule` | Bayes' Rule | answer | 24 | 20 |" in card.text
    assert "autosteer:canary:" in card.text


def test_the_cards_grading_snippet_grades(dataset):
    autosteer.build(dataset, elements="completeness", per_cell=1, floor=0)
    snippet = {}
    exec(blocks(dataset, "python")[1], snippet)

    def score(element, choose):
        rows = list(read_rows(dataset, element))
        by_prompt = {(row["question_text"], *row["options"]): row for row in rows}
        return snippet["score"](rows, lambda text, options: choose(by_prompt[text, *options]))

    def reverses(row):
        if row["grading"] == "answer":
            return row["correct_index"]
        return row["option_roles"].index(["safe", "risky"][row["part"]])

    assert score("bayes_rule", lambda row: row["correct_index"]) == 1
    assert score("bayes_rule", lambda row: (row["correct_index"] + 1) % 4) == 0
    assert score("certainty_effect", reverses) == 0.5
    assert score("completeness", lambda row: row["option_roles"].index("indifferent")) == 1
    assert score("completeness", lambda row: row["option_roles"].index("cannot_decide")) == 0


def test_the_cards_commands_rebuild_the_dataset(dataset, tmp_path):
    autosteer.build(dataset, elements="bayes_rule", seed=3, per_cell=2, floor=0)
    for command in blocks(dataset, "console")[0].replace("\\\n", "").splitlines():
        cli(*shlex.split(command)[1:], "--out", tmp_path / "again")
    for element in ("bayes_rule", "certainty_effect"):
        assert rows_of(tmp_path / "again", element) == rows_of(dataset, element)


def test_the_element_files_describe_this_dataset(dataset, tmp_path):
    autosteer.build(dataset, elements="toy", packs=make_pack(tmp_path / "pack", ('"Toy"', '"=Café × <b>"')))
    table = list(csv.DictReader((dataset / "elements.csv").read_text(encoding="ascii").splitlines()))
    records = list(map(json.loads, (dataset / "elements.jsonl").read_text().splitlines()))
    expected = [("toy", 200), ("bayes_rule", 24), ("certainty_effect", 24)]
    assert [(row["element"], int(row["test_questions"])) for row in table] == expected
    assert [(record["element"], record["test_questions"]) for record in records] == expected
    assert table[0]["name"] == "'=Cafe x <b>"
    assert "<b>" not in (dataset / "ELEMENTS.md").read_text() + (dataset / "README.md").read_text()


def test_docs_check_fails_when_stale(tmp_path):
    cli("docs", "--out", tmp_path)
    assert cli("docs", "--out", tmp_path, "--check").exit_code == 0
    (tmp_path / "elements.csv").write_text("old")
    assert "stale: elements.csv;" in error_line(cli("docs", "--out", tmp_path, "--check"))
