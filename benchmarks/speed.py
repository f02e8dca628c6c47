"""Measures autosteer beside reasoning-gym and release 0.1.0, in one run: python benchmarks/speed.py

It needs Linux, and a clone with its history.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

import reasoning_gym

import autosteer
from autosteer.engine.draws import Rng

PEER_TASKS = (
    *("basic_arithmetic", "chain_sum", "gsm_symbolic", "syllogism", "coin_flip", "dice", "knights_knaves"),
    *("propositional_logic", "family_relationships", "simple_equations", "polynomial_equations"),
    *("simple_integration", "fraction_simplification", "time_intervals", "leg_counting", "course_schedule"),
)
# More than a run uses. It cannot be endless, as one task lists that many choices in advance.
PEER_SIZE = 500_000
AUTOSTEER = (sys.executable, "-m", "autosteer")
FIRST_RELEASE = "b840c9e"
# Enough to meet every story and type, and so to compile their templates.
WARM_UP = 200
ROUNDS, SECONDS_A_TURN = 4, 0.3


def rates(generators: Mapping[str, Iterator[object]]) -> dict[str, float]:
    """Questions per CPU-second, after warming up. They take turns, so that a slow spell of the machine hits all."""
    for questions in generators.values():
        list(islice(questions, WARM_UP))
    counts, seconds = dict.fromkeys(generators, 0), dict.fromkeys(generators, 0.0)
    for turn in range(ROUNDS):
        for name in Rng(turn).shuffled(list(generators)):
            start = time.process_time()
            while (elapsed := time.process_time() - start) < SECONDS_A_TURN:
                counts[name] += len(list(islice(generators[name], 10)))
            seconds[name] += elapsed
    return {name: counts[name] / seconds[name] for name in generators}


def cpu_seconds(checkout: Path, folder: Path, *arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    subprocess.run([*AUTOSTEER, *arguments], cwd=folder, env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def characters(name: str) -> float:
    """The mean length of a question with its options, or of a task's question."""
    if name in PEER_TASKS:
        return statistics.fmean(len(each["question"]) for each in reasoning_gym.create_dataset(name, size=100, seed=0))
    questions = islice(autosteer.stream(name, consistency=True), 100)
    return statistics.fmean(sum(len(part.text + "".join(part.options)) for part in each.parts) for each in questions)


def compare_rates() -> None:
    tasks = {task: iter(reasoning_gym.create_dataset(task, size=PEER_SIZE, seed=0)) for task in PEER_TASKS}
    streams = {info.element: autosteer.stream(info.element, consistency=True) for info in autosteer.elements()}
    measured = rates(tasks | streams)
    peer, ours = ({name: measured[name] for name in names} for names in (tasks, streams))
    for title, rate in (("reasoning-gym", peer), ("autosteer", ours)):
        print(f"{title}: geometric mean {statistics.geometric_mean(rate.values()):,.0f} questions per CPU-second")
        print(*(f"  {rate[name]:9,.0f}  {name}" for name in sorted(rate, key=rate.__getitem__)), sep="\n")
    peer_mean = statistics.geometric_mean(peer.values())
    print(f"our mean against the peer's: {statistics.geometric_mean(ours.values()) / peer_mean:.2f}")
    print(f"our slowest against the peer's mean: {min(ours.values()) / peer_mean:.2f}", flush=True)
    written = [statistics.geometric_mean(rate[name] * characters(name) for name in rate) for rate in (ours, peer)]
    print(f"in characters, our mean against the peer's: {written[0] / written[1]:.2f}", flush=True)


def compare_releases() -> None:
    here = Path(__file__).resolve().parents[1]
    with tempfile.TemporaryDirectory() as scratch:
        first = Path(scratch, "first")
        subprocess.run(["git", "clone", "-q", "--no-checkout", here, first], check=True)
        subprocess.run(["git", "-C", first, "checkout", "-q", FIRST_RELEASE], check=True)
        for command in (("build", "--out"), ("verify",)):
            then, now = (
                cpu_seconds(checkout, Path(scratch), *command, out, "--workers=1")
                for checkout, out in ((first, "then"), (here, "now"))
            )
            print(f"{command[0]}: {now:.1f} CPU-seconds, and {then:.1f} in 0.1.0: {now / then:.2f} times", flush=True)


if __name__ == "__main__":
    compare_rates()
    compare_releases()
