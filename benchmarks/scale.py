"""Time and memory of a default STEER build, and of ten times its questions: python benchmarks/scale.py

It needs Linux, and measures the largest process of each command.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from autosteer.release.reading import read_rows, stored_elements


class Cost(NamedTuple):
    cpu_seconds: float
    megabytes: int


def measure(*arguments: object) -> Cost:
    process = subprocess.Popen([sys.executable, "-m", "autosteer", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"autosteer {arguments[0]} failed")
    return Cost(round(usage.ru_utime + usage.ru_stime, 1), usage.ru_maxrss // 1024)


def costs(times: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as scratch:
        data, predictions = Path(scratch, "steer"), Path(scratch, "predictions.jsonl")
        sizes = f"--per-cell={20 * times}", f"--floor={200 * times}"
        built = measure("build", "--out", data, *sizes, "--workers=1")
        rows = (row for name in stored_elements(data) for row in read_rows(data, name, columns=["question_id"]))
        with predictions.open("w") as file:
            file.writelines(json.dumps(row | {"response": "The answer is B."}) + "\n" for row in rows)
        return {
            "build": built,
            "verify": measure("verify", data, "--workers=1"),
            "score": measure("score", predictions, "--data", data),
            "export": measure("export", "--data", data, "--out", Path(scratch, "prompts.jsonl")),
        }


if __name__ == "__main__":
    once, tenfold = costs(1), costs(10)
    for command, cost in tenfold.items():
        print(f"{command}: {once[command]}, then {cost}: {cost.cpu_seconds / once[command].cpu_seconds:.1f} times")
