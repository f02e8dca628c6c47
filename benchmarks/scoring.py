"""`autosteer score` on 100,000 raw replies, beside another version: python benchmarks/scoring.py CHECKOUT DATASET

CHECKOUT holds the other version's code, such as release 0.1.0's, and DATASET is a default build. It needs Linux.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from autosteer.engine.draws import Rng
from autosteer.release.reading import read_rows, stored_elements

REPLIES, ROUNDS = 100_000, 3
SHORT = ("The answer is {letter}.",)
MIXED = (
    "{letter}",
    "{letter}. {option}",
    "The answer is {letter}.",
    "**Answer: {letter}**",
    "I compared the options one by one, and this fits the figures best.\n\nAnswer: {letter}",
    "<think>First the givens, then the rule. That settles it.</think>\nThe correct answer is ({letter}) {option}",
)


def replies(dataset: Path, styles: Sequence[str]) -> Iterator[str]:
    """Run after run over the whole dataset, with random choices in random styles."""
    columns = ["question_id", "options"]
    rows = [row for name in stored_elements(dataset) for row in read_rows(dataset, name, columns=columns)]
    rng = Rng(0)
    for run in count(1):
        for row in rows:
            letter, option = rng.choice(list(zip("ABCDEFGHIJ", row["options"], strict=False)))
            reply = rng.choice(styles).format(letter=letter, option=option)
            yield json.dumps({"question_id": row["question_id"], "run": run, "response": reply}) + "\n"


def measure(checkout: Path, predictions: Path, dataset: Path) -> tuple[float, str]:
    """The whole command's CPU-seconds, and what else is worth comparing."""
    command = [sys.executable, "-m", "autosteer", "score", str(predictions), "--data", str(dataset), "--json"]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    with tempfile.TemporaryFile() as printed:
        process = subprocess.Popen(command, cwd=checkout, env=environment, stdout=printed, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"autosteer score failed in {checkout}")
        printed.seek(0)
        card = json.load(printed)
    found = "score {score:.2%}, {unparsed:,} unparsed".format(**card["overall"])
    return usage.ru_utime + usage.ru_stime, f"{usage.ru_maxrss / 1024:,.0f} MB, {found}, {card['scorer']}"


def compare(other: Path, dataset: Path, styles: Sequence[str]) -> None:
    checkouts = (other, Path(__file__).resolve().parents[1])
    with tempfile.TemporaryDirectory() as scratch:
        predictions = Path(scratch, "predictions.jsonl")
        predictions.write_text("".join(islice(replies(dataset, styles), REPLIES)), encoding="utf-8")
        # They take turns, so that a slow spell of the machine hits both.
        rounds = [[measure(checkout, predictions, dataset) for checkout in checkouts] for _ in range(ROUNDS)]
    theirs, ours = map(min, zip(*rounds, strict=True))
    for seconds, details in (theirs, ours):
        print(f"{seconds:.1f} CPU-seconds, {details}")
    print(f"{theirs[0] / ours[0]:.2f} times as fast, by the best of {ROUNDS}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    for title, chosen in (("One short style", SHORT), ("Six styles", MIXED)):
        print(f"{title}:", flush=True)
        compare(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), chosen)
