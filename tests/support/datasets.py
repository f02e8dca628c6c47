"""Ways to look at a dataset, change it and answer it."""

import json

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.release.reading import data_file, read_rows


def rows_of(folder, element, split="test"):
    """Without `generator`, which follows the commit."""
    return [row | {"generator": None} for row in read_rows(folder, element, split)]


def rewrite(folder, element, change, split="test"):
    """Lets `change` edit the list of a split's rows in place."""
    path = folder / data_file(element, split)
    table = pq.read_table(path)
    rows = table.to_pylist()
    change(rows)
    pq.write_table(pa.Table.from_pylist(rows, table.schema), path)


def snapshot(folder):
    """The bytes of every file that isn't hidden."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {str(path): (folder / path).read_bytes() for path in paths if not path.parts[0].startswith(".")}


def right_choice(row):
    """The key, or a choice that passes the consistency rule if it is made on every part."""
    if row["grading"] == "answer":
        return row["correct_index"]
    name, allowed = row["consistency_rule"].split(":")
    tokens = allowed.split(",")
    return int(tokens[row["part"]][2] if name == "pairwise_complete" else tokens[0][row["part"]])


def write_predictions(path, rows, predict=lambda row: {"choice": right_choice(row)}):
    path.write_text("".join(json.dumps({"question_id": row["question_id"], **predict(row)}) + "\n" for row in rows))
    return path
