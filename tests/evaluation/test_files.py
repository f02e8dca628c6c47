"""Predictions as people save them."""

import gzip
import io
import json
import subprocess
import sys
import zipfile

import numpy as np
import pandas as pd
import pytest

import autosteer
from autosteer.evaluation.records import file_bytes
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
        ("question_id,choice,run\n{0},1,7\n{0},2,\uff17", "line 3: {0} is repeated in run 7"),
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
        ('title\nquestion_id,response\n{0},"x\ny"\n{1},a' + ",b" * 30, "line 5: there are more cells than columns"),
        ('question_id,response\n{0},"x\ny"\n{1},"C', "line 4: not valid CSV"),
        ('question_id,response\n{0},"B\n{1},"C"', "line 2: not valid CSV"),
        ('question_id,response\n{0},"x\ny"\nnope,B', "line 4: unknown question_id"),
        ("question_id,choice,Choice\n{0},1,2", "line 1: the column choice appears twice"),
        ('question_id,probs\n{0},"A: 0.5, A: 0.5"', "line 2: the keys of probs must be"),
        ('{{"question_id": ["{0}"], "choice": [1, 2]}}', "neither a record with a question_id nor a table"),
        ('{{"custom_id": "{0}", "response": "B"}}', "not OpenAI's batch output"),
        ("PAR1", "not a whole Parquet file"),
        pytest.param("[" * 200_000, "nested over the limit", id="unclosed"),
        pytest.param("[\n" * 200_000, "nested over the limit", id="unclosed on many lines"),
        pytest.param('{{"question_id": "{0}", "x": ' + "[" * 60 + "]" * 60 + "}}", "nested over the limit", id="deep"),
        pytest.param(
            '{{"question_id": "{0}", "probs": [0, 0, 0, ' + "9" * 400 + "]}}", "probs must be", id="400 digits"
        ),
        pytest.param('{{"question_id": "{0}", "choice": ' + "9" * 5_000 + "}}", "not valid JSON", id="5,000 digits"),
        pytest.param("question_id,choice\n{0}," + "9" * 5_000, "is neither an index", id="5,000 digits in a cell"),
        pytest.param("question_id" + "," * 3_000, "over the limit of 2,000 columns", id="wide"),
    ],
)
def test_a_faulty_file_gets_its_line_and_cause(dataset, rows, tmp_path, text, expected):
    ids = [row["question_id"] for row in rows]
    (tmp_path / "saved").write_text(text.format(*ids), encoding="utf-8")
    assert expected.format(*ids) in error_line(cli("score", tmp_path / "saved", "--data", dataset)) + "\n"


def half_null(rows):
    """Eight rows, of which every other has a null reply."""
    replies = (None if place % 2 else f"Answer: {'ABCD'[right_choice(row)]}" for place, row in enumerate(rows[:8]))
    return pd.DataFrame({"question_id": [row["question_id"] for row in rows[:8]], "response": list(replies)})


def expect_half(card):
    assert [card["overall"][name] for name in ("score", "questions", "unparsed", "empty")] == [0.5, 8, 4, 4]


def batch(frame, body):
    replies = ((row.question_id, None if pd.isna(row.response) else row.response) for row in frame.itertuples())
    lines = (
        {"custom_id": id, "response": {"status_code": 200, "body": body(text)}, "error": None} for id, text in replies
    )
    return "\n".join(map(json.dumps, lines))


def chat(text):
    return {"model": "m", "choices": [{"index": 0, "message": {"content": text}, "finish_reason": "stop"}]}


def responses_api(text):
    message = [{"type": "message", "content": [{"type": "output_text", "text": text}]}] if text else []
    return {"output": [{"type": "reasoning", "summary": []}, *message], "incomplete_details": None}


FORMS = {
    "p.csv": lambda frame: frame.to_csv(),
    "p.csv.gz": lambda frame: gzip.compress(frame.to_csv(index=False).encode("utf-16")),
    "p.jsonl": lambda frame: frame.to_json(orient="records", lines=True),
    "p.jsonl.gz": lambda frame: gzip.compress(frame.to_json(orient="records", lines=True).encode()),
    "p.parquet": lambda frame: frame.to_parquet(),
    "indexed.parquet": lambda frame: frame.set_index("question_id").to_parquet(),
    "default.json": lambda frame: frame.to_json(),
    "indexed.json": lambda frame: frame.set_index("question_id").to_json(),
    **{
        f"{o}.json": lambda frame, o=o: frame.to_json(orient=o, indent=1)
        for o in ("split", "index", "table", "records")
    },
    "nan.json": lambda frame: json.dumps(frame.to_dict("list")),
    "chat.jsonl": lambda frame: batch(frame, chat),
    "responses.jsonl": lambda frame: batch(frame, responses_api),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_null_reply_is_wrong_in_every_form(dataset, rows, tmp_path, name):
    saved = FORMS[name](half_null(rows))
    (tmp_path / name).write_bytes(saved.encode() if isinstance(saved, str) else saved)
    expect_half(autosteer.score(tmp_path / name, dataset))


@pytest.mark.parametrize(
    "held",
    [
        lambda frame: frame,
        lambda frame: frame.assign(error=None, run=1.0, choice=np.nan).convert_dtypes(),
        lambda frame: frame.set_index("question_id"),
        lambda frame: frame.to_dict("records"),
        lambda frame: iter(frame.to_dict("records")),
        lambda frame: frame.to_dict("list"),
    ],
)
def test_predictions_in_python(dataset, rows, held):
    expect_half(autosteer.score(held(half_null(rows)), dataset))


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_predictions_through_a_pipe(dataset, rows, name):
    command = [sys.executable, "-m", "autosteer", "score", name, "--data", dataset, "--json"]
    done = subprocess.run(command, input=FORMS["p.jsonl.gz"](half_null(rows)), capture_output=True)
    expect_half(json.loads(done.stdout))


def test_a_batch_tells_cut_and_failed_calls(dataset, rows):
    cut = {"choices": [{"message": {"content": None}, "finish_reason": "length"}]}
    outcomes = [
        {"response": {"status_code": 200, "body": cut}},
        {"response": {"status_code": 500, "body": {}}},
        {"response": None, "error": {"code": "batch_expired"}},
    ]
    lines = [{"custom_id": row["question_id"], **outcome} for row, outcome in zip(rows, outcomes, strict=False)]
    overall = autosteer.score(lines, dataset)["overall"]
    assert (overall["questions"], overall["cut_short"], overall["failed_calls"]) == (1, 1, 2)


@pytest.mark.parametrize(
    "probs",
    [
        '{"B": 0.6, "A": 0.2}',
        "{'A': 0.2, 'B': np.float64(0.6), 'C': None}",
        "a=0.2; b=6e-1",
        "A:0.2 B:0.6",
        "[0.2 0.6 0.  0. ]",
        np.array([0.2, 0.6, 0, 0]),
        {"A": 0.2, "B": 0.6, "E": None},
    ],
    ids=str,
)
def test_probs_as_a_table_holds_them(dataset, rows, tmp_path, probs):
    frame = pd.DataFrame(
        {"question_id": [next(r for r in rows if r["correct_index"] == 1)["question_id"]], "probs": [probs]}
    )
    (frame.to_csv if isinstance(probs, str) else frame.to_parquet)(tmp_path / "saved")
    for held in (frame, tmp_path / "saved"):
        assert autosteer.score(held, dataset)["overall"]["calibration"]["key_probability"] == pytest.approx(0.75)


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        (lambda: b" " * 2_000_001, "is over the limit of 2 MB"),
        (lambda: gzip.compress(b" " * 2_000_001), "unpacked, is over the limit of 2 MB"),
        (lambda: zipped("header.json", " " * 2_000_001), "unpacked, is over the limit of 2 MB"),
        (
            lambda: pd.DataFrame({"response": [" " * 2_000_001]}).to_parquet(compression="zstd"),
            "unpacked, is over the limit of 2 MB",
        ),
        (lambda: gzip.compress(b"question_id,choice")[:-9], "not a whole gzip file"),
        (lambda: zipped("xl/workbook.xml", ""), "save it as CSV"),
    ],
)
def test_a_file_that_is_too_large_or_broken_is_refused(dataset, tmp_path, monkeypatch, saved, expected):
    monkeypatch.setattr(file_bytes, "MOST_BYTES", 2_000_000)
    monkeypatch.setattr(file_bytes, "ALWAYS_UNPACKED", 2_000_000)
    (tmp_path / "saved").write_bytes(saved())
    assert expected in error_line(cli("score", tmp_path / "saved", "--data", dataset))
