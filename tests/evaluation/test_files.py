"""Predictions as people save them."""

import json

import pytest

import autosteer
from tests.support.commands import cli, error_line
from tests.support.datasets import right_choice


def table(rows, line="{id},{choice}", header="question_id,choice", end="\n"):
    values = (
        {"id": row["question_id"], "choice": right_choice(row), "letter": "abcd"[right_choice(row)]} for row in rows
    )
    return end.join([header, *(line.format(**value) for value in values)]) + end


def records(rows):
    return [{"Question ID": row["question_id"], "choice": float(right_choice(row))} for row in rows]


@pytest.mark.parametrize(
    "saved",
    [
        lambda rows: table(rows, end="\r\n").encode("utf-8-sig"),
        lambda rows: table(rows, "{id}\t{choice}", "question_id\tchoice").encode("utf-16"),
        lambda rows: table(rows, "{id};{choice},00E+00;é", "Résultats;;\n\nQuestion_ID;Choice;note").encode("cp1252"),
        lambda rows: table(rows, '"{id}", {choice}.0 ,\n,,', '"question_id", CHOICE,').encode(),
        lambda rows: table(rows, "{id},({letter})", end="\r").encode(),
        lambda rows: table(rows, '{id},"Hm, well.\nAnswer: {letter}",False', "question_id,response,error").encode(),
        lambda rows: json.dumps(records(rows), indent=2).encode("utf-8-sig"),
        lambda rows: json.dumps({"predictions": records(rows)}).encode(),
        lambda rows: "\r\n\r\n".join(map(json.dumps, records(rows))).encode(),
    ],
)
def test_a_saved_file_reads_the_same(dataset, rows, tmp_path, saved):
    (tmp_path / "saved").write_bytes(saved(rows))
    overall = autosteer.score(tmp_path / "saved", dataset)["overall"]
    assert (overall["score"], overall["questions"], overall["missing"]) == (1, 48, 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("question_id,choice\n{0},1\n\nnope/0/0,1", "line 4: unknown question_id 'nope/0/0'"),
        ("question_id,choice\n{0},1\n{0},2", "line 3: {0} is repeated"),
        ("question_id,choice,run\n{0},1,7\n{0},1,8\n{0},2,7.0", "line 4: {0} is repeated in run 7"),
        ("question_id,choice\n{0},0\n{1},4", "line 3: the choice 4 is out of range for 4 options\n"),
        ("question_id,choice\n{0},1\n{1},4", "line 3: the choice 4 is out of range for 4 options; no choice is 0, so"),
        ("question_id,choice\n{0},E", "line 2: the choice E is out of range"),
        ("question_id,choice\n{0},-1", "line 2: the choice -1 is out of range"),
        ("question_id,choice\n{0},1.5", "line 2: the choice '1.5' is neither"),
        ("question_id,answer\n{0},1", "line 2: there is neither a choice nor a response"),
        ("question_id,response\n{0},Well, B", "line 2: there are more cells than columns"),
        ('question_id,response\n{0},"B\n{1},C', "line 2: not valid CSV"),
        ('question_id,probs\n{0},"0.5,0.5"', "line 2: probs must be 4 probabilities"),
        ('{{"question_id": "{0}", "probs": {{"A": 0.1, "E": 0.9}}}}', "line 1: the keys of probs must be"),
        ("id,choice\n{0},1", "no header line"),
        ('{{"question_id": "{0}", "choice": 1}}\n{{"question_id": "{1}", "cho', "line 2: not valid JSON"),
        ('{{"question_id": "{0}", "choice": true}}', "line 1: the choice 'True' is neither"),
        ("[1]", "expected an object"),
        ("question_id,choice", "has no predictions"),
        ("", "is empty"),
    ],
)
def test_a_faulty_file_gets_its_line_and_cause(dataset, rows, tmp_path, text, expected):
    ids = [row["question_id"] for row in rows]
    (tmp_path / "saved").write_text(text.format(*ids))
    assert expected.format(*ids) in error_line(cli("score", tmp_path / "saved", "--data", dataset)) + "\n"
