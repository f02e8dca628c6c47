"""A dataset's files as people save them, damaged, and past the limits."""

import json

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import autosteer
from autosteer.release import reading
from autosteer.release.descriptions import read_descriptions, stored_descriptions
from autosteer.release.manifest import read_manifest
from autosteer.release.reading import data_file, read_rows
from autosteer.release.sources import open_dataset
from tests.support.commands import cli, error_line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_documents_saved_on_windows_read_the_same(dataset, encoding):
    before = read_manifest(dataset), read_descriptions(dataset)
    for path in (dataset / "manifest.json", dataset / "elements.jsonl"):
        path.write_text(path.read_text() + "\n", encoding=encoding, newline="\r\n")
    assert (read_manifest(dataset), read_descriptions(dataset)) == before


def test_whole_numbers_may_be_saved_as_text(dataset):
    before, path = read_manifest(dataset), dataset / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text(), parse_int=str)))
    assert read_manifest(dataset) == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record.update(splits={}), "bayes_rule has no test split"),
        (lambda record: record["splits"]["test"].update(questions="x"), "Expected `int`, got `str`"),
        (lambda record: record["splits"].update({"../x": record["splits"]["test"]}), "splits"),
        (lambda record: record.update(floor=-1), "floor"),
        (lambda record: record.update(generator=None), "generator"),
        (lambda record: record.pop("seed"), "`seed`"),
    ],
)
def test_a_manifest_of_the_wrong_shape(dataset, change, message):
    content = json.loads((dataset / "manifest.json").read_text())
    change(content["elements"]["bayes_rule"])
    (dataset / "manifest.json").write_text(json.dumps(content))
    assert message in error_line(cli("build", "--element", "add_sub", "--out", dataset))
    assert message in autosteer.verify(dataset).faults[0].what


@pytest.mark.parametrize(
    "change", [{"benchmarks": []}, {"module_id": "x"}, {"sample": {}}, {"types": 3}, {"skill": None}]
)
def test_a_description_of_the_wrong_shape_is_reported_and_made_again(dataset, change):
    before = read_descriptions(dataset)
    first, second = (dataset / "elements.jsonl").read_text().splitlines()
    (dataset / "elements.jsonl").write_text(f"{first}\n{json.dumps(json.loads(second) | change)}")
    assert stored_descriptions(dataset) == {}
    with pytest.raises(autosteer.AutosteerError, match=r"elements\.jsonl, line 2"):
        open_dataset(dataset, benchmark="steer")
    autosteer.build(dataset, elements="bayes_rule", per_cell=1, floor=0)
    assert read_descriptions(dataset) == before


@pytest.mark.parametrize("file", ["manifest.json", "elements.jsonl"])
@pytest.mark.parametrize(
    ("text", "limit"),
    [("[" * 200_000, "50 levels"), ("[" * 51 + "]" * 51, "50 levels"), (" " * 10_000_001, "10 MB")],
    ids=["unclosed", "nested", "large"],
)
def test_a_document_past_a_limit(dataset, file, text, limit):
    (dataset / file).write_text(text)
    ((where, what),) = autosteer.verify(dataset).faults
    assert where == file
    assert what.endswith(f"over the limit of {limit}")


def nested(levels):
    return {"a": nested(levels - 1)} if levels else 1


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"part": [0] * 101}, "limit of 100 rows"),
        ({f"c{n}": [0] for n in range(1001)}, "limit of 1,000 columns"),
        ({"deep": [nested(55)]}, "limit of 50 levels"),
        ({"question_text": ["x" * 2_000_000]}, "limit of 1,000,000 bytes a row"),
        ({"question_text": ["x" * 2_000_000] * 5}, "limit of 1,000,000 bytes a row"),
        ({"correct_index": [0.5]}, "its column correct_index is double, not int32"),
        ({"options": ["a, b"]}, "its column options is string"),
    ],
)
def test_a_parquet_file_that_is_refused(dataset, monkeypatch, columns, message):
    monkeypatch.setattr(reading, "_MOST_ROWS", 100)
    pq.write_table(pa.table(columns), dataset / data_file("bayes_rule", "test"))
    with pytest.raises(autosteer.AutosteerError, match=message):
        next(read_rows(dataset, "bayes_rule"))


def test_a_split_saved_again_by_pandas_reads_the_same(dataset):
    before, path = list(read_rows(dataset, "certainty_effect")), dataset / data_file("certainty_effect", "test")
    pd.read_parquet(path).to_parquet(path, index=False)
    assert json.dumps(list(read_rows(dataset, "certainty_effect"))) == json.dumps(before)
