import csv
import io
import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import autosteer
from tests.support.commands import cli, error_line
from tests.support.exams import answers, asked, right, saved, wrong

NAME = r"=a_b & <i>|*c* $5 100% #{x}~^\ [y](z) `q` _u_ --"


@pytest.fixture
def two_models(dataset, tmp_path):
    """The second is right with options and wrong without."""
    rows = asked(dataset, form=("choice", "free"), vary="order", elements="bayes_rule")
    first = saved(tmp_path / "a.jsonl", answers(rows, model=NAME, prompt_hash="one"))
    second = saved(tmp_path / "b.jsonl", answers(rows, lambda row: wrong(row) if row["free"] else right(row)))
    return first, second, "--data", dataset, "--element", "bayes_rule"


def test_json_gives_each_card_and_the_paired_tests(two_models, dataset):
    found = json.loads(cli("score", *two_models, "--json").stdout)
    assert found["models"]["b"] == autosteer.score(two_models[1], dataset, elements="bayes_rule")
    tests = [(each["form"], each["gap"], each["questions"], each["beyond_noise"]) for each in found["differences"]]
    assert tests == [("choice", 0, 24, False), ("free", 1, 24, True)]
    assert "either --json or --format" in error_line(cli("score", *two_models, "--json", "--format", "csv"))


def test_forms_are_compared_only_on_the_questions_that_both_ask(dataset, tmp_path):
    rows = asked(dataset, form=("choice", "none"))
    shared = {row["base_id"] for row in rows if row["form"] == "none"}
    file = saved(tmp_path / "p", answers(rows, lambda row: right(row) if row["base_id"] in shared else "Hm."))
    table = list(csv.DictReader(io.StringIO(cli("score", file, "--data", dataset, "--format", "csv").stdout)))
    paired = next(row for row in table if row["table"] == "paired_forms")
    assert (paired["form"], paired["versus"], paired["gap"], paired["questions"]) == (
        "choice",
        "none",
        "0.0",
        str(len(shared)),
    )
    assert float(table[0]["score"]) < 1


def test_csv_is_one_table_whose_names_are_no_formulas(two_models):
    table = list(csv.DictReader(io.StringIO(cli("score", *two_models, "--format", "csv", "--by", "element").stdout)))
    assert {row["table"] for row in table} == {
        "total",
        "element",
        "form",
        "variants",
        "model",
        "paired_models",
        "paired_forms",
    }
    assert {row["model"] for row in table} == {f"'{NAME}", "b"}
    assert [row["score"] for row in table if row["table"] == "form"] == ["1.0", "1.0", "1.0", "0.0"]


def test_markdown_renders_a_name_as_it_is(two_models):
    tokens = MarkdownIt().enable("table").parse(cli("score", *two_models, "--format", "markdown").stdout)
    cells = [token.children for token in tokens if token.children]
    assert {child.type for children in cells for child in children} == {"text"}
    assert {NAME, f"{NAME} minus b"} <= {children[0].content for children in cells}


def test_latex_escapes_a_name(two_models):
    printed = cli("score", *two_models, "--format", "latex").stdout
    escaped = (
        r"=a\_b \& \textless{}i\textgreater{}\textbar{}{*}c{*} \$5 100\% \#\{x\}\textasciitilde{}\textasciicircum{}"
        r"\textbackslash{} {[}y](z) \textasciigrave{}q\textasciigrave{} \_u\_ -{}-"
    )
    assert f"\n{escaped} minus b & free & overall & +100.0 (" in printed


def test_the_figures_are_whole_svg_files_and_the_page_offers_the_same(two_models, tmp_path):
    names = "--name", NAME, "--name", "line\nbreak\x07"
    cli("report", *two_models, *names, "--out", tmp_path / "report.html", "--figures", tmp_path / "figures")
    page = (tmp_path / "report.html").read_text()
    offered = {name: b64decode(data) for name, data in re.findall(r'download="(.+?)" href="data:.+?,(.+?)"', page)}
    assert offered == {path.name: path.read_bytes() for path in (tmp_path / "figures").iterdir()}
    assert {"overall.svg", "elements.svg", "levels.svg", "forms.svg", "variants.svg", "flips.svg"} <= offered.keys()
    for svg in offered.values():
        assert NAME in ElementTree.fromstring(svg).itertext()
        assert not re.search(rb"href|url\(|var\(", svg)
    assert "<b>choice is ahead</b>" in page


def test_unlike_prompts_are_kept_apart_or_pointed_out(dataset, tmp_path):
    rows = asked(dataset)
    assert autosteer.score(answers(rows, prompt_hash="one"), dataset)["prompt_hash"] == "one"
    card = autosteer.score(answers(rows[:9], prompt_hash="one") + answers(rows[9:], prompt_hash="two"), dataset)
    assert (card["prompt_hash"], "2 unlike prompts (one, two)" in card["warnings"][0]) == ("mixed", True)
    both = answers(rows, model="m", prompt_hash="one") + answers(rows, wrong, model="m", prompt_hash="two")
    printed = cli("score", saved(tmp_path / "p", both), "--data", dataset, "--json")
    assert list(json.loads(printed.stdout)["models"]) == ["m (prompt one)", "m (prompt two)"]
    assert "The models had unlike prompts" in printed.stderr
    failed_first = [{"question_id": rows[0]["question_id"], "error": "timeout"}, *answers(rows, prompt_hash="one")]
    assert autosteer.score(failed_first, dataset)["warnings"] == []


def test_tokens_are_summed_where_records_give_them(dataset, tmp_path):
    rows = asked(dataset)
    assert autosteer.score(answers(rows), dataset)["tokens"] is None
    counted = answers(rows[:2], input_tokens="1,200", output_tokens=3.0) + answers(rows[2:], input_tokens="?")
    assert (
        "Tokens: 2,400 input and 6 output, in the 2 records"
        in cli("score", saved(tmp_path / "p", counted), "--data", dataset).stdout
    )
    body = {"choices": [{"text": "A"}, {"text": "B"}], "usage": {"prompt_tokens": 70, "completion_tokens": 2}}
    batch = [{"custom_id": rows[0]["question_id"], "response": {"status_code": 200, "body": body}}]
    assert autosteer.score(batch, dataset)["tokens"] == {"input": 70, "output": 2, "records": 1}
