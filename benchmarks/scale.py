"""Time and memory of large builds and of scoring them: python benchmarks/scale.py [ELEMENT ...]

It needs Linux, and measures the largest process of each command.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import autosteer
from autosteer.release.reading import read_rows


def measure(*arguments: object) -> str:
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "autosteer", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"autosteer {arguments[0]} failed")
    elapsed, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return f"{elapsed:.1f} s, {cpu:.1f} CPU-seconds, {usage.ru_maxrss / 1024:,.0f} MB"


def main(chosen: list[str]) -> None:
    elements = [info.element for info in autosteer.elements(chosen)]
    for size in (100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as scratch:
            data, predictions = Path(scratch, "steer"), Path(scratch, "predictions.jsonl")
            flags = [f"--element={name}" for name in elements] + [f"--floor={-(-size // len(elements))}"]
            print(f"build {size:,} questions:", measure("build", "--out", data, "--per-cell=0", *flags), flush=True)
            rows = (row for name in elements for row in read_rows(data, name, columns=["question_id"]))
            count = 0
            with predictions.open("w") as file:
                for row in rows:
                    file.write(json.dumps(row | {"response": "The answer is B."}) + "\n")
                    count += 1
            print(f"score {count:,} predictions:", measure("score", predictions, "--data", data), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
