"""A small pack that tests can bend, and ways to look at a dataset."""

import json
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
from click.testing import CliRunner

from autosteer.cli.main import main
from autosteer.release.reading import data_file, read_rows

FILLER = '''
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import AnswerElement, require


@dataclass(frozen=True)
class Order:
    price: Fraction
    bought: int


class Toy(AnswerElement[Order]):
    """Multiply."""

    title = "Toy"
    module = "1.1"
    types = {"default": "A total."}
    levels = ("One product.",)
    mistakes = {"miscounted": "Takes another quantity."}

    def draw(self, rng, brief):
        return Order(rng.fraction(brief.ranges["price"]), rng.whole(brief.ranges["bought"]))

    def solve(self, problem):
        """Multiplies."""
        return problem.price * problem.bought

    def check(self, problem):
        """Adds."""
        return sum([problem.price] * problem.bought)

    def distractors(self, problem, rng):
        return [("miscounted", problem.price * (problem.bought + extra)) for extra in (1, 2, 3)]
'''

TEMPLATES = """
types:
  default:
    question: Each {{ item }} costs {{ price|money }}. What <does> <name> pay for {{ bought|count(item) }}?
    option: "{{ option|money }}"
    explanation: "{{ bought }} × {{ price|money }} = {{ answer }}."
defaults:
  ranges: {price: [1, 900, 0.25], bought: [2, 40]}
stories:
  - {number: 1, domain: retail, role: florist, setup: <Name> <runs> a shop., words: {item: vase}}
  - {number: 2, domain: retail, role: grocer, setup: <Name> <opens> a stall., words: {item: crate}}
  - {number: 3, domain: food, role: cook, setup: <Name> <fits> out a café., words: {item: pan}}
  - {number: 4, pool: example, domain: travel, role: guide, setup: <Name> <plans> a tour., words: {item: map}}
"""


def make_pack(folder, *edits, name="toy"):
    """Each edit is a piece of the filler or the templates, and what to put in its place."""
    texts = {f"elements/{name}.py": FILLER, f"templates/{name}.yaml": TEMPLATES}
    for old, new in edits:
        assert any(old in text for text in texts.values()), old
        texts = {path: text.replace(old, new) for path, text in texts.items()}
    for path, text in texts.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def cli(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)


def error_line(result):
    """The message of a command that failed as it should: non-zero, in one line."""
    assert result.exit_code != 0
    (line,) = result.stderr.strip().splitlines()
    return line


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
